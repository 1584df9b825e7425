import * as YAML from 'yaml';
import { editBetween, type Span } from '../text';

/** A YAML source with its tree, which has no errors. */
export interface ParsedSource {
  source: string;
  tree: YAML.Document.Parsed;
}

/** The value of a key that holds all of `span`, unless it is plain text in brackets, where a comma would end it. */
function valueAround(node: unknown, span: Span): YAML.Scalar.Parsed | undefined {
  if (!YAML.isCollection(node)) return undefined;
  for (const item of node.items) {
    const value = YAML.isPair(item) ? item.value : item;
    if (!YAML.isNode(value) || !value.range || value.range[0] > span.start || value.range[1] < span.end)
      continue;
    if (!YAML.isScalar(value)) return valueAround(value, span);
    const isOfKey = YAML.isMap(node) && !value.tag && !(node.flow && value.type === 'PLAIN');
    return isOfKey ? (value as YAML.Scalar.Parsed) : undefined;
  }
  return undefined;
}

/** Undefined unless all of `written` is one string, quoted as `type` says. */
function readString(written: string, type: YAML.Scalar.Type | undefined): string | undefined {
  const line = `k: ${written}`;
  // With no line end, the parser would take an escaped quote for the closing one.
  const { contents, errors } = YAML.parseDocument(`${line}\n`);
  const node = YAML.isMap(contents) ? contents.items[0]?.value : undefined;
  if (errors.length > 0 || !YAML.isScalar(node) || node.type !== type) return undefined;
  const isWhole = node.range[0] === line.length - written.length && node.range[1] === line.length;
  return isWhole && typeof node.value === 'string' ? node.value : undefined;
}

/** Far quicker than the library's own `clone`, which copies property descriptors. */
function copyOf<T extends object>(original: T): T {
  return Object.assign(new (original.constructor as new () => T)(), original);
}

/** The tree with `edited` holding `value`, and all from its end on moved by `shift`. */
function withValue(node: unknown, edited: YAML.Scalar.Parsed, value: string, shift: number): unknown {
  const inner = (child: unknown): unknown => withValue(child, edited, value, shift);
  if (YAML.isPair(node)) return new YAML.Pair(inner(node.key), inner(node.value));
  const end = edited.range[1];
  if (!YAML.isNode(node) || !node.range || node.range[2] < end) return node;
  const copy = copyOf(node);
  copy.range = node.range.map((offset) => (offset < end ? offset : offset + shift)) as YAML.Range;
  if (YAML.isCollection(copy)) copy.items = copy.items.map(inner);
  return node === edited ? Object.assign(copy, { value, source: value }) : copy;
}

/** The tree of `source` where it differs from the one before only within a string on one line, as it does in typing. */
export function reparse(before: ParsedSource, source: string): YAML.Document.Parsed | undefined {
  const edit = editBetween(before.source, source);
  const edited = valueAround(before.tree.contents, edit);
  // Under another version of YAML, other words are strings.
  if (!edited || before.tree.directives.yaml.explicit) return undefined;
  const [start, end] = edited.range;
  const shift = source.length - before.source.length;
  const [was, written] = [before.source.slice(start, end), source.slice(start, end + shift)];
  const isOneLine = was !== '' && !/[\r\n]/.test(was + written);
  const value = isOneLine ? readString(written, edited.type) : undefined;
  if (value === undefined) return undefined;
  return Object.assign(copyOf(before.tree), {
    contents: withValue(before.tree.contents, edited, value, shift),
  });
}
