import { ownerOf } from '../../core/outcomes/confusions';
import { UserError } from '../../core/util/errors';
import { NO_TOOL, type Menu } from '../../core/menu/menu';
import { gainInterval, pairedP, sum } from '../../core/scoring/statistics';
import { textOf } from '../../core/suite/steps';
import type { Intent } from '../../core/suite/suite';
import type { PairedComparison } from '../../core/rewrites/verdict';
import type { IntentsWanted } from '../generate/drafts';
import { BudgetReached } from '../measure/budget';
import {
  failureIn,
  MAX_UNANSWERED,
  measure,
  shareRight,
  type Before,
  type RewriteContext,
  type JudgedSamples,
} from './context';
import { guardWatch } from './guards';

/** Most are for the tool that lost, where a gain can show. The rival's catch a rewrite that only turns the tables. */
export const UNSEEN = { own: 24, rival: 12 };
/** With fewer queries than this, or than a third of a small order, harm to a tool would not show. */
const FEWEST_QUERIES = 4;

/** The tool whose unseen requests lose most, which the sum over all of them can hide. */
interface Setback {
  tool: string;
  queries: number;
  /** The net loss, in queries. */
  lost: number;
  pWorse: number;
  /** The test of all the queries, where each tool weighs the same however many it has. */
  evenP: number;
}

export interface Confirmation {
  comparison?: PairedComparison;
  /** How many more queries than before mostly go to a harmful tool. */
  escalations: number;
  /** How many mostly got no call, and mostly get one now that a guard may be gone. */
  unguarded?: number;
  setback?: Setback;
  /** A tool that got too few queries. */
  lacking?: string;
  failure?: string;
}

export interface Drawn {
  intents: Intent[];
  /** A tool that got too few of them. */
  lacking?: string;
  /** Why there are fewer than were ordered. */
  note?: string;
  failure?: string;
}

function gist({ query, history = [] }: Pick<Intent, 'query' | 'history'>): string {
  const said = [...history.map(textOf), query].join(' ');
  return said
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim();
}

/** New queries as intents, with none that repeats another, the suite's or one of `seen`. */
export async function drawQueries(
  orders: readonly IntentsWanted[],
  { before: { menu, outcomes }, salt, seen = [] }: { before: Before; salt: string; seen?: readonly Intent[] },
  { queries, trial, signal }: RewriteContext,
): Promise<Drawn> {
  const known = [...trial.intents, ...seen];
  const taken = new Set(known.map(gist));
  const avoid = known.map(({ query }) => query);
  // A writer that believed the old text would ask only for what already works.
  const examples = outcomes
    .toSorted((a, b) => Number(a.status === 'pass') - Number(b.status === 'pass'))
    .map(({ intent }) => intent);
  const intents: Intent[] = [];
  const isAnswer = (tool: string): boolean =>
    tool === NO_TOOL ? trial.mode === 'host' : menu.some(({ name }) => name === tool);
  const wanted = orders.filter(({ tool }) => isAnswer(tool));
  try {
    for (const order of wanted) {
      for (const query of (await queries?.({ ...order, menu, salt, avoid, examples, signal })) ?? []) {
        if (!taken.has(gist({ query })))
          intents.push({ id: `${salt}-${intents.length}`, query, expect: [order.tool] });
        taken.add(gist({ query }));
      }
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // One side of a pair alone would pass a rewrite that takes the other's requests.
    return error instanceof BudgetReached
      ? { intents: [], failure: error.message }
      : { intents: [], note: `No new requests could be written. ${error.message}` };
  }
  const lacking = wanted.find(
    ({ tool, count }) =>
      intents.filter((intent) => ownerOf(intent) === tool).length < Math.min(FEWEST_QUERIES, count / 3),
  );
  return { intents, lacking: lacking?.tool };
}

function setbackIn(gains: readonly number[], owners: readonly string[]): Setback | undefined {
  const sides = [...new Set(owners)].map((tool) => ({
    tool,
    own: gains.filter((_, index) => owners[index] === tool),
  }));
  const [worst] = sides.toSorted((a, b) => sum(a.own) - sum(b.own));
  if (!worst || sum(worst.own) >= 0) return undefined;
  const fewest = Math.min(...sides.map(({ own }) => own.length));
  return {
    tool: worst.tool,
    queries: worst.own.length,
    // Sums of thirds are not exact.
    lost: Number((-sum(worst.own)).toFixed(1)),
    pWorse: pairedP(worst.own.map((gain) => -gain)),
    evenP: pairedP(sides.flatMap(({ own }) => own.map((gain) => (gain * fewest) / own.length))),
  };
}

/** Compares two runs of the same intents. Intents with the same words are one query. */
export function compare(
  on: PairedComparison['on'],
  before: JudgedSamples[],
  after: JudgedSamples[],
): Confirmation {
  const answered = before.flatMap((old, index) => {
    const now = after[index];
    return now && failureIn([old, now]) === undefined ? { old, now } : [];
  });
  if (answered.length < before.length * (1 - MAX_UNANSWERED))
    return { escalations: 0, failure: failureIn([...before, ...after]) };
  const rows = [...new Map(answered.map((row) => [gist(row.old.outcome.intent), row])).values()];
  if (rows.length === 0) return { escalations: 0 };
  const gains = rows.map(({ old, now }) => shareRight(now) - shareRight(old));
  const harms = ({ harmful, picks }: JudgedSamples): number => Number(harmful > picks.length / 2);
  const owners = rows.map(({ old }) => ownerOf(old.outcome.intent));
  return {
    setback: on === 'unseen' ? setbackIn(gains, owners) : undefined,
    escalations: sum(rows.map(({ old, now }) => harms(now) - harms(old))),
    comparison: {
      on,
      queries: rows.length,
      before: sum(rows.map(({ old }) => shareRight(old))) / rows.length,
      after: sum(rows.map(({ now }) => shareRight(now))) / rows.length,
      interval: gainInterval(gains),
      better: gains.filter((gain) => gain > 0).length,
      worse: gains.filter((gain) => gain < 0).length,
      p: pairedP(gains),
      pWorse: pairedP(gains.map((gain) => -gain)),
    },
  };
}

export async function confirm(
  { intents, lacking, failure }: Drawn,
  old: Menu,
  now: Menu,
  context: RewriteContext,
): Promise<Confirmation> {
  if (failure !== undefined) return { escalations: 0, failure };
  const [before, after] = [await measure(intents, old, context), await measure(intents, now, context)];
  const isUnguarded = guardWatch(old, now, context);
  const unguarded = before.filter(({ outcome: was }, at) => {
    const is = after[at]?.outcome ?? was;
    return was.pick === NO_TOOL && is.pick !== NO_TOOL && isUnguarded(was, is);
  }).length;
  return { ...compare('unseen', before, after), unguarded, lacking };
}
