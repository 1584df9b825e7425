import path from 'node:path';
import treeSitter, { type Parser, type Point, type Tree, type TreeCursor } from '@vscode/tree-sitter-wasm';
import { editBetween, withoutLoneReturns, type Span } from '../../core/text/text';
import { MAX_DEPTH, type Syntax } from './syntax';

interface ParsedTree {
  root: Syntax;
  errors: Span[];
}

/** How a tree differs from the one before: only within `touched`, with all that follows moved by `shift`. */
interface TreeChange {
  touched: Span;
  shift: number;
}

let runtime: Promise<void> | undefined;
const loading = new Map<string, Promise<void>>();
const parsers = new Map<string, Parser>();
/** The last text that parsed without errors. While the author types, the next is the same file's. */
let last: { file: string; text: string; tree: Tree; root: Syntax } | undefined;

export async function loadGrammar(grammar: string, assetsFolder: string): Promise<void> {
  const load = async (): Promise<void> => {
    await (runtime ??= treeSitter.Parser.init({
      locateFile: (file: string) => path.join(assetsFolder, file),
    }));
    const language = await treeSitter.Language.load(path.join(assetsFolder, `tree-sitter-${grammar}.wasm`));
    parsers.set(grammar, new treeSitter.Parser().setLanguage(language));
  };
  if (!loading.has(grammar)) loading.set(grammar, load());
  await loading.get(grammar);
}

function shifted({ type, field, start, end, children }: Syntax, shift: number): Syntax {
  return {
    type,
    field,
    start: start + shift,
    end: end + shift,
    children: children.map((child) => shifted(child, shift)),
  };
}

/** Takes a tree out of WebAssembly. Each step of a cursor is slow, so what has not changed comes from the copy before. */
class Copier {
  constructor(
    private readonly cursor: TreeCursor,
    private readonly errors: Span[] | undefined,
    private readonly change?: TreeChange,
  ) {}

  /** `earlier` gives the node that stood at an offset of the text before. */
  copy(depth: number, earlier?: (start: number) => Syntax | undefined): Syntax {
    const { cursor, errors, change } = this;
    const { nodeType: type, startIndex: start, endIndex: end } = cursor;
    const field = cursor.currentFieldName ?? undefined;
    const shift = change && start > change.touched.end ? change.shift : 0;
    const old = earlier?.(start - shift);
    const isUntouched = change && (end < change.touched.start || start > change.touched.end);
    if (isUntouched && old?.type === type && old.field === field && old.end + shift === end)
      return shift === 0 ? old : shifted(old, shift);

    const node: Syntax = { type, field, start, end, children: [] };
    if (type === 'ERROR') errors?.push({ start, end });
    if (depth < MAX_DEPTH && cursor.gotoFirstChild()) {
      const byStart = old && new Map(old.children.map((child) => [child.start, child]));
      const inner = byStart && ((at: number): Syntax | undefined => byStart.get(at));
      do {
        if (errors && cursor.nodeIsMissing) errors.push({ start: cursor.startIndex, end: cursor.endIndex });
        else if (cursor.nodeIsNamed) node.children.push(this.copy(depth + 1, inner));
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    return node;
  }
}

function copyOf(tree: Tree, text: string, before?: TreeChange & { root: Syntax }): ParsedTree {
  const cursor = tree.walk();
  try {
    const errors: Span[] = [];
    const { hasError } = tree.rootNode;
    const root = new Copier(cursor, hasError ? errors : undefined, before).copy(0, () => before?.root);
    // A missing token that the grammar hides has no node.
    if (hasError && errors.length === 0) errors.push({ start: text.length, end: text.length });
    return { root, errors };
  } finally {
    cursor.delete();
  }
}

function pointAt(text: string, offset: number): Point {
  let [row, lineStart] = [0, 0];
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1))
    [row, lineStart] = [row + 1, at + 1];
  return { row, column: offset - lineStart };
}

/** Parses only what an edit concerns. Undefined where the text has errors, as their recovery depends on the tree before. */
function reparse(
  parser: Parser,
  text: string,
  before: NonNullable<typeof last>,
): [Tree, ParsedTree] | undefined {
  const edit = editBetween(before.text, text);
  const newEnd = edit.start + edit.text.length;
  before.tree.edit({
    startIndex: edit.start,
    oldEndIndex: edit.end,
    newEndIndex: newEnd,
    startPosition: pointAt(text, edit.start),
    oldEndPosition: pointAt(before.text, edit.end),
    newEndPosition: pointAt(text, newEnd),
  });
  const tree = parser.parse(text, before.tree);
  if (!tree || tree.rootNode.hasError) {
    tree?.delete();
    return undefined;
  }
  const ranges = before.tree.getChangedRanges(tree);
  const touched = {
    start: Math.min(edit.start, ranges[0]?.startIndex ?? Infinity),
    end: Math.max(newEnd, ranges.at(-1)?.endIndex ?? 0),
  };
  return [tree, copyOf(tree, text, { touched, shift: newEnd - edit.end, root: before.root })];
}

function parseAfresh(parser: Parser, text: string): [Tree, ParsedTree] | undefined {
  const tree = parser.parse(text);
  return tree ? [tree, copyOf(tree, text)] : undefined;
}

/** Undefined until the grammar is loaded. */
export function parse(grammar: string, file: string, source: string): ParsedTree | undefined {
  const parser = parsers.get(grammar);
  if (!parser) return undefined;
  // The grammars do not take a lone CR for the end of a line, though the languages do.
  const text = withoutLoneReturns(source);
  const before = last;
  last = undefined;
  try {
    const [tree, parsed] =
      (before?.file === file ? reparse(parser, text, before) : undefined) ?? parseAfresh(parser, text) ?? [];
    if (tree && parsed?.errors.length === 0) last = { file, text, tree, root: parsed.root };
    else tree?.delete();
    return parsed;
  } finally {
    before?.tree.delete();
  }
}
