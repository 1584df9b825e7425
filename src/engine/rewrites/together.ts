import { isOffered, type TestedRewrite } from '../../core/rewrites/verdict';
import type { RewriteContext } from './context';
import { conclude, evidenceFor, type Results } from './conclude';
import { confirm } from './confirm';
import { joinEdits, subjectOf, withEdits } from './edits';
import type { Finalist } from './search';

/** The same confirming queries on the final menu. The weaker of the two results stands, so this is no second chance. */
async function reconfirmed(entry: Finalist, last: Finalist, context: RewriteContext): Promise<Finalist> {
  const first = entry.results.confirmation?.comparison;
  if (entry === last || !entry.unseen || !first) return entry;
  context.onProgress?.('Testing the rewrites together');
  const confirmation = await confirm(entry.unseen, entry.before.menu, last.after.menu, context);
  if (confirmation.comparison) confirmation.comparison.p = Math.max(confirmation.comparison.p, first.p);
  return { ...entry, results: { ...entry.results, confirmation } };
}

/** A later rewrite can undo what an earlier one gained on unseen requests. The last goes until all of them hold. */
export async function testTogether(
  entries: readonly Finalist[],
  context: RewriteContext,
  alpha: number,
): Promise<{ held: Finalist[]; dropped: Finalist[]; failure?: string }> {
  const last = entries.at(-1);
  if (!last) return { held: [], dropped: [] };
  const held: Finalist[] = [];
  for (const entry of entries) held.push(await reconfirmed(entry, last, context));
  const failure = held.find(({ results }) => results.confirmation?.failure)?.results.confirmation?.failure;
  const undone = held.find(({ results }) => !isOffered(conclude(results, context, alpha)));
  if (!undone) return { held, dropped: [], failure };
  const rest = await testTogether(entries.slice(0, -1), context, alpha);
  const clash = `With it in place, the rewrite for ${undone.confusion.expected} is no longer shown to hold.`;
  return {
    held: rest.held,
    dropped: [...rest.dropped, { ...last, clash }],
    failure: failure ?? rest.failure,
  };
}

/** Groups rewrites that touch the same text, so that each text has one version before and one after. */
export function joinOverlapping(entries: readonly Finalist[]): Finalist[][] {
  let groups: Finalist[][] = [];
  for (const entry of entries) {
    const texts = new Set(entry.edits.map(subjectOf));
    const overlaps = (group: Finalist[]): boolean =>
      group.some(({ edits }) => edits.some((edit) => texts.has(subjectOf(edit))));
    const joined = new Set([...groups.filter(overlaps).flat(), entry]);
    groups = [...groups.filter((group) => !overlaps(group)), entries.filter((one) => joined.has(one))];
  }
  return groups;
}

/** A group has a comparison for each of its pairs, so each must say which it is for. */
function resultsOf({ results, confusion: pair }: Finalist): Results {
  const { confirmation } = results;
  if (!confirmation?.comparison) return results;
  return { ...results, confirmation: { ...confirmation, comparison: { ...confirmation.comparison, pair } } };
}

/** A group as one rewrite, which is `verified` only if every part is. */
export async function presented(
  group: readonly Finalist[],
  context: RewriteContext,
  runAlpha: number,
): Promise<TestedRewrite> {
  const [first] = group;
  if (!first) throw new Error('A group of rewrites is never empty.');
  const alpha = first.alpha ?? runAlpha;
  const all = group.map(resultsOf);
  const weakest = all.find((results) => conclude(results, context, alpha).verdict !== 'verified');
  const joined = (key: 'fixed' | 'closeCalls' | 'tolerated' | 'shaken'): string[] =>
    all.flatMap((results) => results[key] ?? []);
  const results = {
    ...(weakest ?? first.results),
    fixed: [...new Set(joined('fixed'))],
    closeCalls: first.results.closeCalls && joined('closeCalls'),
    tolerated: joined('tolerated'),
    shaken: joined('shaken'),
  };
  const edits = joinEdits(group.flatMap((entry) => entry.edits));
  const { menu } = first.before;
  return {
    confusions: group.map(({ confusion }) => confusion),
    edits,
    ...conclude(results, context, alpha),
    ...(first.clash !== undefined && {
      verdict: 'rejected',
      reason: `${first.clash} Measured with ${context.router.title}.`,
    }),
    evidence: await evidenceFor(all, alpha, [menu, withEdits(menu, edits)], context),
  };
}
