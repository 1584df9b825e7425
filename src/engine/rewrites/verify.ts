import { confusedPairs, type Confusion } from '../../core/outcomes/confusions';
import { digest } from '../../core/util/digest';
import { isGuard, sentencesCut } from '../../core/menu/guards';
import { NO_TOOL, type Menu } from '../../core/menu/menu';
import { summarise, type Summary } from '../../core/scoring/score';
import type { DescriptionEdit } from '../../core/menu/site';
import { isOffered, type TestedRewrite } from '../../core/rewrites/verdict';
import { listOf, quote } from '../../core/text/words';
import { alikePairs } from '../scan/neighbours';
import { lexicalRouter } from '../scan/predictors';
import { routeBefore } from './refusals';
import { type RewriteContext, type Before } from './context';
import { resolvedCases } from './cases';
import { ALPHA, conclude, evidenceFor, untestedNote, type Results } from './conclude';
import { compare, confirm, drawQueries, UNSEEN, type Drawn } from './confirm';
import { editsBetween, subjectOf, withEdits } from './edits';
import { riskOf } from './guards';
import { checkSuite, isHarmless } from './harm';
import { objectionTo } from './objections';

const FEWEST_QUERIES_A_TOOL = 4;

/** Plain data, which survives JSON. */
export interface Verification {
  /** Its `confusions` are the pairs that the edit resolves. */
  rewrite: TestedRewrite;
  before: Summary;
  after: Summary;
  notes: string[];
  /** Why the test could not be finished. */
  failure?: string;
}

/** What differs between the menus besides descriptions. */
function otherChanges(old: Menu, now: Menu, edits: readonly DescriptionEdit[]): string[] {
  const schemasOf = (menu: Menu): Map<string, string> =>
    new Map(menu.map(({ name, inputSchema }) => [name, JSON.stringify(inputSchema)]));
  const [was, is] = [schemasOf(withEdits(old, edits)), schemasOf(now)];
  const changes = {
    adds: [...is.keys()].filter((name) => !was.has(name)),
    removes: [...was.keys()].filter((name) => !is.has(name)),
    'changes the schema of': [...is.keys()].filter((name) => was.has(name) && was.get(name) !== is.get(name)),
  };
  return Object.entries(changes).flatMap(([verb, names]) =>
    names.length > 0 ? `The edit ${verb} ${listOf(names, 'and')}.` : [],
  );
}

/** Queries for each edited tool and its rival: the one that it was confused with, else the most alike. */
export async function unseenFor(
  edits: readonly DescriptionEdit[],
  before: Before,
  context: RewriteContext,
  purpose: string,
): Promise<Drawn> {
  const { menu, outcomes } = before;
  const alike = await alikePairs(menu, lexicalRouter().predictor, context.signal);
  const pairs = [
    ...confusedPairs(outcomes),
    ...alike.map(({ tools: [expected, picked] }) => ({ expected, picked })),
  ];
  const pairWith = (tool: string): Confusion =>
    pairs.find(({ expected, picked }) => [expected, picked].includes(tool)) ?? {
      expected: tool,
      picked: NO_TOOL,
    };
  const chosen = new Set(edits.map(({ tool }) => pairWith(tool)));
  const share = (total: number): number => Math.max(FEWEST_QUERIES_A_TOOL, Math.ceil(total / chosen.size));
  const orders = [...chosen].flatMap(({ expected, picked }) => [
    { tool: expected, against: picked, count: share(UNSEEN.own) },
    { tool: picked, against: expected, count: share(UNSEEN.rival) },
  ]);
  // Not the salt that `fix` used for this text, whose queries the cache would give again.
  return drawQueries(orders, { before, salt: `${purpose} ${digest(edits)}` }, context);
}

/** An author may drop a guard, but not unawares. */
function guardNotes(edits: readonly DescriptionEdit[]): string[] {
  return edits.flatMap((edit) =>
    sentencesCut(edit.before, edit.after)
      .filter(isGuard)
      .map((guard) => `The edit drops or rewords a guard of ${subjectOf(edit)}: ${quote(guard)}`),
  );
}

export function resolvedBy(before: Before, after: Before): Confusion[] {
  return resolvedCases(before.outcomes, after.outcomes);
}

/** Judges a change made by hand. Only unseen requests verify it, so with no source of them it gives `passes` at best. */
export async function verifyChange(old: Menu, now: Menu, whole: RewriteContext): Promise<Verification> {
  const { router, onProgress } = whole;
  const edits = editsBetween(old, now);
  const notes = otherChanges(old, now, edits);
  const isSame = edits.length + notes.length === 0;
  const { before, was, context, leftOut } = await routeBefore(old, whole, now);
  notes.push(...leftOut, ...guardNotes(edits));
  onProgress?.('Checking the edited menu for harm');
  const check = await checkSuite(before, now, context);
  const results: Results = { ...check };
  const objection = objectionTo(edits, 'author', {
    old,
    menu: now,
    requests: context.trial.intents.map(({ query }) => query),
    riskOf: (tool) => riskOf(tool, context),
  });

  const isSettled = isSame || objection !== undefined || !isHarmless(check);
  const needsUnseen = !isSettled && context.queries !== undefined;
  if (needsUnseen) {
    onProgress?.('Confirming on unseen requests');
    const unseen = await unseenFor(edits, before, context, 'verify');
    if (unseen.note !== undefined) notes.push(unseen.note);
    if (unseen.intents.length > 0 || unseen.failure !== undefined)
      results.confirmation = await confirm(unseen, old, now, context);
  }
  if (needsUnseen && !results.confirmation)
    notes.push('With no unseen requests, the best verdict is "passes".');
  if (router.evidence === 'measured' && !isSame && check.failure === undefined)
    results.confirmation ??= compare('suite', was, check.measurements);

  const conclusion = conclude(results, context);
  if (isSame) conclusion.reason = 'The two menus are the same, so there is no edit to judge.';
  if (objection !== undefined) {
    conclusion.reason = conclusion.verdict === 'rejected' ? `${objection} ${conclusion.reason}` : objection;
    conclusion.verdict = 'rejected';
  }
  const untested = untestedNote(now, context);
  if (untested !== undefined && isOffered(conclusion)) notes.push(untested);
  const evidence = await evidenceFor([results], ALPHA, [old, now], context);
  return {
    rewrite: { confusions: resolvedBy(before, check.after), edits, ...conclusion, evidence },
    before: summarise(before.outcomes),
    after: summarise(check.after.outcomes),
    notes,
    failure: check.failure ?? results.confirmation?.failure,
  };
}
