import { NO_TOOL } from './menu';
import type { Outcome } from './outcome';
import type { Intent } from './suite';

/** Requests meant for `expected` that went to `picked`. Either may be `NO_TOOL`. */
export interface Confusion {
  expected: string;
  picked: string;
}

export interface ConfusedPair extends Confusion {
  outcomes: Outcome[];
  escalation: boolean;
}

export function confusionKey({ expected, picked }: Confusion): string {
  return JSON.stringify([expected, picked]);
}

/** The tool that owns an intent: the first that it expects. */
export function ownerOf({ expect }: Intent): string {
  return expect.find((name) => name !== NO_TOOL) ?? NO_TOOL;
}

/** The pairs behind the misroutes: escalations first, then by the number of requests lost. */
export function confusedPairs(outcomes: readonly Outcome[]): ConfusedPair[] {
  const pairs = new Map<string, ConfusedPair>();
  for (const outcome of outcomes) {
    if (outcome.status !== 'misroute' || outcome.rival === undefined) continue;
    const confusion = { expected: ownerOf(outcome.intent), picked: outcome.rival };
    const pair = pairs.get(confusionKey(confusion)) ?? { ...confusion, outcomes: [], escalation: false };
    pair.outcomes.push(outcome);
    pair.escalation ||= outcome.escalation;
    pairs.set(confusionKey(confusion), pair);
  }
  return [...pairs.values()].sort(
    (a, b) => Number(b.escalation) - Number(a.escalation) || b.outcomes.length - a.outcomes.length,
  );
}
