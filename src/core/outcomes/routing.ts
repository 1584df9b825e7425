import type { Conflict, ConflictCheck } from './conflict';
import { NO_TOOL, placesByName, type JsonObject, type Menu } from '../menu/menu';
import { isOnTheWay } from '../suite/steps';
import type { Intent, Mode } from '../suite/suite';
import type { Answerer } from './provenance';

/** From the built-in router, or from a language model. */
export type Evidence = 'predicted' | 'measured';

/** One answer of a router. A failure is never a pick. */
export interface ToolPick {
  /** A tool's name, or `NO_TOOL`. */
  tool: string;
  /** Missing where the router gives none; null where the model's were not a JSON object. */
  arguments?: JsonObject | null;
  /** The model made the name up. */
  offMenu?: boolean;
  /** What the model said beside its pick. */
  words?: string;
  /** The tools were listed in the prompt, and not offered as native tools. */
  prompted?: boolean;
  /** The tools that the model called first, and got the results of. */
  after?: string[];
}

/** How well each answer fits one request; higher is better. */
export interface Ranking {
  /** One score for each tool, in the menu's order. */
  scores: Float32Array;
  /** The score that a tool must beat, in host mode, to be picked at all. */
  noTool: number;
}

/** Who picks tools. */
export interface RouterInfo {
  /** As `--model` spells it. */
  readonly model: string;
  /** As a sentence names it. */
  readonly title: string;
  readonly evidence: Evidence;
}

/** What a router made of one intent. */
export interface Routing {
  picks: ToolPick[];
  /** Why there are no picks, or too few. */
  error?: string;
  /** Predicted only: the best acceptable answer's score minus its best rival's. */
  margin?: number;
  /** Set by the built-in router, whose ranking proves nothing: only a `cause` makes a wrong pick a misroute. */
  conflictCheck?: ConflictCheck;
  cause?: Conflict;
  /** An order may or may not cover the request, or the pick is only a first step. Even a right one is then a close call. */
  isInDoubt?: boolean;
  /** Where another than the router answered, as when the editor lays measurements over predictions. */
  answerer?: Answerer;
}

export interface ScoredAnswer {
  tool: string;
  score: number;
}

/** Every answer that the mode allows, best first. */
export function rankedAnswers(menu: Menu, { scores, noTool }: Ranking, mode: Mode): ScoredAnswer[] {
  const answers = menu.map(({ name }, index) => ({ tool: name, score: scores[index] ?? 0 }));
  if (mode === 'host') answers.unshift({ tool: NO_TOOL, score: noTool });
  return answers.sort((a, b) => b.score - a.score);
}

export function accepts({ expect, via }: Intent, tool: string): boolean {
  return expect.includes(tool) || (via?.includes(tool) ?? false);
}

/** Reads the pick and its margin off a ranking. It runs for every intent on every keystroke, so it does not sort. */
export function routingFromRanking(menu: Menu, ranking: Ranking, intent: Intent, mode: Mode): Routing {
  const noTool = mode === 'host' ? ranking.noTool : -Infinity;
  const { scores } = ranking;
  let pick = NO_TOOL;
  let best = noTool;
  let rival = accepts(intent, NO_TOOL) ? -Infinity : noTool;
  for (let index = 0; index < menu.length; index++) {
    const score = scores[index] ?? 0;
    // Most scores change nothing, and a NaN must not.
    if (!(score > rival)) continue;
    const name = menu[index]?.name ?? NO_TOOL;
    if (score > best) pick = name;
    best = Math.max(best, score);
    if (!accepts(intent, name)) rival = score;
  }
  let accepted = accepts(intent, NO_TOOL) ? noTool : -Infinity;
  for (const name of intent.via ? [...intent.expect, ...intent.via] : intent.expect) {
    for (const index of placesByName(menu).get(name) ?? []) {
      const score = scores[index] ?? 0;
      if (score > accepted) accepted = score;
    }
  }
  const margin = accepted - rival;
  const routing: Routing = { picks: [{ tool: pick }], margin: Number.isFinite(margin) ? margin : 0 };
  // A ranking reads no result, so it cannot tell what would be picked next.
  if (isOnTheWay(intent, pick)) routing.isInDoubt = true;
  return routing;
}
