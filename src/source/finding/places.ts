import { sourceOffset } from '../reading/literal';
import { presentPlace, type Expression, type ModuleSpan } from '../reading/expression';
import type { Piece, Pieces } from '../reading/pieces';
import type { IsShared } from './sharing';

/** The first words of this length that are the tool's own mark its place, though a longer example may follow. */
const OPENING = 20;

/** A name without its quotes. */
export function nameSpan(name: Expression): ModuleSpan {
  return name.kind === 'text' ? name.literal : name;
}

/** The expression that a text is at home in. The tool's own words count before shared ones. */
export function owningExpression(pieces: Pieces, isShared?: IsShared): Expression | undefined {
  const weights = new Map<Expression, number>();
  for (const { written, text } of pieces) {
    if (!written) continue;
    const weight = text.trim().length / (isShared?.(written.literal) ? 1e6 : 1);
    weights.set(written.home, (weights.get(written.home) ?? 0) + weight);
  }
  const homes = [...weights];
  return (homes.find(([, weight]) => weight >= OPENING) ?? homes.sort((a, b) => b[1] - a[1])[0])?.[0];
}

function pointIn(
  { literal, from }: NonNullable<Piece['written']>,
  index: number,
  side: 'start' | 'end',
): ModuleSpan {
  const offset = sourceOffset(literal, from + index, side);
  return presentPlace({ module: literal.module, start: offset, end: offset });
}

/** Where the visible characters of a text are written, as far as they stand in `home`. */
export function placeOf(pieces: Pieces, home: Expression): ModuleSpan | undefined {
  const visible = pieces.filter(({ text, written }) => written?.home === home && text.trim() !== '');
  const [first, last] = [visible[0], visible.at(-1)];
  if (!first?.written || !last?.written) return undefined;
  const start = pointIn(first.written, first.text.search(/\S/), 'start');
  return { ...start, end: pointIn(last.written, last.text.trimEnd().length, 'end').end };
}
