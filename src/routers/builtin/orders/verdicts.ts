import type { Conflict } from '../../../core/outcomes/conflict';
import { type Menu, type Tool } from '../../../core/menu/menu';
import { accepts } from '../../../core/outcomes/routing';
import type { Intent } from '../../../core/suite/suite';
import { oneLine } from '../../../core/text/words';
import { oncePer } from '../../../core/util/memo';
import { dot } from '../vectors';
import { termsOf } from '../words';
import { isAboutOthers } from './agreement';
import { CONFLICT_CHANCE, DOUBT_CHANCE, weigher } from './chances';
import { isBlanketClaim, isClaim } from './reading';
import type { Gist, Suspect, ToolGist } from './signals';
import { destinationOf, suspectsOf } from './suspects';
import { twinsIn } from './twins';

/** What a menu's orders do with one request. */
export type OrderVerdict =
  | { kind: 'not-english' }
  | { kind: 'conflict'; pick: string; cause: Conflict }
  /** An order may or may not cover it. */
  | { kind: 'doubt' }
  /** An acceptable tool claims it. */
  | { kind: 'claimed'; pick: string }
  | { kind: 'free' };

export interface ReadRequest extends Gist {
  isEnglish: boolean;
}

export interface ReadTool extends ToolGist {
  isEnglish: boolean;
}

/** How close a request must be to a topic that its own tool claims. */
const CLAIMED_COSINE = 0.3;

function conflictOf(suspect: Suspect): OrderVerdict {
  const { order, owner } = suspect;
  const kind = isClaim(order) ? 'claim' : order.kind === 'deprecated' ? 'deprecated' : 'fence';
  const cause: Conflict = { kind, tool: owner.name, text: order.sentence };
  if (order.inInstructions) cause.inInstructions = true;
  return { kind: 'conflict', cause, pick: destinationOf(suspect) };
}

const claimsOf = oncePer(({ orders }: ToolGist) =>
  oncePer((request: Gist): boolean =>
    orders
      .filter(isClaim)
      .some((order) =>
        order.items.length === 0
          ? order.named.length === 0 && isBlanketClaim(order)
          : order.items.some(({ vector }) => dot(vector, request.vector) > CLAIMED_COSINE),
      ),
  ),
);

function claims(tool: ToolGist | undefined, request: Gist): boolean {
  return tool !== undefined && claimsOf(tool)(request);
}

/** Twins of two servers are told apart where the request names a word of the expected one's label. */
function isToldApart({ server = '' }: ToolGist, twin: Tool, request: Gist): boolean {
  return termsOf(server).some((term) => request.terms.has(term) && !termsOf(twin.name).includes(term));
}

export interface Judge {
  /** `suite` is all of the intents, whichever are judged, so that a part gets the whole's verdicts. */
  verdictOn(intent: Intent, request: ReadRequest, suite: readonly Intent[]): OrderVerdict;
  /** By tool, all of the menu that bears on the intents which accept it. */
  grounds: ReadonlyMap<string, readonly unknown[]>;
  /** The tools whose requests an order may send to these answers. What else a suite sends there bears on them. */
  losingTo(answers: ReadonlySet<string>): string[];
}

/** Judges requests on one menu. */
export function judgeOn(menu: Menu, tools: readonly ReadTool[]): Judge {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const twins = twinsIn(menu);
  const weighed = weigher(suspectsOf(tools));
  const unreadServers = new Set(tools.filter(({ isEnglish }) => !isEnglish).map(({ server }) => server));

  const strongest = (
    tool: ToolGist,
    intent: Intent,
    request: Gist,
    suite: readonly Intent[],
  ): { chance: number; suspect?: Suspect } => {
    let most: ReturnType<typeof strongest> = { chance: 0 };
    for (const { suspect, chanceFor } of weighed(tool)) {
      const chance = chanceFor(request);
      if (chance < DOUBT_CHANCE || chance <= most.chance || accepts(intent, destinationOf(suspect))) continue;
      if (!isAboutOthers(suspect, request, suite)) most = { chance, suspect };
    }
    return most;
  };

  const verdictOn: Judge['verdictOn'] = (intent, request, suite) => {
    if (!request.isEnglish) return { kind: 'not-english' };
    const expected = intent.expect.map((name) => byName.get(name)).filter((tool) => tool !== undefined);
    // Where several answers are right, orders must close them all.
    let weakest: ReturnType<typeof strongest> | undefined;
    for (const tool of expected) {
      const own = strongest(tool, intent, request, suite);
      if (!weakest || own.chance < weakest.chance) weakest = own;
    }
    if (weakest?.suspect && weakest.chance >= CONFLICT_CHANCE) return conflictOf(weakest.suspect);
    if (expected.some(({ isEnglish }) => !isEnglish)) return { kind: 'not-english' };

    for (const tool of expected) {
      const twin = twins
        .get(tool.name)
        ?.find((one) => !accepts(intent, one.name) && !isToldApart(tool, one, request));
      if (twin)
        return {
          kind: 'conflict',
          pick: twin.name,
          cause: { kind: 'twins', tool: twin.name, text: oneLine(twin.description) },
        };
    }
    // A rival's text that cannot be read may claim any request of its server.
    if (expected.some(({ server }) => unreadServers.has(server))) return { kind: 'not-english' };
    if (weakest && weakest.chance >= DOUBT_CHANCE) return { kind: 'doubt' };
    const pick = [...intent.expect, ...(intent.via ?? [])].find((name) => claims(byName.get(name), request));
    return pick === undefined ? { kind: 'free' } : { kind: 'claimed', pick };
  };
  const groundsOf = (tool: ReadTool): unknown[] => {
    const grounds: unknown[] = [tool, unreadServers.has(tool.server), ...(twins.get(tool.name) ?? [])];
    for (const one of weighed(tool)) grounds.push(...one.grounds);
    return grounds;
  };
  const losingTo: Judge['losingTo'] = (answers) =>
    tools.flatMap((tool) =>
      weighed(tool).some(({ suspect }) => answers.has(destinationOf(suspect))) ? tool.name : [],
    );
  return { verdictOn, losingTo, grounds: new Map(tools.map((tool) => [tool.name, groundsOf(tool)])) };
}
