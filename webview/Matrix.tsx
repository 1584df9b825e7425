import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { MatrixView } from '../src/protocol/matrix';
import { Details } from './Details';
import { sameCell, type CellName, type Place } from './place';
import { buildRows, PAGE_SIZE, selectSheet, type Sheet } from './rows';
import { Table } from './Table';

interface Props {
  view: MatrixView;
  place: Place;
  move: (change: Partial<Place>) => void;
}

/** Expected against picked. A large menu is shown a page at a time, so its size never slows the table. */
export function Matrix({ view, place, move }: Props): VNode | null {
  const rows = useMemo(() => buildRows(view), [view]);
  const isPaged = rows.length > PAGE_SIZE;
  const filter = isPaged ? place.filter : '';
  const sheet = useMemo(() => selectSheet(rows, filter, place.page), [rows, filter, place.page]);
  const { openCell } = place;
  const isOpen = sheet.rows.some(
    (row) => row.expected === openCell?.expected && row.cells.has(openCell.picked),
  );

  // Only the reader's own choice scrolls the page: a new result or a restored place does not.
  const details = useRef<HTMLDivElement>(null);
  const chosen = useRef<CellName | null>(null);
  useLayoutEffect(() => {
    if (chosen.current) details.current?.scrollIntoView({ block: 'nearest' });
    chosen.current = null;
  }, [openCell]);
  const toggle = (cell: CellName): void => {
    chosen.current = sameCell(openCell, cell) ? null : cell;
    move({ openCell: chosen.current });
  };

  if (view.requests.length === 0) return null;
  return (
    <section aria-labelledby="matrix">
      <div class="spread">
        <h2 id="matrix">Expected against picked</h2>
        <span class="quiet">
          {isPaged ? 'most requests lost first' : 'select a cell to see its requests'}
        </span>
      </div>
      {isPaged && <Pager sheet={sheet} filter={filter} move={move} />}
      {sheet.matches > 0 && <Table sheet={sheet} open={openCell} onOpen={toggle} />}
      <div ref={details}>{openCell && isOpen && <Details view={view} cell={openCell} />}</div>
    </section>
  );
}

function Pager({ sheet, filter, move }: { sheet: Sheet; filter: string; move: Props['move'] }): VNode {
  const { page, rows, matches } = sheet;
  const before = page * PAGE_SIZE;
  const last = before + rows.length;
  return (
    <div class="pager">
      <input
        type="text"
        aria-label="Filter tools"
        placeholder="Filter tools"
        value={filter}
        onInput={(event) => move({ filter: event.currentTarget.value, page: 0 })}
      />
      <span class="quiet" role="status">
        {matches === 0 ? 'No tool matches' : `${before + 1}–${last} of ${matches}`}
      </span>
      <button type="button" class="secondary" disabled={page === 0} onClick={() => move({ page: page - 1 })}>
        Previous
      </button>
      <button
        type="button"
        class="secondary"
        disabled={last === matches}
        onClick={() => move({ page: page + 1 })}
      >
        Next
      </button>
    </div>
  );
}
