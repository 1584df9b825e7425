import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Embeddings } from './embeddings';
import { DIMENSIONS } from './encoder';
import { nameLiterals } from './literals';
import type { Profile } from './profile';
import { QueryCache } from './queryCache';
import { addScaled, dot, dots, raiseTo } from './vectors';

/** What each part of a tool adds to its meaning as a whole. */
const WEIGHTS = { name: 0.6, opening: 1, otherClaims: 0.8, arguments: 0.5 };
/** One sentence that fits a query decides, however long the rest is, less this much. */
const SENTENCE_DISCOUNT = 0.05;

/** To score so few takes less time than to let a keystroke in, or to remember the result. */
const FEW_QUERIES = 4;

/** One list of queries, with the scores of the tools that it has met. */
interface QueryList {
  id: number;
  vectors: Float32Array[];
  byProfile: WeakMap<Profile, Float32Array>;
}

/** A text's embedding, and its cosine with each query of a list. */
interface EmbeddedText {
  vector: Float32Array;
  cosines: Float32Array;
}

interface Passage {
  text: string;
  weight: number;
  isClaim: boolean;
}

function passagesOf({ name, claims, argumentNames }: Profile): Passage[] {
  const laterWeight = WEIGHTS.otherClaims / Math.sqrt(claims.length - 1);
  const signature = {
    text: `${name}: ${argumentNames.join(', ')}`,
    weight: WEIGHTS.arguments,
    isClaim: false,
  };
  return [
    { text: name, weight: WEIGHTS.name, isClaim: claims.length === 0 },
    ...claims.map((text, i) => ({ text, weight: i === 0 ? WEIGHTS.opening : laterWeight, isClaim: true })),
    ...(argumentNames.length > 0 ? [signature] : []),
  ];
}

function textsOf(profile: Profile): string[] {
  return [...passagesOf(profile).map(({ text }) => text), ...profile.refusals];
}

/** Compares what queries and tools mean, sentence by sentence. */
export class MeaningScorer {
  private listCount = 0;
  /** The length of the weighted sum of a tool's passages. */
  private readonly wholeLengths = new WeakMap<Profile, number>();
  private readonly lists = new QueryCache<QueryList>();
  /** Enough for the tools that are being edited. The others are cached whole. */
  private readonly comparisons = new LRUCache<string, EmbeddedText>({ max: 256 });

  constructor(private readonly embeddings: Embeddings) {}

  /** One column for each tool, with one score for each query. */
  async columns(
    profiles: readonly Profile[],
    queries: readonly string[],
    signal?: AbortSignal,
  ): Promise<Float32Array[]> {
    const known = this.lists.get(queries);
    this.embeddings.foresee(() => [
      ...(known ? [] : queries.map(nameLiterals)),
      ...profiles.filter((profile) => !this.wholeLengths.has(profile)).flatMap(textsOf),
    ]);
    const list = known ?? (await this.listOf(queries, signal));
    const columns: Float32Array[] = [];
    for (const profile of profiles) {
      const column = list.byProfile.get(profile) ?? (await this.score(profile, list, signal));
      list.byProfile.set(profile, column);
      columns.push(column);
    }
    return columns;
  }

  private async listOf(queries: readonly string[], signal?: AbortSignal): Promise<QueryList> {
    const list: QueryList = { id: this.listCount++, vectors: [], byProfile: new WeakMap() };
    for (const query of queries) list.vectors.push(await this.embeddings.of(nameLiterals(query), signal));
    return this.lists.set(queries, list);
  }

  private async score(profile: Profile, list: QueryList, signal?: AbortSignal): Promise<Float32Array> {
    if (list.vectors.length > FEW_QUERIES) await setImmediate();
    signal?.throwIfAborted();
    const knownLength = this.wholeLengths.get(profile);
    const whole = new Float32Array(knownLength === undefined ? DIMENSIONS : 0);
    const wholeProducts = new Float32Array(list.vectors.length);
    const closestClaim = new Float32Array(list.vectors.length).fill(-1);
    for (const { text, weight, isClaim } of passagesOf(profile)) {
      const { vector, cosines } = await this.compare(text, list, signal);
      addScaled(whole, vector, weight);
      addScaled(wholeProducts, cosines, weight);
      if (isClaim) raiseTo(closestClaim, cosines);
    }
    const closestOfAll = closestClaim.slice();
    for (const topic of profile.refusals)
      raiseTo(closestOfAll, (await this.compare(topic, list, signal)).cosines);

    const wholeLength = knownLength ?? Math.sqrt(dot(whole, whole));
    this.wholeLengths.set(profile, wholeLength);
    return closestClaim.map((closest, query) => {
      const fit = Math.max((wholeProducts[query] ?? 0) / wholeLength, closest - SENTENCE_DISCOUNT);
      // A fence counts against a tool as far as the query is closer to it than to any claim.
      return fit - ((closestOfAll[query] ?? 0) - closest);
    });
  }

  private async compare(text: string, list: QueryList, signal?: AbortSignal): Promise<EmbeddedText> {
    const key = list.vectors.length > FEW_QUERIES ? `${list.id} ${text}` : undefined;
    const known = key === undefined ? undefined : this.comparisons.get(key);
    if (known) return known;
    const vector = await this.embeddings.of(text, signal);
    const comparison = { vector, cosines: dots(list.vectors, vector) };
    if (key !== undefined) this.comparisons.set(key, comparison);
    return comparison;
  }
}
