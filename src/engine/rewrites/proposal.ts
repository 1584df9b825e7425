import type { Menu } from '../../core/menu/menu';
import type { DescriptionEdit } from '../../core/menu/site';
import { isOffered } from '../../core/rewrites/verdict';
import { summarise } from '../../core/scoring/score';
import { casesIn } from './cases';
import { ALPHA, conclude, evidenceFor, untestedNote, type Results } from './conclude';
import { confirm, type Confirmation } from './confirm';
import type { Before, RewriteContext } from './context';
import { withEdits } from './edits';
import { riskOf } from './guards';
import { checkSuite, isHarmless } from './harm';
import { objectionTo } from './objections';
import { routeBefore } from './refusals';
import { resolvedBy, unseenFor, type Verification } from './verify';

/** One try on queries that the proposer never sees. */
export interface Holdout {
  /** Counts from 1, since the last rewrite that was verified. */
  number: number;
  /** Its router and its source of queries keep nothing. */
  context: Pick<RewriteContext, 'router' | 'queries'>;
  /** The sentence for a limit that has been reached. */
  limitReached: () => string | undefined;
}

const UNANSWERED = 'The model did not answer the unseen requests. Test again.';
const UNWRITTEN =
  'The writer gave no unseen requests. Test again; if that stays so, "routelens fuzz" with the same model shows the user why.';

/** The levels of all tries add up to `ALPHA`, so that trying many texts makes a false `verified` no likelier. */
export function alphaOfTry(number: number): number {
  return ALPHA / (number * (number + 1));
}

async function confirmUnseen(
  edits: readonly DescriptionEdit[],
  before: Before,
  holdout: Holdout,
  open: RewriteContext,
): Promise<Confirmation> {
  const context = { ...open, ...holdout.context };
  context.onProgress?.('Confirming on unseen requests');
  const unseen = await unseenFor(edits, before, context, `try ${holdout.number}`);
  // To go on without them would let an outage pass a text that they reject.
  if (unseen.intents.length === 0) return { escalations: 0, failure: unseen.failure ?? UNWRITTEN };
  const confirmation = await confirm(unseen, before.menu, withEdits(before.menu, edits), context);
  // A provider's error may quote the query.
  const failure = confirmation.failure && (holdout.limitReached() ?? UNANSWERED);
  return { ...confirmation, failure };
}

/** Judges texts from a writer that can try again and again, such as a coding agent. */
export async function testProposal(
  old: Menu,
  edits: DescriptionEdit[],
  whole: RewriteContext,
  openHoldout?: () => Promise<Holdout>,
): Promise<Verification> {
  const { before, context, leftOut: notes } = await routeBefore(old, whole);
  const now = withEdits(old, edits);
  const objection = objectionTo(edits, 'writer', {
    old,
    menu: now,
    requests: whole.trial.intents.map(({ query }) => query),
    riskOf: (tool) => riskOf(tool, context),
    pairs: casesIn(before.outcomes),
  });
  context.onProgress?.('Checking the suite for harm');
  const check = objection === undefined ? await checkSuite(before, now, context) : undefined;
  const results: Results = check ?? { fixed: [], broke: [], escalated: [] };
  const holdout = check && isHarmless(check) ? await openHoldout?.() : undefined;
  const alpha = holdout ? alphaOfTry(holdout.number) : ALPHA;
  if (holdout) {
    results.confirmation = await confirmUnseen(edits, before, holdout, context);
    notes.push(
      `This was try ${holdout.number} on unseen requests, so "verified" takes p ≤ ${alpha.toPrecision(2)}. Each further try takes more.`,
    );
  }

  const conclusion = conclude(results, context, alpha);
  if (objection !== undefined) Object.assign(conclusion, { verdict: 'rejected', reason: objection });
  const failure = results.failure ?? results.confirmation?.failure;
  if (failure !== undefined && isOffered(conclusion)) conclusion.verdict = 'inconclusive';
  const untested = isOffered(conclusion) ? untestedNote(now, context) : undefined;
  const after = check?.after ?? before;
  const evidence = await evidenceFor([results], alpha, [old, now], context);
  return {
    rewrite: { confusions: resolvedBy(before, after), edits, ...conclusion, evidence },
    before: summarise(before.outcomes),
    after: summarise(after.outcomes),
    notes: untested === undefined ? notes : [...notes, untested],
    failure,
  };
}
