import path from 'node:path';
import treeSitter, { type Parser, type TreeCursor } from '@vscode/tree-sitter-wasm';
import type { Span } from '../../core/text';

/** A named node of a syntax tree, copied out of WebAssembly so that the tree can be freed at once. */
export interface Syntax extends Span {
  type: string;
  /** Its role in its parent, where the grammar names one. */
  field: string | undefined;
  children: Syntax[];
}

export interface Parsed {
  root: Syntax;
  errors: Span[];
}

/** Deeper code is generated, and reading it would overflow the stack. */
export const MAX_DEPTH = 400;

let runtime: Promise<void> | undefined;
const loading = new Map<string, Promise<void>>();
const parsers = new Map<string, Parser>();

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

function copy(cursor: TreeCursor, errors: Span[] | undefined, depth: number): Syntax {
  const node: Syntax = {
    type: cursor.nodeType,
    field: cursor.currentFieldName ?? undefined,
    start: cursor.startIndex,
    end: cursor.endIndex,
    children: [],
  };
  if (node.type === 'ERROR') errors?.push({ start: node.start, end: node.end });
  if (depth < MAX_DEPTH && cursor.gotoFirstChild()) {
    do {
      if (errors && cursor.nodeIsMissing) errors.push({ start: cursor.startIndex, end: cursor.endIndex });
      else if (cursor.nodeIsNamed) node.children.push(copy(cursor, errors, depth + 1));
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return node;
}

/** Undefined until the grammar is loaded. */
export function parse(grammar: string, text: string): Parsed | undefined {
  // The grammars do not take a lone CR for the end of a line, though the languages do.
  const tree = parsers.get(grammar)?.parse(text.replace(/\r(?!\n)/g, '\n'));
  if (!tree) return undefined;
  const cursor = tree.walk();
  try {
    const errors: Span[] = [];
    const { hasError } = tree.rootNode;
    const root = copy(cursor, hasError ? errors : undefined, 0);
    // A missing token that the grammar hides has no node.
    if (hasError && errors.length === 0) errors.push({ start: text.length, end: text.length });
    return { root, errors };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

export function field(node: Syntax | undefined, name: string): Syntax | undefined {
  return node?.children.find((child) => child.field === name);
}

export function ofType(node: Syntax | undefined, ...types: string[]): Syntax[] {
  return node?.children.filter((child) => types.includes(child.type)) ?? [];
}

/** The children that are not comments. */
export function operands(node: Syntax | undefined): Syntax[] {
  return node?.children.filter((child) => !child.type.endsWith('comment')) ?? [];
}
