import { LRUCache } from 'lru-cache';
import type { Profile } from './profile';
import { termsOf } from './words';

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.4;
const WEIGHTS = { name: 2, label: 2, claims: 1, parameters: 0.5 };
/** The score that counts as half a match. */
const HALF_MATCH = 5;

interface Terms {
  counts: Map<string, number>;
  length: number;
  /** Terms that the tool uses only to turn requests away. */
  refused: string[];
}

const termsByProfile = new WeakMap<Profile, Terms>();
const queryIndexes = new LRUCache<string, Map<string, number[]>>({ max: 8 });

function termsOfProfile(profile: Profile): Terms {
  const known = termsByProfile.get(profile);
  if (known) return known;
  const counts = new Map<string, number>();
  let length = 0;
  for (const field of ['name', 'label', 'claims', 'parameters'] as const) {
    for (const term of [profile[field]].flat().flatMap(termsOf)) {
      counts.set(term, (counts.get(term) ?? 0) + WEIGHTS[field]);
      length += WEIGHTS[field];
    }
  }
  const refused = [...new Set(profile.refusals.flatMap(termsOf))].filter((term) => !counts.has(term));
  const terms = { counts, length, refused };
  termsByProfile.set(profile, terms);
  return terms;
}

/** For each term, the queries that hold it. It is the queries that are indexed, as it is the menu that changes. */
function indexOf(queries: readonly string[]): Map<string, number[]> {
  const key = JSON.stringify(queries);
  const known = queryIndexes.get(key);
  if (known) return known;
  const index = new Map<string, number[]>();
  queries.forEach((query, position) => {
    for (const term of new Set(termsOf(query))) {
      const holders = index.get(term);
      if (holders) holders.push(position);
      else index.set(term, [position]);
    }
  });
  queryIndexes.set(key, index);
  return index;
}

/** BM25, squeezed to between -1 and 1: one column for each tool, with one score for each query. */
export function wordColumns(profiles: readonly Profile[], queries: readonly string[]): Float32Array[] {
  const index = indexOf(queries);
  const tools = profiles.map(termsOfProfile);
  const meanLength = tools.reduce((sum, tool) => sum + tool.length, 0) / tools.length || 1;
  const toolsWith = new Map<string, number>();
  for (const tool of tools) {
    for (const term of tool.counts.keys())
      if (index.has(term)) toolsWith.set(term, (toolsWith.get(term) ?? 0) + 1);
  }

  return tools.map((tool) => {
    const column = new Float32Array(queries.length);
    const add = (term: string, weight: number): void => {
      const holders = index.get(term);
      if (!holders) return;
      const score = weight * Math.log((tools.length + 1) / ((toolsWith.get(term) ?? 0) + 0.5));
      for (const query of holders) column[query] = (column[query] ?? 0) + score;
    };
    const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * tool.length) / meanLength);
    for (const [term, count] of tool.counts) add(term, (count * (SATURATION + 1)) / (count + damping));
    for (const term of tool.refused) add(term, -0.5);
    for (let query = 0; query < column.length; query++) {
      const score = column[query] ?? 0;
      column[query] = score / (Math.abs(score) + HALF_MATCH);
    }
    return column;
  });
}
