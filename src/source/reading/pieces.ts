import type { Span } from '../../core/text';
import type { Expression } from './expression';
import type { Literal } from './literal';

/** Literals that stand side by side, so that text can be wrapped over them. */
export interface Chain {
  items: readonly Expression[];
  /** What the program puts between two items. */
  separator: string;
}

/** A stretch of a description, and where it comes from. */
export interface Piece {
  text: string;
  /** Absent where the text is computed. */
  written?: {
    literal: Literal;
    /** The offset in the literal's text. */
    from: number;
    /** The whole expression that the literal stands in. */
    home: Expression;
  };
  /** The source of a value that only the running server knows. */
  hole?: string;
  chain?: Chain;
  /** Indentation that is taken off each line before the text is served. */
  margin?: string;
}

export type Pieces = readonly Piece[];

/** Stands for a hole until its value is known. */
export const HOLE = '\uFFFC';

export function textOf(pieces: Pieces): string {
  let text = '';
  for (const piece of pieces) text += piece.text;
  return text;
}

/** The pieces without some stretches of their text, which must be in order. */
export function without(pieces: Pieces, cuts: readonly Span[]): Pieces {
  if (cuts.every((cut) => cut.start === cut.end)) return pieces;
  const kept: Piece[] = [];
  let offset = 0;
  for (const piece of pieces) {
    const keep = (start: number, end: number): void => {
      const written = piece.written && { ...piece.written, from: piece.written.from + start };
      kept.push({ ...piece, text: piece.text.slice(start, end), written });
    };
    const count = kept.length;
    let from = 0;
    for (const cut of cuts) {
      if (cut.end <= offset + from || cut.start >= offset + piece.text.length) continue;
      if (cut.start > offset + from) keep(from, cut.start - offset);
      from = cut.end - offset;
    }
    if (from < piece.text.length || piece.text === '') keep(from, piece.text.length);
    // A text that is all white space keeps a place to write in.
    else if (pieces.length === 1 && kept.length === count) keep(0, 0);
    offset += piece.text.length;
  }
  return kept;
}

export function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
}
