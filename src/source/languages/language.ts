import type { FileTree } from '../reading/fileTree';
import type { Finish } from '../reading/finishes';
import type { Expression, Input, Module, Of, Signature } from '../reading/expression';
import { Lowering, type LoweringRules } from '../reading/lowering';
import type { Pieces } from '../reading/pieces';
import { parse } from '../reading/parser';
import { COMMON_RULES } from './rules';

/** How an SDK serves the doc of a function. */
export interface Docs {
  finishes: readonly Finish[];
  describeParameters: boolean;
  /** Whether the first finish may be the wrong one for this doc, given the text of the project's manifests. */
  isInDoubt?: (doc: Pieces, requirements: string) => boolean;
}

/** An import. */
export interface Link {
  from: string;
  /** Undefined where the whole module is taken. */
  names?: readonly string[];
  /** What the file calls each of them. */
  locals: readonly string[];
  /** Whether the file only hands them to those that import it. */
  isPassedOn: boolean;
}

/** What a language may ask of the resolver, which imports the languages. */
export interface Lookup {
  value(expression: Expression): Expression;
  callee(call: Of<'call'>): Expression | undefined;
}

export interface Language {
  extensions: readonly string[];
  /** The tree-sitter grammar to load before `read`. Data has none. */
  grammar?: string;
  /** A cheap test that spares parsing the files that register no tool. */
  mayRegister?(text: string, file: string): boolean;
  /** Whether a framework loads this file by a mark in it, with no import. */
  isScanned?(text: string): boolean;
  /** Whether a function that is passed to its SDKs becomes a tool, by its own name and doc. */
  makesToolsOfFunctions?: boolean;
  /** Fills in the module. False where the grammar is not loaded. */
  read(module: Module): boolean;
  /** The inside of a double-quoted literal that holds any text, where `escape` does not give it. */
  escape?(text: string): string | undefined;
  /** Finds, without parsing, what a file imports. */
  links?: (text: string, file: string) => Link[];
  /** The files that may hold `name`, which `file` takes from the module `from`. */
  resolve?: (wanted: { from: string; file: string; name: string }, tree: FileTree) => readonly string[];
  /** `server` is the module that makes the server. */
  docs?(server: Module): Docs;
  /** The name of the tool that a function becomes. */
  toolName?(functionName: string): string;
  /** Whether its SDKs fill in an input of a function, and not the model. */
  isInjected?(input: Input, signature: Signature, lookup: Lookup): boolean;
}

export function readWith(grammar: string, rules: LoweringRules): Pick<Language, 'grammar' | 'read'> {
  return {
    grammar,
    read(module) {
      const parsed = parse(grammar, module.file, module.text);
      if (!parsed) return false;
      module.errors = parsed.errors;
      module.body = [new Lowering(module, { ...COMMON_RULES, ...rules }).lower(parsed.root)];
      return true;
    },
  };
}
