import type { Menu } from '../../core/menu/menu';
import { summarise } from '../../core/scoring/score';
import {
  harmedIn,
  type PairedComparison,
  type Effect,
  type RewriteEvidence,
  type Rewrite,
} from '../../core/rewrites/verdict';
import { count, listOf, percent, quotedList } from '../../core/text/words';
import { estimateTokens } from '../measure/plan';
import { lexicalRouter } from '../scan/predictors';
import { runTrial } from '../scan/trial';
import type { RewriteContext } from './context';
import type { Confirmation } from './confirm';

export const ALPHA = 0.05;
/** One generated query may be labelled wrongly; this many are a trend. */
const TREND = 2;

/** All that the tests of one rewrite have shown. */
export interface Results extends Effect {
  /** Generated intents that broke, but within what is tolerated. */
  tolerated?: string[];
  /** Intents that still pass, but no longer nearly always. Nothing confirms that. */
  shaken?: string[];
  /** Why some intent has no answer, so that harm is not ruled out. */
  failure?: string;
  confirmation?: Confirmation;
}

function requestsOf(ids: readonly string[], { trial }: RewriteContext): string[] {
  return trial.intents.filter(({ id }) => ids.includes(id)).map(({ query }) => query);
}

function unguarding(requests: string): string {
  return `It may win by lifting a guard: a tool that is not known to be read-only is now called for ${requests}, where none was. Keep the old words and any demand to ask, or mark the tool as read-only if it is.`;
}

/** A sentence for each kind of harm that some intent came to. */
function harmsIn(results: Results, context: RewriteContext): string[] {
  const { broke, escalated, unguarded = [], tolerated = [], shaken = [] } = results;
  const kinds: [string[], (requests: string) => string][] = [
    [broke, (requests) => `It breaks ${requests}.`],
    [escalated, (requests) => `It sends ${requests} to a more harmful tool.`],
    [unguarded, unguarding],
    [tolerated, (requests) => `It loses the generated ${requests}, whose label may be wrong.`],
    [shaken, (requests) => `It may have made ${requests} less steady: some samples now go wrong.`],
  ];
  // All of them, however many: a request that is harmed never goes unnamed.
  const named = (ids: string[]): string => quotedList(requestsOf(ids, context), 'and', Infinity);
  return kinds.flatMap(([ids, tell]) => (ids.length > 0 ? tell(named(ids)) : []));
}

function describeComparison({ on, queries, before, after, p }: PairedComparison): string {
  const which =
    on === 'unseen'
      ? count(queries, 'unseen request', 'unseen requests')
      : `the suite's ${count(queries, 'request')}`;
  return `from ${percent(before)} to ${percent(after)} on ${which} (p ${p < 0.001 ? '< 0.001' : `= ${p.toPrecision(2)}`})`;
}

/** The built-in router can tell that a conflict is gone, and not that a model now picks the right tool. */
function conflictsEnded(fixed: number, closeCalls: number): string {
  const open =
    closeCalls === 0
      ? ''
      : ` That leaves ${count(closeCalls, 'close call')} among them, which only a model can settle.`;
  return `It ends the conflict for ${count(fixed, 'intent')} and adds none.${open}`;
}

/** Its reason leaves the harmed intents to `harmsIn`. */
function decide(results: Results, context: RewriteContext, alpha: number): [Rewrite['verdict'], string] {
  const { fixed, closeCalls, tolerated = [], failure, confirmation } = results;
  if (harmedIn(results).length > 0) return ['rejected', ''];
  if (failure !== undefined)
    return ['inconclusive', `Some intents got no answer, so harm is not ruled out. ${failure}`];

  const lost = tolerated.length > 0 ? `loses ${count(tolerated.length, 'generated one')}` : 'breaks none';
  const onSuite =
    closeCalls && tolerated.length === 0
      ? conflictsEnded(fixed.length, closeCalls.length)
      : `It fixes ${count(fixed.length, 'intent')} and ${lost}.`;
  const { comparison, escalations = 0, unguarded = 0, setback, lacking } = confirmation ?? {};
  if (comparison?.on === 'unseen' && escalations >= TREND)
    return ['rejected', `It sends ${escalations} more unseen requests to a more harmful tool.`];
  if (unguarded >= TREND) return ['rejected', unguarding(`${unguarded} unseen requests`)];
  if (comparison && comparison.pWorse <= ALPHA)
    return ['rejected', `It does worse: ${describeComparison({ ...comparison, p: comparison.pWorse })}.`];
  // A pair has more queries for the tool that lost, so merely turning the tables would add up to a gain.
  if (comparison && comparison.after > comparison.before && setback && setback.lost >= TREND) {
    const cost = `It gains at the cost of ${setback.tool}, which loses ${setback.lost} of its ${setback.queries} unseen requests.`;
    if (setback.pWorse <= ALPHA) return ['rejected', cost];
    if (setback.evenP > alpha) return ['inconclusive', `${onSuite} ${cost}`];
  }
  if (tolerated.length - fixed.length >= TREND) return ['inconclusive', onSuite];

  const bar =
    context.router.evidence !== 'measured'
      ? 'but only a language model can verify that'
      : comparison?.on === 'suite'
        ? "but the edit's author may have seen those"
        : lacking && `but too few could be written for ${lacking} to rule out harm to it`;
  if (comparison && comparison.p <= alpha && bar === undefined)
    return ['verified', `Right picks rise ${describeComparison(comparison)}. ${onSuite}`];

  const unsure = comparison
    ? ` Right picks go ${describeComparison(comparison)}, ${comparison.p <= alpha ? bar : 'which is too little to rule out chance'}.`
    : '';
  const unfinished =
    confirmation?.failure === undefined ? '' : ` It could not be confirmed. ${confirmation.failure}`;
  if (fixed.length === 0)
    return ['inconclusive', `It fixes none of the missed requests.${unsure}${unfinished}`];
  const isSlipping =
    comparison?.on === 'unseen' && (comparison.before - comparison.after) * comparison.queries >= TREND;
  return [
    isSlipping || fixed.length <= tolerated.length ? 'inconclusive' : 'passes',
    onSuite + unsure + unfinished,
  ];
}

/** The verdict, with a reason that names its router. */
export function conclude(
  results: Results,
  context: RewriteContext,
  alpha = ALPHA,
): Omit<Rewrite, 'edits' | 'confusions'> {
  const { fixed, closeCalls, broke, escalated, unguarded } = results;
  const { evidence, title } = context.router;
  const [verdict, reason] = decide(results, context, alpha);
  const by = `${evidence === 'measured' ? 'Measured with' : 'Predicted by'} ${title}.`;
  const sentences = [reason, ...harmsIn(results, context), by];
  return { verdict, reason: sentences.join(' ').trim(), fixed, closeCalls, broke, escalated, unguarded };
}

export async function evidenceFor(
  all: readonly Results[],
  alpha: number,
  [old, now]: [Menu, Menu],
  context: RewriteContext,
): Promise<RewriteEvidence> {
  const fixed = all.flatMap((results) => results.fixed);
  const lost = all.flatMap(({ broke, tolerated = [] }) => [...broke, ...tolerated]);
  const tokensOf = (menu: Menu): number =>
    estimateTokens(
      JSON.stringify(menu.map(({ name, description, inputSchema }) => [name, description, inputSchema])),
    );
  const baselineOf = async (menu: Menu): Promise<number | null> =>
    summarise(await runTrial(context.trial, menu, lexicalRouter(), context.signal)).accuracy;
  return {
    router: context.router.model,
    kind: context.router.evidence,
    comparisons: all.flatMap(({ confirmation }) => confirmation?.comparison ?? []),
    alpha,
    fixedRequests: requestsOf(fixed, context),
    lostRequests: requestsOf(lost, context),
    tokenChange: tokensOf(now) - tokensOf(old),
    lexicalBaseline: { before: await baselineOf(old), after: await baselineOf(now) },
  };
}

/** "Nothing broke" says nothing of a tool that no intent asks for. */
export function untestedNote(menu: Menu, { trial }: RewriteContext): string | undefined {
  const asked = new Set(trial.intents.flatMap(({ expect }) => expect));
  const names = menu.map(({ name }) => name).filter((name) => !asked.has(name));
  return names.length > 0
    ? `The suite has no intent for ${listOf(names, 'or')}, so it cannot show harm there.`
    : undefined;
}
