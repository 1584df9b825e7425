import type { MatrixView } from '../src/protocol/matrix';

export interface CellName {
  expected: string;
  picked: string;
}

export interface Order {
  by: 'name' | 'recall' | 'precision' | 'requests';
  isDescending: boolean;
}

/** Where the reader is. It holds names, not indexes, so it outlives a change of the result. */
export interface Place {
  /** Null once the reader has closed it. */
  openPair?: CellName | null;
  openCell: CellName | null;
  filter: string;
  page: number;
  order: Order;
  isGrouped: boolean;
}

export interface PartProps {
  view: MatrixView;
  place: Place;
  move: (change: Partial<Place>) => void;
}

export const START: Place = {
  openCell: null,
  filter: '',
  page: 0,
  order: { by: 'recall', isDescending: false },
  isGrouped: true,
};

export function sameCell(a: CellName | null | undefined, b: CellName): boolean {
  return a?.expected === b.expected && a.picked === b.picked;
}

export function cellKey({ expected, picked }: CellName): string {
  return JSON.stringify([expected, picked]);
}
