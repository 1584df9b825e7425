import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MatrixView } from '../src/protocol/matrix';
import { Details } from './Details';
import { Name } from './Name';
import { cellKey, sameCell, type CellName } from './place';
import { counted, label, percent } from './words';

const FIRST_SHOWN = 6;
const MORE_SHOWN = 50;

interface Props {
  view: MatrixView;
  open: CellName | null;
  onOpen: (pair: CellName | null) => void;
}

export function Pairs({ view, open, onOpen }: Props): VNode | null {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  if (view.requests.length === 0) return null;
  const shown = view.pairs.filter((pair, rank) => rank < limit || sameCell(open, pair));
  const hidden = view.pairs.length - shown.length;
  const most = Math.max(...shown.map((pair) => pair.count));
  return (
    <section aria-labelledby="pairs">
      <div class="spread">
        <h2 id="pairs">Confused pairs</h2>
        {shown.length > 0 && <span class="quiet">expected → picked, worst first</span>}
      </div>
      {shown.length === 0 && <p class="quiet">None. No request went to the wrong tool.</p>}
      <ol class="pairs">
        {shown.map(({ count, escalation, ...pair }) => {
          const isOpen = sameCell(open, pair);
          return (
            <li key={cellKey(pair)}>
              <button
                type="button"
                class="pair"
                aria-expanded={isOpen}
                aria-label={`${label(pair.expected)} loses ${counted(count, 'request')} to ${label(pair.picked)}${escalation ? ', an escalation' : ''}`}
                onClick={() => onOpen(isOpen ? null : pair)}
              >
                <span class="names">
                  <Name of={pair.expected} /> <span class="quiet">→</span> <Name of={pair.picked} />
                  {escalation && (
                    <span class="escalation" title="The pick can do more harm than what was expected.">
                      escalation
                    </span>
                  )}
                </span>
                <span class="bar">
                  <span style={{ width: percent(count / most) }} />
                </span>
                <b>{count}</b>
              </button>
              {isOpen && <Details view={view} cell={pair} />}
            </li>
          );
        })}
      </ol>
      {hidden > 0 && (
        <button type="button" class="link more" onClick={() => setLimit(limit + MORE_SHOWN)}>
          Show {hidden > MORE_SHOWN ? `${MORE_SHOWN} of ${hidden}` : hidden} more
        </button>
      )}
    </section>
  );
}
