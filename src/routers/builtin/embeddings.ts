import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Encoder } from './encoder';

const MAX_EMBEDDINGS = 16_000;

/** Embeddings by text, each computed once. */
export class Embeddings {
  private readonly recent = new LRUCache<string, Float32Array>({ max: MAX_EMBEDDINGS });

  constructor(private readonly encode: Encoder) {}

  async of(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    for (const text of texts) vectors.push(this.recent.get(text) ?? (await this.compute(text, signal)));
    return vectors;
  }

  private async compute(text: string, signal?: AbortSignal): Promise<Float32Array> {
    // The encoder blocks the thread, so let a keystroke or a cancellation in first.
    await setImmediate();
    signal?.throwIfAborted();
    const vector = this.recent.get(text) ?? (await this.encode(text));
    this.recent.set(text, vector);
    return vector;
  }
}
