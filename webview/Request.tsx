import type { VNode } from 'preact';
import type { MatrixRequest, MatrixView, Measured } from '../src/protocol/matrix';
import { SourceLink } from './Action';
import { label, percent } from './words';

const MARKS = {
  passed: ['right', '✓'],
  flaky: ['flaky', '≈'],
  failed: ['wrong', '✕'],
} as const;

function evidence({ samples, confidence, isFlaky, prompted, carriedOver }: Measured): string {
  return [
    ...(isFlaky ? ['flaky'] : []),
    samples.map(([answer, count]) => `${label(answer)} ×${count}`).join(', '),
    `${percent(confidence)} confidence`,
    ...(prompted ? ['prompted'] : []),
    ...(carriedOver ? ['carried over'] : []),
  ].join(' · ');
}

/** One request, with what its verdict rests on. */
export function Request({ request, view }: { request: MatrixRequest; view: MatrixView }): VNode {
  const { id, query, passed, source, measured } = request;
  const verdict = !passed ? 'failed' : measured?.isFlaky ? 'flaky' : 'passed';
  const [look, sign] = MARKS[verdict];
  return (
    <li>
      <span class={`mark ${look}`} role="img" aria-label={verdict}>
        {sign}
      </span>
      <div class="request">
        <bdi class="query">{query}</bdi>
        {view.model !== undefined && <p class="quiet">{measured ? evidence(measured) : 'predicted'}</p>}
        {measured?.wrongArguments && <p>Wrong arguments: {measured.wrongArguments}</p>}
        {measured?.words && <p class="words quiet">{measured.words}</p>}
      </div>
      {source && <SourceLink source={source} message={{ type: 'revealIntent', id }} />}
    </li>
  );
}
