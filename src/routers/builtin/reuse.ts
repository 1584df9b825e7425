import type { Menu } from '../../core/menu/menu';
import type { Ranking } from '../../core/outcomes/routing';
import { haveSameItems } from '../../core/util/lists';
import type { Predictor } from '../predictor';

/**
 * Ranks only the new queries for as long as the menu stays the same. The scorers cache by the whole list of
 * queries, which suits typing in a description but would rank a suite afresh for each keystroke in it.
 */
export function reusingRankings(predictor: Predictor): Predictor {
  let last: { menu: Menu; queries: readonly string[]; rankings: readonly Ranking[] } | undefined;
  return {
    name: predictor.name,
    async rank(menu, queries, signal) {
      signal?.throwIfAborted();
      const before = last;
      if (!before || !haveSameItems(before.menu, menu)) {
        const rankings = queries.length > 0 ? await predictor.rank(menu, queries, signal) : [];
        last = { menu, queries, rankings };
        return rankings;
      }
      const known = new Map(before.queries.map((query, index) => [query, before.rankings[index]]));
      const missing = queries.filter((query) => !known.has(query));
      const fresh = missing.length > 0 ? await predictor.rank(menu, missing, signal) : [];
      let next = 0;
      const rankings = queries.flatMap(
        (query) => (known.has(query) ? known.get(query) : fresh[next++]) ?? [],
      );
      // One request that is tried must not displace a suite.
      if (queries.length > 1) last = { menu, queries, rankings };
      return rankings;
    },
  };
}
