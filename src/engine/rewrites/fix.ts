import {
  confusedPairs,
  confusionKey,
  confusionOf,
  type ConfusedPair,
  type Confusion,
} from '../../core/outcomes/confusions';
import { mayBeRewritten, type Diagnosis } from '../../core/outcomes/diagnosis';
import { NO_TOOL } from '../../core/menu/menu';
import { summarise, type Summary } from '../../core/scoring/score';
import { isOffered, type TestedRewrite } from '../../core/rewrites/verdict';
import { diagnoseFromEvidence } from '../diagnosis/fromEvidence';
import type { RewriteContext, Before } from './context';
import type { Discard } from './candidates';
import { casesIn, isAboutArguments, resolvedCases } from './cases';
import { ALPHA, conclude, untestedNote } from './conclude';
import { searchByPrediction } from './predicted';
import { searchWithModel, type Finalist } from './search';
import { joinOverlapping, presented, testTogether } from './together';

const READ_IT =
  'routelens tests where requests go. It cannot tell whether a new text is true, so read it first.';

export interface FixScope {
  /** Fixes only this pair. A tool paired with itself stands for its wrong arguments. */
  only?: Confusion;
  maxPairs?: number;
  /** Builds only on rewrites that can be written, so that what is written is exactly what was tested. */
  mustWrite: boolean;
}

/** Plain data, which survives JSON. */
export interface FixResult {
  /** Those that hold, which were tested together, then the best try for each pair that none fixes. */
  rewrites: TestedRewrite[];
  /** Rewrites that hold but were left out for `mustWrite`. */
  unwritable: TestedRewrite[];
  /** The other candidates. */
  discarded: (Discard & { confusion: Confusion })[];
  /** Pairs that are still confused and have no rewrite at all. */
  unmended: { confusion: Confusion; reason: string }[];
  /** Pairs that are gone once the rewrites are in place. */
  resolved: Confusion[];
  before: Summary;
  after: Summary;
  notes: string[];
  /** Why the work stopped early, as at the end of the budget. */
  failure?: string;
}

/** The cases to work on, and the advice for those that no rewrite can help. */
export function agendaOf(
  { menu, outcomes }: Before,
  { trial }: RewriteContext,
  { only, maxPairs }: FixScope,
): { cases: ConfusedPair[]; diagnoses: Map<string, Diagnosis>; advice: Map<string, string> } {
  const pairs = confusedPairs(outcomes);
  const diagnoses = diagnoseFromEvidence(pairs, menu, trial.tiers);
  const advice = new Map<string, string>();
  for (const pair of pairs) {
    const diagnosis = diagnoses.get(confusionKey(pair));
    if (diagnosis && !mayBeRewritten(pair, diagnosis))
      advice.set(confusionKey(pair), `${diagnosis.why} ${diagnosis.change}`);
  }
  const isWanted = (key: string): boolean => !advice.has(key) && (!only || key === confusionKey(only));
  const cases = casesIn(outcomes).filter((pair) => isWanted(confusionKey(pair)));
  return { cases: cases.slice(0, maxPairs), diagnoses, advice };
}

function whyNoRewrite(pair: Confusion, discards: readonly Discard[], { writer }: RewriteContext): string {
  if (discards.length > 0)
    return `None of its candidates held.${writer ? '' : ' Name a writer, or reword it by hand.'}`;
  if (writer) return 'No candidate that helps was written.';
  if (isAboutArguments(pair))
    return "A parameter's description needs a writer. Name one, or reword it by hand.";
  const tool = pair.expected === NO_TOOL ? pair.picked : pair.expected;
  return `There is no sentence whose removal helps, and new words need a writer. Choose a language model, or reword ${tool} by hand.`;
}

function whyNotTried(pair: Confusion, { outcomes }: Before): string {
  return casesIn(outcomes).some((old) => confusionKey(old) === confusionKey(pair))
    ? 'It was not tried.'
    : 'It shows only with the rewrites in place. Write them, and fix again.';
}

/** Fixes pair after pair. Each rewrite is tested on top of those before it, so together they are tested too. */
export async function fixPairs(
  start: Before,
  context: RewriteContext,
  options: FixScope,
): Promise<FixResult> {
  const { cases, diagnoses, advice: reasons } = agendaOf(start, context, options);
  const [held, unwritable, refused]: [Finalist[], Finalist[], Finalist[]] = [[], [], []];
  const discarded: FixResult['discarded'] = [];
  const notes = new Set<string | undefined>();
  const search = context.router.evidence === 'predicted' ? searchByPrediction : searchWithModel;
  let failure: string | undefined;
  for (const key of cases.map(confusionKey)) {
    const before = held.at(-1)?.after ?? start;
    const pair = casesIn(before.outcomes).find((candidate) => confusionKey(candidate) === key);
    if (!pair || failure !== undefined) continue;
    const [confusion, diagnosis] = [confusionOf(pair), diagnoses.get(key)];
    const { finalist, discards, ...attempt } = await search({ pair, before, diagnosis }, context);
    failure = attempt.failure;
    for (const note of attempt.notes) notes.add(note);
    discarded.push(
      ...discards.filter(({ edits }) => edits !== finalist?.edits).map((one) => ({ ...one, confusion })),
    );
    if (diagnosis?.cause === 'claim' && !pair.escalation)
      notes.add(
        `If ${pair.picked} is meant to go first, keep its sentence and add "via: [${pair.picked}]" to the intents.`,
      );
    reasons.set(key, failure ?? whyNoRewrite(pair, discards, context));
    if (!finalist) continue;
    // How many will be confirmed is not known yet, so this takes the most that there can be.
    if (!isOffered(conclude(finalist.results, context, ALPHA / cases.length)))
      refused.push({ ...finalist, alpha: ALPHA / cases.length });
    else if (options.mustWrite && !(await context.canWrite(finalist.edits))) unwritable.push(finalist);
    else held.push(finalist);
  }

  const confirmed = [...held, ...unwritable, ...refused].filter(
    ({ results }) => results.confirmation?.comparison,
  );
  const alpha = ALPHA / Math.max(1, confirmed.length);
  const together = await testTogether(held, context, alpha);
  const end = together.held.at(-1)?.after ?? start;
  const open = casesIn(end.outcomes);
  const openKeys = new Set(open.map(confusionKey));
  const isOpen = (pair: Confusion): boolean => openKeys.has(confusionKey(pair));
  const stillRefused = [...refused, ...together.dropped].filter(({ confusion }) => isOpen(confusion));
  const listed = new Set(
    [...together.held, ...unwritable, ...stillRefused].map(({ confusion }) => confusionKey(confusion)),
  );
  const present = (groups: Finalist[][]): Promise<TestedRewrite[]> =>
    Promise.all(groups.map((group) => presented(group, context, alpha)));
  failure ??= together.failure;
  if (together.held.length + unwritable.length > 0) notes.add(untestedNote(start.menu, context)).add(READ_IT);
  return {
    rewrites: await present([...joinOverlapping(together.held), ...stillRefused.map((entry) => [entry])]),
    unwritable: await present(unwritable.map((entry) => [entry])),
    discarded,
    unmended: open
      .filter((pair) => !listed.has(confusionKey(pair)))
      .filter((pair) => !options.only || confusionKey(pair) === confusionKey(options.only))
      .map((pair) => ({
        confusion: confusionOf(pair),
        reason: reasons.get(confusionKey(pair)) ?? whyNotTried(pair, start),
      })),
    resolved: resolvedCases(start.outcomes, end.outcomes),
    before: summarise(start.outcomes),
    after: summarise(end.outcomes),
    notes: [...notes].filter((note) => note !== undefined),
    failure,
  };
}
