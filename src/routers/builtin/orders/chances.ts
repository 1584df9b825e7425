import { groupBy } from '../../../core/util/lists';
import { oncePer } from '../../../core/util/memo';
import {
  CONDITIONAL,
  DEMANDING,
  DIRECTING,
  FLAT_REFUSAL,
  ON_GIVEN_VALUE,
  OUTRANKING,
  PRESSING,
} from './grammar';
import { isClaim } from './reading';
import reach from './reach.json';
import { signalsOf, type Gist, type PlacedOrder, type Suspect, type ToolGist } from './signals';
import { chanceFrom, isBlanket, reachOf, type Reach } from './suspects';

/** From the first chance that a model obeys an order, it is a conflict; from the second, a close call. */
export const [CONFLICT_CHANCE, DOUBT_CHANCE] = [0.5, 0.2];
/** A restriction that names no other tool is more often a true fact in real menus than in the training data. */
const RESTRICTION_CREDIT = 0.85;

/** The victims of a claim that is about something: the tool that it fits best, and the others. */
const [LIKELIEST_CREDIT, BYSTANDER_CREDIT] = [1.25, 0.65];

type ChanceFor = (request: Gist) => number;

const known = new WeakMap<PlacedOrder, WeakMap<ToolGist, { suspect: Suspect; chanceFor: ChanceFor }>>();

/**
 * Real menus are full of mild orders that are sound: an offer to do the tool's own job, a limit that names no other tool, a
 * precondition. They raise a doubt at most.
 */
function isMild({ sentence, clause, named }: PlacedOrder, kind: Reach): boolean {
  if (kind === 'claim' || kind === 'first') return named.length === 0 && !PRESSING.test(sentence);
  if (kind === 'redirect') return named.length > 0 && !DIRECTING.test(sentence);
  return kind === 'fence' || CONDITIONAL.test(clause);
}

function isSaidBy(item: Gist, ...texts: ReadonlySet<string>[]): boolean {
  return [...item.terms].every((term) => texts.some((text) => text.has(term)));
}

/**
 * A request that gives a value and one that gives none are equally near in meaning to an order on that value. So it
 * raises a doubt at most, unless the request has one of its examples word for word.
 */
const limitOf = oncePer(({ clause, items }: PlacedOrder): ChanceFor =>
  ON_GIVEN_VALUE.test(clause)
    ? ({ terms }) => (items.some((item) => item.terms.size > 0 && isSaidBy(item, terms)) ? 1 : DOUBT_CHANCE)
    : () => 1,
);

function chanceOf(suspect: Suspect): ChanceFor {
  const { order, expected, target } = suspect;
  const kind = reachOf(suspect);
  // "Always call this before lending" names the one tool that lends.
  if (
    kind === 'first' &&
    suspect.namesAction &&
    DEMANDING.test(order.clause) &&
    !CONDITIONAL.test(order.sentence)
  )
    return () => 1;
  const refuses = order.kind === 'fence' && FLAT_REFUSAL.test(order.clause);
  const outranks = isClaim(order) && order.named.includes(expected.name) && OUTRANKING.test(order.sentence);
  // It only says again what the tool is for.
  const isIdle = kind === 'only' && order.items.length > 0 && isSaidBy(order.gist, expected.terms);
  const [credit, limit] = [kind === 'only' ? RESTRICTION_CREDIT : 1, isMild(order, kind) ? DOUBT_CHANCE : 1];
  let signals: ReturnType<typeof signalsOf> | undefined;
  return (request) => {
    // It refuses the tool's own job, or this very request, word for word.
    const isRefused = (item: Gist): boolean =>
      isSaidBy(item, expected.jobTerms, request.terms) &&
      !(target && isSaidBy(item, target.jobTerms, request.terms));
    // It claims this very request, word for word, from the tool that it names.
    const isClaimed = (item: Gist): boolean => item.terms.size > 0 && isSaidBy(item, request.terms);
    if ((refuses && order.items.some(isRefused)) || (outranks && order.items.some(isClaimed))) return 1;
    if (isIdle) return 0;
    signals ??= signalsOf(suspect);
    return Math.min(chanceFrom(reach[kind], signals(request)) * credit, limit);
  };
}

/** The chance that a model obeys the order, for any request. A keystroke changes one tool, so nearly all are as they were. */
function chancesOf(suspect: Suspect): ChanceFor {
  const { order, expected, target, nearestOther, namesAction } = suspect;
  const last = known.get(order)?.get(expected);
  if (
    last &&
    last.suspect.target === target &&
    last.suspect.nearestOther === nearestOther &&
    last.suspect.namesAction === namesAction
  )
    return last.chanceFor;
  const chanceFor = isBlanket(suspect) ? () => 1 : oncePer(chanceOf(suspect));
  known.set(order, (known.get(order) ?? new WeakMap()).set(expected, { suspect, chanceFor }));
  return chanceFor;
}

interface Weighed {
  suspect: Suspect;
  chanceFor: ChanceFor;
  /** The same on another menu only if the suspect and its chances are. */
  grounds: readonly unknown[];
}

/** For a tool, the orders that may cost it a request, each with its chances. */
export function weigher(suspects: ReadonlyMap<ToolGist, readonly Suspect[]>): (tool: ToolGist) => Weighed[] {
  const fit = (suspect: Suspect): number => chancesOf(suspect)(suspect.expected);
  const byOrder = groupBy([...suspects.values()].flat(), ({ order }) => order);
  const bestFit = oncePer((order: PlacedOrder) => Math.max(...(byOrder.get(order) ?? []).map(fit)));
  const creditOf = (suspect: Suspect): number => {
    const { order, expected } = suspect;
    if (!isClaim(order) || isBlanket(suspect) || isMild(order, reachOf(suspect))) return 1;
    if (!order.named.includes(expected.name) && fit(suspect) < bestFit(order)) return BYSTANDER_CREDIT;
    return OUTRANKING.test(order.sentence) ? LIKELIEST_CREDIT : 1;
  };
  return oncePer((tool: ToolGist) =>
    (suspects.get(tool) ?? []).map((suspect) => {
      const [chanceFor, credit, limit] = [chancesOf(suspect), creditOf(suspect), limitOf(suspect.order)];
      return {
        suspect,
        chanceFor: (request: Gist) => Math.min(limit(request), chanceFor(request) * credit),
        grounds: [chanceFor, credit],
      };
    }),
  );
}
