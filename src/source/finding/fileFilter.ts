import type { FileTree } from '../reading/fileTree';

/** Remembers which files pass a test of their text, and reads again only those that change. */
export class FileFilter {
  private listing: readonly string[] = [];
  private listed = new Set<string>();
  private readonly hits = new Set<string>();
  private readonly changed = new Set<string>();

  constructor(
    private readonly tree: FileTree,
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
      const text = this.tree.text(file);
      if (text !== undefined && this.test(text, file)) this.hits.add(file);
      else this.hits.delete(file);
    }
    this.changed.clear();
    return [...this.hits].filter((file) => this.listed.has(file)).sort();
  }
}
