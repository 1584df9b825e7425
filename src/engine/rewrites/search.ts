import { faultOfEdits } from '../../core/checks/edits';
import { confusedPairs, confusionKey, type ConfusedPair } from '../../core/confusions';
import { withDescriptions, type Menu } from '../../core/menu';
import { hasPassed, type Outcome } from '../../core/outcome';
import type { DescriptionEdit } from '../../core/site';
import { effectOf, isOffered, type Effect, type Rewrite } from '../../core/verdict';
import { count, listOf } from '../../core/words';
import type { Router } from '../../routers/router';
import { runTrial, type Trial } from '../trial';

/** A menu, and how a trial went on it: what a rewrite has to beat. */
export interface Standing {
  menu: Menu;
  outcomes: readonly Outcome[];
}

export interface Bench {
  trial: Trial;
  router: Router;
  /** Whether the edits can be written into source. Those that can are preferred. */
  canWrite: (edits: readonly DescriptionEdit[]) => Promise<boolean>;
  signal?: AbortSignal;
}

export function withEdits(menu: Menu, edits: readonly DescriptionEdit[]): Menu {
  return withDescriptions(menu, new Map(edits.map(({ tool, after }) => [tool, after])));
}

function conclude({ fixed, broke, escalated }: Effect, router: Router): Pick<Rewrite, 'verdict' | 'reason'> {
  const by = `Predicted by ${router.title}.`;
  if (broke.length > 0) return { verdict: 'rejected', reason: `It breaks ${listOf(broke, 'and')}. ${by}` };
  if (escalated.length > 0) {
    return {
      verdict: 'rejected',
      reason: `It sends ${listOf(escalated, 'and')} to a more harmful tool. ${by}`,
    };
  }
  if (fixed.length === 0)
    return { verdict: 'inconclusive', reason: `It fixes none of the missed requests. ${by}` };
  return { verdict: 'passes', reason: `It fixes ${count(fixed.length, 'intent')} and breaks none. ${by}` };
}

/** Re-runs the whole trial with the edits in place. */
export async function testRewrite(
  { edits, confusions }: Pick<Rewrite, 'edits' | 'confusions'>,
  standing: Standing,
  { trial, router, signal }: Bench,
): Promise<Rewrite> {
  const effect = effectOf(
    standing.outcomes,
    await runTrial(trial, withEdits(standing.menu, edits), router, signal),
  );
  const reason = faultOfEdits(edits, standing.menu);
  if (reason) return { confusions, edits, ...effect, verdict: 'rejected', reason };
  return { confusions, edits, ...effect, ...conclude(effect, router) };
}

/** Tests every candidate for one pair, and returns them best first. */
export async function rewritesFor(pair: ConfusedPair, standing: Standing, bench: Bench): Promise<Rewrite[]> {
  const confusion = { expected: pair.expected, picked: pair.picked };
  const queries = (outcomes: readonly Outcome[]): string[] => outcomes.map(({ intent }) => intent.query);
  // Its lexicon takes a quarter of a second to load, which a plain scan should not pay.
  const { keyTermCandidates } = await import('./keyTermCandidates');
  const candidates = keyTermCandidates({
    menu: standing.menu,
    confusion,
    missed: queries(pair.outcomes),
    keep: queries(standing.outcomes.filter((outcome) => hasPassed(outcome) && outcome.pick === pair.picked)),
  });
  const missed = new Set(pair.outcomes.map(({ intent }) => intent.id));
  const tested: { rewrite: Rewrite; merit: number[] }[] = [];
  for (const edits of candidates) {
    const rewrite = await testRewrite({ edits, confusions: [confusion] }, standing, bench);
    const mended = rewrite.fixed.filter((id) => missed.has(id)).length;
    // Luck on another pair's requests is no cure for this one.
    if (mended === 0 && isOffered(rewrite)) continue;
    const isWritable = isOffered(rewrite) && (await bench.canWrite(edits));
    tested.push({
      rewrite,
      merit: [Number(isOffered(rewrite)), Number(isWritable), mended, -rewrite.broke.length],
    });
  }
  const firstDifference = (a: number[], b: number[]): number =>
    a.map((value, index) => (b[index] ?? 0) - value).find((difference) => difference !== 0) ?? 0;
  return tested.sort((a, b) => firstDifference(a.merit, b.merit)).map(({ rewrite }) => rewrite);
}

/** Joins rewrites that touch the same tool, so that each tool has one text before and one after. */
function joinOverlapping(accepted: readonly Rewrite[], next: Rewrite, router: Router): Rewrite[] {
  const overlaps = (rewrite: Rewrite): boolean =>
    rewrite.edits.some(({ tool }) => next.edits.some((edit) => edit.tool === tool));
  const parts = [...accepted.filter(overlaps), next];
  const edits = new Map<string, DescriptionEdit>();
  for (const edit of parts.flatMap((part) => part.edits)) {
    edits.set(edit.tool, { ...edit, before: edits.get(edit.tool)?.before ?? edit.before });
  }
  const effect = { fixed: parts.flatMap(({ fixed }) => fixed), broke: [], escalated: [] };
  const confusions = parts.flatMap((part) => part.confusions);
  const joined = { confusions, edits: [...edits.values()], ...effect, ...conclude(effect, router) };
  return [...accepted.filter((rewrite) => !overlaps(rewrite)), joined];
}

export interface RepairOptions {
  mostPairs?: number;
  /** Builds only on rewrites that can be written, so that what is written is exactly what was tested. */
  mustWrite: boolean;
}

export interface Repair {
  /** Those that hold, then the best try for each pair that none mends. */
  rewrites: Rewrite[];
  /** With every rewrite that holds in place. */
  after: Standing;
  /** Rewrites that hold but were left out for `mustWrite`. */
  unwritable: Rewrite[];
}

/** Mends pair after pair. Each rewrite is tested on top of those before it, so together they are tested too. */
export async function repair(
  start: Standing,
  bench: Bench,
  { mostPairs, mustWrite }: RepairOptions,
): Promise<Repair> {
  let standing = start;
  let accepted: Rewrite[] = [];
  const unwritable: Rewrite[] = [];
  const refused = new Map<string, Rewrite>();
  for (const key of confusedPairs(start.outcomes).slice(0, mostPairs).map(confusionKey)) {
    const pair = confusedPairs(standing.outcomes).find((candidate) => confusionKey(candidate) === key);
    const [best] = pair ? await rewritesFor(pair, standing, bench) : [];
    if (!best) continue;
    if (!isOffered(best)) {
      refused.set(key, best);
    } else if (mustWrite && !(await bench.canWrite(best.edits))) {
      unwritable.push(best);
    } else {
      accepted = joinOverlapping(accepted, best, bench.router);
      const menu = withEdits(standing.menu, best.edits);
      standing = { menu, outcomes: await runTrial(bench.trial, menu, bench.router, bench.signal) };
    }
  }
  const stillOpen = confusedPairs(standing.outcomes).flatMap((pair) => refused.get(confusionKey(pair)) ?? []);
  return { rewrites: [...accepted, ...stillOpen], after: standing, unwritable };
}
