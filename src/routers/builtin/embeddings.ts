import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { detached } from '../../core/util/memo';
import type { EmbeddingFile } from './embeddingFile';
import type { Encoder } from './encoder';
import type { SecondCore } from './secondCore';

/** 6 MB. Where the disk cannot be written, a suite of this size is still encoded only once. */
const MAX_EMBEDDINGS = 4000;

/** Embeddings by text: from memory, else from disk, else from the encoder. */
export class Embeddings {
  private readonly recent = new LRUCache<string, Float32Array>({ max: MAX_EMBEDDINGS });
  private coming: Partial<Record<'next' | 'afterwards', () => readonly string[]>> = {};

  constructor(
    private readonly encode: Encoder,
    private readonly file: EmbeddingFile,
    private readonly secondCore?: SecondCore,
  ) {}

  /** Tells which texts are about to be asked for, in order. They are looked at only once some text has to be encoded. */
  foresee(texts: () => readonly string[], when: 'next' | 'afterwards' = 'next'): void {
    this.coming[when] = texts;
  }

  async of(text: string, signal?: AbortSignal): Promise<Float32Array> {
    const known = this.recent.get(text);
    if (known) return known;
    const vector = this.file.get(text) ?? (await this.compute(text, signal));
    this.recent.set(detached(text), vector);
    return vector;
  }

  private async compute(text: string, signal?: AbortSignal): Promise<Float32Array> {
    // The encoder blocks the thread, so let a keystroke or a cancellation in first.
    await setImmediate();
    signal?.throwIfAborted();
    // Another call may have needed the same text meanwhile.
    const known = this.recent.get(text);
    if (known) return known;
    this.shareWork();
    const vector = await this.encode(text);
    this.file.set(text, vector);
    return vector;
  }

  private shareWork(): void {
    const { next, afterwards } = this.coming;
    this.coming = {};
    const isMissing = (text: string): boolean => !this.recent.has(text) && !this.file.get(text);
    if (next)
      this.secondCore?.offer(() => [...new Set([...next(), ...(afterwards?.() ?? [])])].filter(isMissing));
  }
}
