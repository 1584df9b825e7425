import * as YAML from 'yaml';
import { editBetween, type Span } from '../text/text';
import { oncePer } from '../util/memo';

/** A YAML source with its tree, which has no errors. */
export interface ParsedSource {
  source: string;
  tree: YAML.Document.Parsed;
  data: unknown;
}

/** A string of a parsed source as it now stands, and how far the text after it has moved. */
export interface ScalarEdit {
  edited: YAML.Scalar.Parsed;
  /** The way to it in the data. */
  path: (string | number)[];
  value: string;
  end: number;
  shift: number;
}

/** Undefined where the data may not hold the item under its key as written, as with a merge. */
function stepTo(node: YAML.YAMLMap | YAML.YAMLSeq, index: number): string | number | undefined {
  const item = node.items[index];
  if (!YAML.isPair(item)) return index;
  const key = YAML.isMap(node) && YAML.isScalar(item.key) ? item.key.value : undefined;
  return typeof key === 'string' && /^[A-Za-z]/.test(key) ? key : undefined;
}

/** The value of a key that holds all of `span`, unless it is plain text in brackets, where a comma would end it. */
function valueAround(node: unknown, span: Span): Pick<ScalarEdit, 'edited' | 'path'> | undefined {
  if (!YAML.isCollection(node)) return undefined;
  for (const [index, item] of node.items.entries()) {
    const value = YAML.isPair(item) ? item.value : item;
    if (
      !YAML.isNode(value) ||
      !value.range ||
      value.range[0] > span.start ||
      Math.max(value.range[1], value.range[2] - 1) < span.end
    )
      continue;
    const step = stepTo(node, index);
    if (step === undefined || value.anchor || value.tag) return undefined;
    const isOfKey = YAML.isScalar(value) && YAML.isMap(node) && !(node.flow && value.type === 'PLAIN');
    const inner = isOfKey ? { edited: value as YAML.Scalar.Parsed, path: [] } : valueAround(value, span);
    return inner && { ...inner, path: [step, ...inner.path] };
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

const blankOf = oncePer((type: new () => object) => new type());

/** Far quicker than the library's `clone` and its constructors, which define a hidden property. A copy inherits that. */
function copyOf<T extends object>(original: T): T {
  return Object.assign(Object.create(blankOf(original.constructor as new () => T)) as T, original);
}

/** Where a node of the parsed source stands after the edit. */
export function rangeOf(node: unknown, change: ScalarEdit | undefined): YAML.Range | undefined {
  const range = YAML.isNode(node) ? (node.range ?? undefined) : undefined;
  if (!range || !change) return range;
  const { edited, end, shift } = change;
  const moved = (offset: number): number => (offset < edited.range[1] ? offset : offset + shift);
  return [moved(range[0]), node === edited ? end : moved(range[1]), moved(range[2])];
}

function changed(node: unknown, change: ScalarEdit): unknown {
  const { edited, value } = change;
  if (YAML.isPair(node)) {
    const pair = copyOf(node);
    pair.key = changed(node.key, change);
    pair.value = changed(node.value, change);
    return pair;
  }
  if (!YAML.isNode(node) || !node.range || node.range[2] < edited.range[1]) return node;
  const copy = copyOf(node);
  copy.range = rangeOf(node, change);
  if (YAML.isCollection(copy)) copy.items = copy.items.map((item) => changed(item, change));
  return node === edited ? Object.assign(copy, { value, source: value }) : copy;
}

export function editedTree(tree: YAML.Document.Parsed, change: ScalarEdit): YAML.Document.Parsed {
  return Object.assign(copyOf(tree), { contents: changed(tree.contents, change) });
}

/** The data with a new value at `path`. All that is not on the way keeps its identity. */
export function editedData(
  data: unknown,
  [step, ...rest]: readonly (string | number)[],
  value: string,
): unknown {
  if (step === undefined) return value;
  const inner = editedData((data as Record<string, unknown>)[step], rest, value);
  return Array.isArray(data) ? data.with(Number(step), inner) : { ...(data as object), [step]: inner };
}

/** How `source` differs from the one before, if only within a string on one line, as it does in typing. */
export function reparse(before: ParsedSource, source: string): ScalarEdit | undefined {
  const edit = editBetween(before.source, source);
  const found = valueAround(before.tree.contents, edit);
  // Under another version of YAML, other words are strings.
  if (!found || before.tree.directives.yaml.explicit) return undefined;
  const { edited, path } = found;
  const [start, end] = edited.range;
  // Between two words, an unquoted string has a space after it.
  const blanks = edited.type === 'PLAIN' ? /^ *(?=\r?\n)/.exec(before.source.slice(end))?.[0] : undefined;
  const limit = end + (blanks?.length ?? 0);
  const shift = source.length - before.source.length;
  const [was, typed] = [before.source.slice(start, end), source.slice(start, limit + shift)];
  if (was === '' || edit.end > limit || /[\r\n]/.test(was + typed)) return undefined;
  const written = blanks === undefined ? typed : typed.replace(/ +$/, '');
  const value = readString(written, edited.type);
  return value === undefined ? undefined : { edited, path, value, end: start + written.length, shift };
}
