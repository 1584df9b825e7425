import type { VNode } from 'preact';
import type { MatrixView } from '../src/protocol/matrix';
import { SourceLink } from './Action';
import { Request } from './Request';

/** What the confused pairs do not show: requests that pass only some of the time, and those with no answer. */
export function Doubts({ view }: { view: MatrixView }): VNode {
  const flaky = view.requests.filter(({ measured }) => measured?.isFlaky);
  return (
    <>
      {flaky.length > 0 && (
        <section aria-labelledby="flaky">
          <div class="spread">
            <h2 id="flaky">Flaky</h2>
            <span class="quiet">they pass, but not every time</span>
          </div>
          <ul class="requests">
            {flaky.map((request) => (
              <Request key={request.id} request={request} view={view} />
            ))}
          </ul>
        </section>
      )}
      {view.errors.length > 0 && (
        <section aria-labelledby="errors">
          <div class="spread">
            <h2 id="errors">Errors</h2>
            <span class="quiet">a failure is never scored as a pick</span>
          </div>
          <ul class="requests">
            {view.errors.map(({ id, query, message, source }) => (
              <li key={id}>
                <div class="request">
                  <bdi class="query">{query}</bdi>
                  <p class="quiet">{message}</p>
                </div>
                {source && <SourceLink source={source} message={{ type: 'revealIntent', id }} />}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
