import { createContext, type VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';

const MORE_SHOWN = 50;

/** True on paper, where nothing can be opened or paged. */
export const Whole = createContext(false);

/** The start of a long list, and the button for more. An item that `isKept` is shown wherever it ranks. */
export function useSome<T>(
  items: readonly T[],
  first: number,
  isKept?: (item: T) => boolean,
): [shown: readonly T[], more: VNode | false] {
  const [limit, setLimit] = useState(first);
  const shown = useContext(Whole) ? items : items.filter((item, rank) => rank < limit || isKept?.(item));
  const hidden = items.length - shown.length;
  return [
    shown,
    hidden > 0 && (
      <button type="button" class="link more" onClick={() => setLimit(limit + MORE_SHOWN)}>
        Show {hidden > MORE_SHOWN ? `${MORE_SHOWN} of ${hidden}` : hidden} more
      </button>
    ),
  ];
}
