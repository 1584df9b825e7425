export interface CellName {
  expected: string;
  picked: string;
}

/** Where the reader is. It holds names, not indexes, so it outlives a change of the result. */
export interface Place {
  openPair: CellName | null;
  openCell: CellName | null;
  filter: string;
  page: number;
}

export const START: Place = { openPair: null, openCell: null, filter: '', page: 0 };

export function sameCell(a: CellName | null, b: CellName): boolean {
  return a?.expected === b.expected && a.picked === b.picked;
}

export function cellKey({ expected, picked }: CellName): string {
  return JSON.stringify([expected, picked]);
}
