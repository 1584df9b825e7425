import * as YAML from 'yaml';
import { describeError } from '../util/errors';
import { NO_TOOL } from '../menu/menu';
import { excessInYaml, expandsTooFar, TOO_MANY_ALIASES, TOO_MANY_TOKENS } from '../text/parseLimits';
import { LineIndex, type Location, type Span } from '../text/text';
import { editedData, editedTree, rangeOf, reparse, type ParsedSource, type ScalarEdit } from './reparse';
import { spellName } from './spelling';

export type Path = readonly PropertyKey[];

export const MAX_INTENTS = 50_000;
const MAX_ALIASES = 10_000;
const MAX_NESTING = 100;
/** At its usual log level, the library prints warnings of its own. */
const OPTIONS = { merge: true, prettyErrors: false, logLevel: 'error' } as const;

const TEXT_KEYS = /^(?:id|query|note|content|system|expect|via|forbid|text|expected|tool|call)$/;

const HINTS: Partial<Record<YAML.ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Put text that holds ": " in quotes, and check the indentation.',
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Remove one of them, or start a new intent with "- ".',
  BAD_SCALAR_START: 'Put the text in quotes.',
  UNEXPECTED_TOKEN: 'Put the whole text in quotes, and check the indentation.',
  BAD_DQ_ESCAPE: 'Double the backslash, or use single quotes.',
  MULTIPLE_DOCS: 'Join them into one list of intents.',
};

export function isJsonFile(file: string): boolean {
  return /\.jsonc?$/i.test(file);
}

/** A YAML or JSON text as plain data, with the way back from any value to its place. */
export class SuiteDocument {
  readonly syntaxErrors: { location: Location; message: string }[] = [];
  readonly data: unknown;
  /** The text as the parser saw it. */
  readonly source: string;
  private readonly lines: LineIndex;
  /** While one string is being typed, this is from before, and `edit` says what has changed. */
  private readonly parsed: ParsedSource;
  private readonly edit: ScalarEdit | undefined;
  private copiedTree: YAML.Document.Parsed | undefined;

  /** `before` is the document of an earlier text, and only saves time. */
  constructor(file: string, text: string, before?: SuiteDocument) {
    this.lines = new LineIndex(file, text);
    const source = (this.source = asYaml(file, text));
    // An edit of another string starts from the whole of the document before.
    for (const parsed of before?.syntaxErrors.length === 0 ? [before.parsed, before] : []) {
      this.edit = reparse(parsed, source);
      if (!this.edit) continue;
      this.parsed = { source: parsed.source, tree: parsed.tree, data: parsed.data };
      this.data = editedData(parsed.data, this.edit.path, this.edit.value);
      return;
    }
    const tree = this.parse(text);
    this.data = this.syntaxErrors.length === 0 ? this.dataOf(tree) : undefined;
    this.parsed = { source, tree, data: this.data };
  }

  /** After an edit it is a copy, which is too slow to make at each keystroke. */
  get tree(): YAML.Document.Parsed {
    return this.edit ? (this.copiedTree ??= editedTree(this.parsed.tree, this.edit)) : this.parsed.tree;
  }

  has(path: Path): boolean {
    return this.parsed.tree.hasIn(path);
  }

  /** The place of the value at `path`, or of the nearest thing around it that the file spells out. */
  locate(path: Path, part: 'key' | 'value' = 'value'): Location {
    let node: unknown = this.parsed.tree.contents;
    let key: unknown;
    for (const step of path) {
      const pair = YAML.isMap(node) ? pairOf(node, step) : undefined;
      const next = pair ? pair.value : YAML.isSeq(node) ? node.items[Number(step)] : undefined;
      if (!pair && !next) break;
      [key, node] = [pair?.key, next];
    }
    const span = part === 'key' ? undefined : spanOf(node, this.edit);
    return this.lines.locate(
      span ?? spanOf(key, this.edit) ?? spanOf(node, this.edit) ?? { start: 0, end: 0 },
    );
  }

  locateWhole(path: Path): Location {
    const node = this.parsed.tree.getIn(path, true);
    const range = rangeOf(node, this.edit);
    if (!range) return this.locate(path);
    // A block takes in its last line's end.
    return this.lines.locate({ start: range[0], end: range[1] - (YAML.isMap(node) && !node.flow ? 1 : 0) });
  }

  /** The text that puts `name` at the place that `locate` gives. Undefined where an alias or a merge key stands in. */
  respell(path: Path, name: string, part: 'key' | 'value' = 'value'): string | undefined {
    const parent: unknown = this.parsed.tree.getIn(path.slice(0, -1), true);
    const pair = YAML.isMap(parent) ? pairOf(parent, path.at(-1) ?? '') : undefined;
    const item = YAML.isSeq(parent) ? parent.items[Number(path.at(-1))] : parent;
    const node = pair ? pair[part] : item;
    if (!YAML.isScalar(node)) return undefined;
    if (node.type === 'PLAIN') return spellName(name, '');
    if (node.type === 'QUOTE_DOUBLE') return spellName(name, '"').slice(1, -1);
    const single = spellName(name, "'");
    return node.type === 'QUOTE_SINGLE' && single.startsWith("'") ? single.slice(1, -1) : undefined;
  }

  /** The comment that follows an unquoted value, where it looks like the rest of the sentence (`issue #5`). */
  swallowedTail(path: Path): string | undefined {
    const node = this.parsed.tree.getIn(path, true);
    return YAML.isScalar(node) && node.type === 'PLAIN' && /^\w/.test(node.comment ?? '')
      ? `#${node.comment ?? ''}`
      : undefined;
  }

  private parse(text: string): YAML.Document.Parsed {
    const excess = pastLimit(this.source);
    const tree = YAML.parseDocument(excess ? '' : this.source, OPTIONS);
    if (excess) this.fail(excess.offset, excess.message);
    const fence = /^\s*```/.exec(text);
    if (fence)
      this.fail(fence[0].length - 3, 'This is a Markdown code fence. Remove it, and the one that closes it.');
    // Later errors mostly follow from the first.
    const [error] = tree.errors;
    if (error && !fence) {
      const cause = error.code === 'MULTIPLE_DOCS' ? 'The file holds several YAML documents' : error.message;
      this.fail(error.pos[0], `${cause}. ${HINTS[error.code] ?? 'Fix the syntax here.'}`);
    }
    return tree;
  }

  private dataOf(tree: YAML.Document.Parsed): unknown {
    if (this.source.includes('&') && expandsTooFar(tree)) {
      this.fail(firstAliasOffset(tree), `The file is refused, as ${TOO_MANY_ALIASES}. Use fewer.`);
      return undefined;
    }
    keepTextAsTyped(tree);
    try {
      const data: unknown = tree.toJS({ maxAliasCount: MAX_ALIASES });
      // Throws on a cycle.
      JSON.stringify(data);
      return data;
    } catch (error) {
      const cause = error instanceof TypeError ? 'An alias refers to itself' : describeError(error);
      this.fail(firstAliasOffset(tree), `${cause}. Write the value out, in quotes if it starts with "*".`);
      return undefined;
    }
  }

  private fail(offset: number, message: string): void {
    this.syntaxErrors.push({ location: this.lines.locate({ start: offset, end: offset + 1 }), message });
  }
}

/** As much of a tree as a text gives, whatever is wrong with it. */
export function parseLeniently(file: string, text: string): YAML.Document.Parsed {
  const source = asYaml(file, text);
  const options = { prettyErrors: false, uniqueKeys: false };
  return YAML.parseDocument(pastLimit(source) ? '' : source, options);
}

/** jsonc-parser's `stripComments` adds a character for each comment, which would shift every place after it. */
export function blankJsonComments(text: string): string {
  return text.replace(/"(?:\\.|[^"\\\r\n])*"?|\/\/.*|\/\*[^]*?\*\//g, (token) =>
    token.startsWith('"') ? token : token.replace(/[^\r\n]/g, ' '),
  );
}

/** Makes the text fit for the YAML parser without moving any offset. */
function asYaml(file: string, text: string): string {
  const unixEnds = text.replace(/\r(?!\n)/g, '\n');
  if (isJsonFile(file)) return blankJsonComments(unixEnds).replaceAll('\t', ' ');
  const lead = /^[ \u00a0]*(?:-[ \u00a0]+)?(?:[\w-]+:[ \u00a0]+)?/gm;
  const spaced = unixEnds.includes('\u00a0')
    ? unixEnds.replace(lead, (one) => one.replaceAll('\u00a0', ' '))
    : unixEnds;
  return spaced.replace(/\n---(?=\s*$)/, '\n   ');
}

function pastLimit(source: string): { offset: number; message: string } | undefined {
  const tooDeep = offsetPastNesting(source);
  if (tooDeep !== undefined)
    return { offset: tooDeep, message: `The file nests deeper than ${MAX_NESTING} levels. Flatten it.` };
  const excess = excessInYaml(source, MAX_INTENTS);
  const amount = excess?.isList ? `more intents than the limit of ${MAX_INTENTS}` : TOO_MANY_TOKENS;
  return excess && { offset: excess.offset, message: `The suite has ${amount}. Split it into several.` };
}

/** The parser recurses, and takes long to give up on a deep file. */
function offsetPastNesting(text: string): number | undefined {
  return new RegExp(`(?:[[{]\\s*(?:"?\\w+"?:\\s*)?|- ){${MAX_NESTING + 1}}`).exec(text)?.index;
}

/** YAML would turn `id: 007` into 7 and `expect: null` into nothing. */
function keepTextAsTyped(tree: YAML.Document): void {
  YAML.visit(tree, {
    Pair(_, { key, value }) {
      const name = YAML.isScalar(key) ? String(key.value) : '';
      if (name === 'args' || (name === 'returns' && !YAML.isScalar(value))) return YAML.visit.SKIP;
      if (!TEXT_KEYS.test(name) && name !== 'returns') return undefined;
      for (const node of YAML.isSeq(value) ? value.items : [value]) {
        if (!YAML.isScalar(node) || typeof node.value === 'string' || !node.source) continue;
        if (node.value !== null) node.value = node.source;
        else if (name.startsWith('expect')) node.value = NO_TOOL;
      }
      return undefined;
    },
  });
}

function firstAliasOffset(tree: YAML.Document): number {
  let offset = 0;
  YAML.visit(tree, {
    Alias(_, node) {
      offset = node.range?.[0] ?? 0;
      return YAML.visit.BREAK;
    },
  });
  return offset;
}

function pairOf(map: YAML.YAMLMap, key: PropertyKey): YAML.Pair | undefined {
  return map.items.find((pair) => YAML.isScalar(pair.key) && String(pair.key.value) === key);
}

/** A scalar without its quotes; a collection by its first entry, so that one mistake does not underline a page. */
function spanOf(node: unknown, edit: ScalarEdit | undefined): Span | undefined {
  if (YAML.isMap(node) && node.items[0]) return spanOf(node.items[0].key, edit);
  if (YAML.isSeq(node) && node.items[0]) return spanOf(node.items[0], edit);
  const [start = 0, end = 0] = rangeOf(node, edit) ?? [];
  if (start === end) return undefined;
  const quoted = YAML.isScalar(node) && node.type?.startsWith('QUOTE') && end - start > 2;
  return quoted ? { start: start + 1, end: end - 1 } : { start, end };
}
