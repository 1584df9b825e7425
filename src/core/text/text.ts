/** A stretch of text in UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Lines and columns start at 1. Columns count UTF-16 units, as editors do. */
export interface Position {
  line: number;
  column: number;
}

export interface Location {
  /** Relative to the root, with `/`. */
  file: string;
  start: Position;
  end: Position;
}

export interface TextEdit extends Span {
  text: string;
}

/** Edits to one file, with the whole text that they were planned against. */
export interface FileEdit {
  file: string;
  before: string;
  edits: TextEdit[];
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

/** Editors and compilers end a line at a lone CR too. Every offset stays as it was. */
export function withoutLoneReturns(text: string): string {
  return text.replace(/\r(?!\n)/g, '\n');
}

/** Turns offsets in one file into lines and columns. */
export class LineIndex {
  private readonly lineStarts: number[] = [0];

  constructor(
    private readonly file: string,
    text: string,
  ) {
    const ends = withoutLoneReturns(text);
    for (let at = ends.indexOf('\n'); at >= 0; at = ends.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  position(offset: number): Position {
    let low = 0;
    let high = this.lineStarts.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.lineStarts[low] ?? 0) + 1 };
  }

  locate(span: Span): Location {
    return { file: this.file, start: this.position(span.start), end: this.position(span.end) };
  }
}

/** `file:line:column`, which terminals and editors turn into a link. */
export function formatLocation({ file, start }: Location): string {
  return `${file}:${start.line}:${start.column}`;
}

/** The greatest length, up to `limit`, over which two texts agree. Long strides first, as a file is compared at each keystroke. */
function agreeingLength(limit: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const stride of [4096, 64, 1])
    while (length + stride <= limit && agree(length, length + stride)) length += stride;
  return length;
}

/** The smallest single edit that turns `before` into `after`, never splitting a CRLF or a surrogate pair. */
export function editBetween(before: string, after: string): TextEdit {
  const splitsPair = (at: number): boolean =>
    /^(?:\r\n|[\ud800-\udbff][^])$/.test(before.slice(at - 1, at + 1));
  const shorter = Math.min(before.length, after.length);
  let start = agreeingLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  if (splitsPair(start)) start--;
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  let kept = agreeingLength(
    shorter - start,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  if (splitsPair(before.length - kept)) kept--;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}
