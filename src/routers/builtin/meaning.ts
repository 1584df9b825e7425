import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Embeddings } from './embeddings';
import { DIMENSIONS } from './encoder';
import type { Profile } from './profile';

/** The share of the score that comes from the closest sentence; the rest comes from the tool as a whole. */
const CLOSEST_SHARE = 0.5;
const OPENING_WEIGHT = 2;
const MAX_CACHED_BYTES = 32 * 2 ** 20;

/** One list of queries, with its similarity to the texts and tools that it has met. */
interface QueryList {
  id: number;
  vectors: Float32Array[];
  byProfile: WeakMap<Profile, Float32Array>;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < DIMENSIONS; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

function passagesOf({ name, claims: [opening = '', ...rest] }: Profile): string[] {
  return [`${name}. ${opening}`, ...rest];
}

/** Compares what queries and tools mean, sentence by sentence. */
export class MeaningScorer {
  private listCount = 0;
  private readonly lists = new LRUCache<string, QueryList>({ max: 8 });
  private readonly similarities = new LRUCache<string, Float32Array>({
    max: 20_000,
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: (column, key) => column.byteLength + key.length,
  });

  constructor(private readonly embeddings: Embeddings) {}

  /** One column for each tool, with one score for each query. */
  async columns(
    profiles: readonly Profile[],
    queries: readonly string[],
    signal?: AbortSignal,
  ): Promise<Float32Array[]> {
    const key = JSON.stringify(queries);
    const list = this.lists.get(key) ?? {
      id: this.listCount++,
      vectors: await this.embeddings.of(queries, signal),
      byProfile: new WeakMap<Profile, Float32Array>(),
    };
    this.lists.set(key, list);
    const columns: Float32Array[] = [];
    for (const profile of profiles) {
      const column = list.byProfile.get(profile) ?? (await this.score(profile, list, signal));
      list.byProfile.set(profile, column);
      columns.push(column);
    }
    return columns;
  }

  private async score(profile: Profile, list: QueryList, signal?: AbortSignal): Promise<Float32Array> {
    await setImmediate();
    signal?.throwIfAborted();
    const passages = passagesOf(profile);
    const texts = [...passages, ...profile.refusals];
    const vectors = await this.embeddings.of(texts, signal);
    const columns = vectors.map((vector, i) => this.similarity(texts[i] ?? '', vector, list));
    const refusals = columns.splice(passages.length);
    const weight = (passage: number): number => (passage === 0 ? OPENING_WEIGHT : 1);
    const whole = new Float32Array(DIMENSIONS).map((_, i) =>
      passages.reduce((sum, _text, passage) => sum + weight(passage) * (vectors[passage]?.[i] ?? 0), 0),
    );
    const wholeLength = Math.sqrt(dot(whole, whole));

    return new Float32Array(list.vectors.length).map((_, query) => {
      let closest = -1;
      let sum = 0;
      columns.forEach((column, passage) => {
        closest = Math.max(closest, column[query] ?? 0);
        sum += weight(passage) * (column[query] ?? 0);
      });
      // A fence counts against a tool as far as the query is closer to it than to any claim.
      const refused = refusals.reduce((most, column) => Math.max(most, column[query] ?? 0), closest);
      return CLOSEST_SHARE * closest + ((1 - CLOSEST_SHARE) * sum) / wholeLength - (refused - closest);
    });
  }

  private similarity(text: string, vector: Float32Array, list: QueryList): Float32Array {
    const key = `${list.id} ${text}`;
    const column =
      this.similarities.get(key) ?? Float32Array.from(list.vectors, (query) => dot(query, vector));
    this.similarities.set(key, column);
    return column;
  }
}
