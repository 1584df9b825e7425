import { LineIndex, type Location } from '../../core/text/text';
import type { Workspace } from '../../files/workspace';
import { isData, languageOf } from '../languages';
import type { Declaration } from './declaration';
import { contentsOf, type Contents } from './declarations';
import { presentModule, presentPlace, type Module, type ModuleSpan } from './expression';
import { FileTree } from './fileTree';
import { movedSpans } from './movedSpans';
import { Resolver, type Modules } from './resolver';
import { retype, retyped } from './retyping';
import { loadGrammar } from './parser';

/** Larger files are generated, and would take seconds to parse. */
const MAX_CHARACTERS = 4_000_000;

/** What one file declares. It lasts until that file changes, or one that it takes a constant from. */
export interface FileDeclarations extends Contents {
  module: Module;
  resolver: Resolver;
}

interface CachedFile {
  /** The file's text now. Half-typed code leaves `module` behind it. */
  text: string | undefined;
  module: Module | undefined;
  outdated?: boolean;
  locate?: (place: ModuleSpan) => Location;
}

export function parseModule(file: string, text: string): Module | undefined {
  const language = languageOf(file);
  if (!language || text.length > MAX_CHARACTERS) return undefined;
  const module: Module = {
    file,
    text,
    errors: [],
    conditions: [],
    body: [],
    definitions: new Map(),
    imports: new Map(),
    wildcards: [],
  };
  try {
    return language.read(module) ? module : undefined;
  } catch (error) {
    // Nested past what a parser's stack holds.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function readModule(module: Module, modules: Modules): FileDeclarations {
  const resolver = new Resolver(modules);
  return { module, ...contentsOf(module, resolver), resolver };
}

/** The parsed files of a workspace. */
export class Library implements Modules {
  readonly tree: FileTree;
  private readonly entries = new Map<string, CachedFile>();
  private readonly readings = new Map<string, FileDeclarations>();

  constructor(
    workspace: Workspace,
    private readonly assetsFolder: string,
  ) {
    this.tree = new FileTree(workspace);
  }

  invalidate(file: string): void {
    this.tree.invalidate(file);
    const entry = this.entries.get(file);
    if (entry) entry.outdated = true;
  }

  /** Loads these files' grammars, so it must come before `module` or `reading` of them. */
  async readAll(files: readonly string[]): Promise<FileDeclarations[]> {
    for (const grammar of new Set(files.map((file) => languageOf(file)?.grammar))) {
      if (grammar) await loadGrammar(grammar, this.assetsFolder);
    }
    return files.flatMap((file) => this.reading(file) ?? []);
  }

  module(file: string): Module | undefined {
    const known = this.entries.get(file);
    if (known && !known.outdated) return known.module;
    const text = this.tree.text(file);
    return known?.module && text !== undefined && this.catchUp(known.module, text)
      ? known.module
      : this.readWhole(file, text);
  }

  /** Reads whole the files that have been typed in, as an edit is planned on a module's own text and offsets. */
  settle(): void {
    for (const [file, { module }] of this.entries)
      if (module?.retyping) this.readWhole(file, this.tree.text(file));
  }

  reading(file: string): FileDeclarations | undefined {
    const module = this.module(file);
    if (!module) return undefined;
    const known = this.readings.get(file);
    // Asking whether it is current may retype it.
    if (known?.module === module && known.resolver.isCurrent()) return this.readings.get(file);
    const reading = readModule(module, this);
    this.readings.set(file, reading);
    return reading;
  }

  /** False while a syntax error keeps an earlier reading of the file in use. */
  isCurrent(module: Module): boolean {
    const entry = this.entries.get(module.file);
    const now = presentModule(module);
    return entry?.module !== undefined && presentModule(entry.module) === now && entry.text === now.text;
  }

  /** Where a place stands in the file's present text. */
  locate(written: ModuleSpan): Location {
    const place = presentPlace(written);
    const { module } = place;
    const entry = this.entries.get(module.file);
    const locator = (): ((span: ModuleSpan) => Location) => {
      const text = entry?.text ?? module.text;
      const lines = new LineIndex(module.file, text);
      const move = movedSpans(module.text, text);
      return (span) => lines.locate(move(span));
    };
    return (
      entry?.module && presentModule(entry.module) === module ? (entry.locate ??= locator()) : locator()
    )(place);
  }

  /** Brings a module and its readings up to the text. False where that takes a whole reading. */
  private catchUp(module: Module, text: string): boolean {
    const { file, errors } = module;
    if (text === presentModule(module).text) {
      this.entries.set(file, { text, module });
      return true;
    }
    if (errors.length > 0 || isData(file)) return false;
    const users = [...this.readings.values()].filter(
      (reading) => reading.module === module || reading.resolver.visited.get(file) === module,
    );
    const retyping = retype(module, text, users);
    if (!retyping) return false;
    this.entries.set(file, { text, module });
    for (const reading of users) {
      const declarations = retyped(reading.declarations, retyping, reading.resolver);
      if (declarations !== reading.declarations)
        this.readings.set(reading.module.file, { ...reading, declarations });
    }
    return true;
  }

  private readWhole(file: string, text: string | undefined): Module | undefined {
    const known = this.entries.get(file);
    const fresh = text === undefined ? undefined : parseModule(file, text);
    if (!fresh && !known && text !== undefined) return undefined;
    const module = fresh && known?.module && this.isHalfTyped(fresh, known.module) ? known.module : fresh;
    this.entries.set(file, { text, module });
    return module;
  }

  /** Whether new syntax errors have swallowed a text, or stand on a line of one. */
  private isHalfTyped(fresh: Module, last: Module): boolean {
    if (fresh.errors.length <= last.errors.length) return false;
    const { declarations } = readModule(fresh, this);
    const before = this.readings.get(last.file)?.declarations ?? readModule(last, this).declarations;
    const named = (all: readonly Declaration[]): number =>
      all.filter(({ name }) => name !== undefined).length;
    if (declarations.length < before.length || named(declarations) < named(before)) return true;
    return fresh.errors.some((error) => {
      const start = fresh.text.lastIndexOf('\n', error.start - 1);
      const end = fresh.text.indexOf('\n', error.end) >>> 0;
      return declarations.some(
        ({ description }) =>
          description?.module === fresh && description.start < end && description.end > start,
      );
    });
  }
}
