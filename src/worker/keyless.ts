import { confusionKey, type Confusion } from '../core/confusions';
import { isOffered, type Rewrite } from '../core/verdict';
import { rewritesFor } from '../engine/rewrites/search';
import { benchOf } from '../engine/rewrites/write';
import { scan, type Scan } from '../engine/scan';
import type { Analysis } from './subject';

/** The editor asks again at every move of the cursor. */
const searches = new WeakMap<Analysis, Map<string, Promise<Rewrite[]>>>();

/** The subject by the predictor alone: a keyless rewrite is never compared with a measurement. */
export async function predictionOf(
  { scan: shown, measuring }: Analysis,
  signal?: AbortSignal,
): Promise<Scan | undefined> {
  if (!shown || !measuring) return shown;
  return scan({ menu: shown.menu, suite: shown.suite, router: measuring.predicting, signal });
}

async function search(analysis: Analysis, key: string, signal: AbortSignal): Promise<Rewrite[]> {
  const predicted = await predictionOf(analysis, signal);
  const pair = predicted?.pairs.find((candidate) => confusionKey(candidate) === key);
  if (!predicted || !pair) return [];
  const { statusQuo, bench } = benchOf(analysis.subject.home.project, predicted, signal);
  const best = new Map<string, Rewrite>();
  const holding = (await rewritesFor(pair, statusQuo, bench)).filter(isOffered);
  for (const rewrite of holding) {
    const tools = JSON.stringify(rewrite.edits.map(({ tool }) => tool).sort());
    if (!best.has(tools) && (await bench.canWrite(rewrite.edits))) best.set(tools, rewrite);
  }
  // Where none can be written, the best is still worth copying.
  if (best.size === 0) return holding.slice(0, 1);
  const offers = [...best.values()];
  const byOneEdit = Math.max(0, ...offers.map(({ edits, fixed }) => (edits.length === 1 ? fixed.length : 0)));
  return offers.filter(({ edits, fixed }) => edits.length === 1 || fixed.length > byOneEdit);
}

/** The best rewrite that holds for the loser and for the rival, and one for both where that fixes more. */
export function offersFor(analysis: Analysis, confusion: Confusion, signal: AbortSignal): Promise<Rewrite[]> {
  const known = searches.get(analysis) ?? new Map<string, Promise<Rewrite[]>>();
  const key = confusionKey(confusion);
  const offers = known.get(key) ?? search(analysis, key, signal);
  searches.set(analysis, known.set(key, offers));
  return offers;
}
