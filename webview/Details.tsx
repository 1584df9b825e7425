import type { VNode } from 'preact';
import type { Cause } from '../src/core/outcomes/diagnosis';
import type { MatrixPair, MatrixRequest, MatrixView } from '../src/protocol/matrix';
import { Action } from './Action';
import { Answer } from './Answer';
import type { CellName } from './place';
import { Requests } from './Requests';
import { counted, label, partsOf } from './words';

const CAUSES: Record<Cause, string> = {
  'missing-word': 'A missing word',
  'greedy-rival': 'A greedy rival',
  claim: 'An over-claim',
  fence: 'A wrong fence',
  deprecated: 'A deprecation',
  twins: 'Twins',
  'missing-argument': 'A missing argument',
  'asks-first': 'The model asks first',
};

interface DetailsProps {
  view: MatrixView;
  cell: CellName;
  requests: readonly MatrixRequest[];
  pair: MatrixPair | undefined;
}

/** Some requests, the descriptions that competed for them, and what to do about it. */
export function Details({ view, cell: { expected, picked }, requests, pair }: DetailsProps): VNode {
  return (
    <div class="details" role="group" aria-label={`Expected ${label(expected)}, picked ${label(picked)}`}>
      <div class="answers">
        {partsOf(expected).tool === partsOf(picked).tool ? (
          <Answer
            heading={expected === picked ? 'Expected and picked' : 'Expected'}
            name={expected}
            view={view}
          />
        ) : (
          <>
            <Answer heading="Expected" name={expected} view={view} shared={pair?.shared} />
            <Answer heading="Picked" name={picked} view={view} shared={pair?.shared} />
          </>
        )}
      </div>
      {pair && <Cure pair={pair} />}
      <div class="spread">
        <h3>{counted(requests.length, 'request')}</h3>
        {pair && pair.shared.length > 0 && (
          <span class="quiet legend">
            <mark>marked</mark> words are in both descriptions
          </span>
        )}
      </div>
      <Requests requests={requests} view={view} />
    </div>
  );
}

function Cure({ pair: { expected, picked, diagnosis, escalation } }: { pair: MatrixPair }): VNode {
  return (
    <div class="cure">
      <div class="item">
        {escalation && (
          <p>
            <b>An escalation.</b> The picked tool can do more harm than what was expected.
          </p>
        )}
        {diagnosis && (
          <p>
            <b>{CAUSES[diagnosis.cause]}.</b> {diagnosis.why} {diagnosis.change}
          </p>
        )}
      </div>
      <Action look="primary" message={{ type: 'fix', expected, picked }} title="Choose a tested rewrite">
        Fix…
      </Action>
    </div>
  );
}
