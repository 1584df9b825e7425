import { isInside } from '../../files/workspace';
import { languageOf } from '../languages';
import type { Library } from '../reading/library';

export interface SourceScope {
  /** The server's package folder, relative to the root; `''` is the root. */
  folder: string;
  /** Files that the server's command names. They may be build output, in `node_modules` or outside the root. */
  entryFiles: readonly string[];
}

const TEST_OR_DOC =
  /(^|\/)(tests?|__\w+__|spec|e2e|evals?|fixtures?|testdata|mocks?|snapshots?|docs?|\.routelens|[\w.]+\.Tests?)\/|[._-](test|spec|snap)\.\w+$|(^|\/)test_[^/]*$|Tests?\.(cs|java)$|\.d\.[cm]?ts$/;
const BUILD_OUTPUT =
  /(^|\/)(dist|build|out|target|obj|coverage|\.next)\/|\.(min|bundle|generated|gen|g)\.\w+$/;
const STARTS_SERVER = /\b(new (Mcp)?Server|FastMCP|MCPServer)\(/;
const MAX_REACHED_FILES = 2000;

/** Other people's code, which is never edited. */
export function isForeign(file: string): boolean {
  return /^\.\.\/|^\/|^[A-Za-z]:|(^|\/)(node_modules|site-packages)\//.test(file);
}

/** Remembers which files pass a test of their text, and reads again only those that change. */
class FileFilter {
  private listing: readonly string[] = [];
  private listed = new Set<string>();
  private readonly hits = new Set<string>();
  private readonly changed = new Set<string>();

  constructor(
    private readonly library: Library,
    private readonly test: (text: string, file: string) => boolean,
  ) {}

  invalidate(file: string): void {
    if (this.listed.has(file)) this.changed.add(file);
  }

  among(listing: readonly string[]): string[] {
    if (listing !== this.listing) {
      for (const file of listing) if (!this.listed.has(file)) this.changed.add(file);
      this.listing = listing;
      this.listed = new Set(listing);
    }
    for (const file of this.changed) {
      const text = this.library.text(file);
      if (text !== undefined && this.test(text, file)) this.hits.add(file);
      else this.hits.delete(file);
    }
    this.changed.clear();
    return [...this.hits].filter((file) => this.listed.has(file)).sort();
  }
}

/** Sorts the files of one server into its source and the copies of it. */
export class Survey {
  private listing: readonly string[] | undefined;
  private listed = new Set<string>();
  private sources: string[] = [];
  private readonly imports = new Map<string, string[]>();
  private readonly registering: FileFilter;
  private search: { key: string; filter: FileFilter } | undefined;
  private reachedFiles: Set<string> | undefined;

  constructor(
    private readonly library: Library,
    readonly scope: SourceScope,
  ) {
    this.registering = new FileFilter(
      library,
      (text, file) => languageOf(file)?.mayRegister(text, file) ?? false,
    );
  }

  invalidate(file: string): void {
    this.registering.invalidate(file);
    this.search?.filter.invalidate(file);
    const before = this.imports.get(file);
    this.imports.delete(file);
    if (before && before.join() !== this.importsOf(file).join()) this.reachedFiles = undefined;
  }

  /** The entry files and all that they import. */
  reached(): ReadonlySet<string> {
    if (this.reachedFiles) return this.reachedFiles;
    const reached = new Set(this.scope.entryFiles.filter((file) => languageOf(file)));
    for (const file of reached) {
      if (reached.size < MAX_REACHED_FILES)
        for (const imported of this.importsOf(file)) reached.add(imported);
    }
    return (this.reachedFiles = reached);
  }

  /** Source files that may register a tool. */
  registeringSources(): string[] {
    const reached = [...this.reached()].filter((file) => this.isEntrySource(file));
    return this.withEntries(this.registering.among(this.sourceFiles()), reached);
  }

  /** Source files that hold one of these phrases. */
  sourcesWith(phrases: readonly string[]): string[] {
    const key = phrases.join('\n');
    if (this.search?.key !== key) {
      const pattern = new RegExp(
        phrases.map((phrase) => phrase.replace(/[^\p{L}\p{N} ]/gu, '.')).join('|'),
        'u',
      );
      this.search = { key, filter: new FileFilter(this.library, (text) => pattern.test(text)) };
    }
    return this.search.filter.among(this.sourceFiles());
  }

  /** What the command really runs, where that is not the source. */
  copies(): string[] {
    return [...this.reached()].filter((file) => this.isBuilt(file));
  }

  /** Whether a file is a server of its own, beside the one that the command starts. */
  isOtherServer(file: string, text: string): boolean {
    const entries = this.scope.entryFiles.filter((entry) => languageOf(entry) && !this.isBuilt(entry));
    return entries.length > 0 && !this.reached().has(file) && STARTS_SERVER.test(text);
  }

  private withEntries(files: string[], reached: readonly string[]): string[] {
    return [...new Set([...files, ...reached])];
  }

  /** An entry's file that the listing leaves out for its place, though it is written by hand. */
  private isEntrySource(file: string): boolean {
    const isListed = isInside(file, this.scope.folder) && !TEST_OR_DOC.test(this.withinFolder(file));
    return !this.isBuilt(file) && (!isListed || this.scope.entryFiles.includes(file));
  }

  private isBuilt(file: string): boolean {
    this.sourceFiles();
    if (!this.listed.has(file) || BUILD_OUTPUT.test(this.withinFolder(file))) return true;
    if (!/\.[cm]?js$/.test(file)) return false;
    const twin = file.replace(/js$/, 'ts');
    return this.listed.has(twin) || this.listed.has(twin.replace(/(^|\/)(lib|bin)\//, '$1src/'));
  }

  private withinFolder(file: string): string {
    return isInside(file, this.scope.folder) ? file.slice(this.scope.folder.length) : file;
  }

  private sourceFiles(): readonly string[] {
    const listing = this.library.workspace.list();
    if (listing !== this.listing) {
      if (this.listing) {
        this.imports.clear();
        this.reachedFiles = undefined;
      }
      this.listing = listing;
      this.listed = new Set(listing);
      this.sources = listing.filter(
        (file) =>
          isInside(file, this.scope.folder) &&
          languageOf(file) &&
          !TEST_OR_DOC.test(this.withinFolder(file)) &&
          !this.isBuilt(file),
      );
    }
    return this.sources;
  }

  private importsOf(file: string): string[] {
    let files = this.imports.get(file);
    if (!files) {
      const language = languageOf(file);
      const matches = language?.importPattern
        ? [...(this.library.text(file) ?? '').matchAll(language.importPattern)]
        : [];
      files = matches.flatMap((match) => language?.resolve?.(match[1] ?? '', file, this.library) ?? []);
      this.imports.set(file, files);
    }
    return files;
  }
}
