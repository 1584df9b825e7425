import type { VNode } from 'preact';
import type { MatrixView } from '../src/protocol/matrix';
import { Action } from './Action';
import { counted, percent } from './words';

export function Summary({ view }: { view: MatrixView }): VNode {
  const { intents, passed, interval, score, grade } = view.summary;
  return (
    <header>
      <div class="title">
        <h1>{view.suite}</h1>
        <div class="actions">
          <Action look="secondary" message={{ type: 'tryRequest' }}>
            Try a request
          </Action>
          <Action look="secondary" message={{ type: 'chooseModel' }}>
            Choose a model
          </Action>
          <Action look="primary" message={{ type: 'scan' }}>
            Scan
          </Action>
        </div>
      </div>
      {intents === 0 ? (
        <p>This suite has no intents yet. Try a request and save it as the first.</p>
      ) : (
        <div class="summary">
          <div class="score">
            <strong>{Math.round(score)}</strong>
            <span class="quiet">grade {grade}</span>
          </div>
          <div class="passed" role="status">
            <div class="spread">
              <b>
                {passed} of {counted(intents, 'request')} passed
              </b>
              <span class="quiet">
                95% interval {percent(interval[0])} to {percent(interval[1])}
              </span>
            </div>
            <div class="meter" aria-hidden="true">
              <span style={{ width: percent(passed / intents) }} />
            </div>
            <Evidence view={view} />
          </div>
        </div>
      )}
      {view.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </header>
  );
}

function Evidence({ view: { requests, predictor, model } }: { view: MatrixView }): VNode {
  const measured = requests.flatMap((request) => request.measured ?? []);
  const carried = measured.filter(({ carriedOver }) => carriedOver).length;
  const predicted = requests.length - measured.length;
  const name = <bdi class="name">{model}</bdi>;
  const carriedOver = carried > 0 && ` (${carried} carried over from before an edit)`;
  if (measured.length === 0) {
    return (
      <p class="quiet">
        <b>Predicted</b> by {predictor}.{' '}
        {model === undefined ? 'A language model may pick differently.' : <>Scan to measure with {name}.</>}
      </p>
    );
  }
  return predicted === 0 ? (
    <p class="quiet">
      <b>Measured</b> on {name}
      {carriedOver}.
    </p>
  ) : (
    <p class="quiet">
      <b>Mixed</b>: {measured.length} measured on {name}
      {carriedOver}, {predicted} predicted by {predictor}.
    </p>
  );
}
