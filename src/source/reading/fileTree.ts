import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/errors';
import { folderOf, type Workspace } from '../../files/workspace';

const DEFINITION = /\b(\w+)\s*(?::[^=\n]+| string)?=[^=]|\b(?:func|type|class|struct|fn|enum)\s+(\w+)/g;

/** What a language may ask in order to follow an import, without any parsing. */
export class FileTree {
  private index:
    | { listing: readonly string[]; byFolder: Map<string, string[]>; byName: Map<string, string[]> }
    | undefined;
  private readonly defined = new Map<string, Set<string | undefined>>();

  constructor(readonly workspace: Workspace) {}

  invalidate(file: string): void {
    this.defined.delete(file);
  }

  /** Undefined also for a file that cannot be read: one such file must not end a search. */
  text(file: string): string | undefined {
    try {
      return this.workspace.read(file);
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }

  isFile(file: string): boolean {
    return (
      this.workspace.exists(file) &&
      !fs.statSync(this.workspace.absolute(file), { throwIfNoEntry: false })?.isDirectory()
    );
  }

  inFolder(folder: string): readonly string[] {
    return this.indexed().byFolder.get(folder) ?? [];
  }

  /** The files whose paths end so, the nearest to `origin` first. */
  endingIn(ending: string, origin: string): string[] {
    const distance = (file: string): number => path.posix.relative(origin, file).split('/').length;
    const named = this.indexed().byName.get(path.posix.basename(ending)) ?? [];
    return named
      .filter((file) => `/${file}`.endsWith(`/${ending}`))
      .sort((a, b) => distance(a) - distance(b));
  }

  mayDefine(file: string, name: string): boolean {
    const names =
      this.defined.get(file) ??
      new Set([...(this.text(file) ?? '').matchAll(DEFINITION)].map((match) => match[1] ?? match[2]));
    this.defined.set(file, names);
    return names.has(name);
  }

  private indexed(): NonNullable<FileTree['index']> {
    const listing = this.workspace.list();
    if (this.index?.listing !== listing) {
      this.index = {
        listing,
        byFolder: groupBy(listing, folderOf),
        byName: groupBy(listing, (file) => path.posix.basename(file)),
      };
    }
    return this.index;
  }
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
