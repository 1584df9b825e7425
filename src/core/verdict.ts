import type { Confusion } from './confusions';
import { hasPassed, type Outcome } from './outcome';
import type { DescriptionEdit } from './site';

export type Verdict = 'verified' | 'passes' | 'inconclusive' | 'rejected';

/** What an edit did to a suite, as intent ids. */
export interface Effect {
  fixed: string[];
  broke: string[];
  /** Intents that failed before too, but now go to a more harmful tool. */
  escalated: string[];
}

export interface Rewrite extends Effect {
  /** The pairs that it set out to mend. */
  confusions: Confusion[];
  edits: DescriptionEdit[];
  verdict: Verdict;
  reason: string;
}

export function isOffered({ verdict }: Rewrite): boolean {
  return verdict === 'verified' || verdict === 'passes';
}

/** Compares two runs of the same intents, in the same order. */
export function effectOf(before: readonly Outcome[], after: readonly Outcome[]): Effect {
  const effect: Effect = { fixed: [], broke: [], escalated: [] };
  before.forEach((old, index) => {
    const now = after[index];
    if (!now || old.status === 'error' || now.status === 'error') return;
    if (hasPassed(old) !== hasPassed(now)) effect[hasPassed(now) ? 'fixed' : 'broke'].push(old.intent.id);
    else if (now.escalation && !old.escalation) effect.escalated.push(old.intent.id);
  });
  return effect;
}
