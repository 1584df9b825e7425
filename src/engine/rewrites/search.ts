import { confusionOf, ownerOf, type Confusion } from '../../core/outcomes/confusions';
import { harmedIn } from '../../core/rewrites/verdict';
import type { Intent } from '../../core/suite/suite';
import { count } from '../../core/text/words';
import { digest } from '../../core/util/digest';
import { propose, type Candidate, type Discard, type PairToFix } from './candidates';
import { isAboutArguments, keptBy } from './cases';
import { conclude, type Results } from './conclude';
import { confirm, drawQueries, UNSEEN, type Drawn } from './confirm';
import type { Before, RewriteContext } from './context';
import { withEdits } from './edits';
import { claimsOf, wrongFences } from './guards';
import { checkSuite, type SuiteCheck } from './harm';
import { screen } from './screen';

const MAX_ROUNDS = 2;
export const PRACTICE_QUERIES = 10;

/** The candidate that went furthest, with what its tests showed. */
export interface Finalist {
  confusion: Confusion;
  edits: Candidate;
  results: Results;
  before: Before;
  after: Before;
  /** The queries that it was confirmed on. */
  unseen?: Drawn;
  /** The level that it was refused at, where that is not the run's. */
  alpha?: number;
  /** Why it cannot go with the other rewrites. */
  clash?: string;
}

export interface Attempt {
  finalist?: Finalist;
  discards: Discard[];
  notes: (string | undefined)[];
  /** Why the work had to stop. */
  failure?: string;
}

/** Harm is likeliest to the pair's own intents, and finding it there saves the rest of the suite. */
async function harmOf(
  edits: Candidate,
  { pair, before }: PairToFix,
  context: RewriteContext,
): Promise<SuiteCheck> {
  const menu = withEdits(before.menu, edits);
  const own = before.outcomes.filter(({ intent }) => [pair.expected, pair.picked].includes(ownerOf(intent)));
  const near = await checkSuite({ ...before, outcomes: own }, menu, context);
  return harmedIn(near).length > 0 ? near : checkSuite(before, menu, context);
}

/** One pair's search with a language model. Nothing is chosen or written after the confirming queries are. */
export async function searchWithModel(task: PairToFix, context: RewriteContext): Promise<Attempt> {
  const { pair, before } = task;
  const confusion = confusionOf(pair);
  const attempt: Attempt = { discards: [], notes: [] };
  const tried = new Set<string>();
  /** Intents that an earlier candidate broke. */
  const fragile: Intent[] = [];
  let pool: Candidate[] = [];
  let practice: Intent[] | undefined;

  const isNew = (edits: Candidate): boolean => tried.size < tried.add(digest(edits)).size;
  const discard = (candidates: readonly Candidate[], reason: string): void => {
    for (const edits of candidates) attempt.discards.push({ edits, verdict: 'inconclusive', reason });
    pool = pool.filter((edits) => !candidates.includes(edits));
  };
  const draw = async ({ own, rival }: typeof UNSEEN, salt: string): Promise<Drawn> => {
    // A generated query comes with no arguments to check.
    if (isAboutArguments(pair)) return { intents: [] };
    const orders = [
      { tool: pair.expected, against: pair.picked, count: own },
      { tool: pair.picked, against: pair.expected, count: rival },
    ].filter((order) => order.count > 0);
    const drawn = await drawQueries(orders, { before, salt, seen: practice }, context);
    attempt.notes.push(drawn.note);
    return drawn;
  };

  for (let round = 0; round < MAX_ROUNDS && attempt.failure === undefined; round++) {
    context.onProgress?.('Writing candidates', confusion);
    const proposal = await propose(task, attempt.discards, context);
    attempt.discards.push(...proposal.discards.filter(({ edits }) => isNew(edits)));
    attempt.notes.push(proposal.note);
    attempt.failure = proposal.failure;
    pool.push(...proposal.candidates.filter(isNew));
    const unwritable: Candidate[] = [];
    for (const edits of pool) if (!(await context.canWrite(edits))) unwritable.push(edits);
    if (unwritable.length < pool.length)
      discard(unwritable, 'It changes text that is computed, or that cannot be edited here.');
    if (pool.length === 0 || attempt.failure !== undefined) continue;

    context.onProgress?.(`Screening ${count(pool.length, 'candidate')}`, confusion);
    practice ??= (await draw({ own: PRACTICE_QUERIES, rival: 0 }, 'practice')).intents;
    const missed = pair.outcomes.map(({ intent }) => intent);
    const kept = [...new Set([...fragile, ...keptBy(pair, before.outcomes).map(({ intent }) => intent)])];
    const orders = [...wrongFences(pair, before.menu), ...claimsOf(pair.picked, before.menu)];
    const screening = await screen(pool, { missed, kept, practice, orders }, before.menu, context);
    attempt.failure = screening.failure;
    if (attempt.failure !== undefined) break;
    pool = screening.ranked;
    if (!screening.isPromising)
      discard(
        pool,
        `It did no better than the old text in screening. Measured with ${context.router.title}.`,
      );
    const edits = pool.shift();
    if (!edits) continue;

    context.onProgress?.(`Checking ${count(before.outcomes.length, 'intent')} for harm`, confusion);
    const results = await harmOf(edits, task, context);
    attempt.finalist = { confusion, edits, results, before, after: results.after };
    attempt.failure = results.failure;
    const harmed = harmedIn(results);
    if (harmed.length === 0) break;
    fragile.push(...context.trial.intents.filter(({ id }) => harmed.includes(id)));
    attempt.discards.push({ edits, verdict: 'rejected', reason: conclude(results, context).reason });
  }

  const { finalist, failure } = attempt;
  if (finalist && failure === undefined && harmedIn(finalist.results).length === 0) {
    context.onProgress?.('Confirming on unseen requests', confusion);
    // Another text gets other queries, so that running again cannot fit a rewrite to them.
    finalist.unseen = await draw(UNSEEN, digest(finalist.edits));
    finalist.results.confirmation = await confirm(finalist.unseen, before.menu, finalist.after.menu, context);
    attempt.failure = finalist.results.confirmation.failure;
  }
  discard(
    pool,
    failure === undefined ? 'Another candidate did better in screening.' : 'It was not tested in full.',
  );
  return attempt;
}
