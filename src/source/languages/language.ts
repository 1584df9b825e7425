import type { Module } from '../reading/expression';
import { Lowering, type Rules } from '../reading/lowering';
import { parse } from '../reading/syntax';

/** What a language may ask in order to follow an import. */
export interface FileTree {
  isFile(file: string): boolean;
}

export interface Language {
  extensions: readonly string[];
  /** The tree-sitter grammar to load before `read`. */
  grammar?: string;
  /** A cheap test that spares parsing the files that register no tool. */
  mayRegister(text: string, file: string): boolean;
  /** Fills in the module. False where the grammar is not loaded. */
  read(module: Module): boolean;
  /** A plain literal that holds any text. */
  quote(text: string): string;
  /** Finds, without parsing, the modules that a file imports: group 1 of each match. */
  importPattern?: RegExp;
  /** The files that may be the module `from`, as `file` names it. */
  resolve?(from: string, file: string, tree: FileTree): string[];
}

export function readWith(grammar: string, rules: Rules): Pick<Language, 'grammar' | 'read'> {
  return {
    grammar,
    read(module) {
      const parsed = parse(grammar, module.text);
      if (!parsed) return false;
      module.errors = parsed.errors;
      module.body = new Lowering(module, rules).inside(parsed.root);
      return true;
    },
  };
}
