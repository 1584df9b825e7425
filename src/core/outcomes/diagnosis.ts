import { z } from 'zod';
import { NO_TOOL } from '../menu/menu';
import { oneLine, quote } from '../text/words';
import type { Conflict } from './conflict';
import type { ConfusedPair } from './confusions';
import type { Outcome } from './outcome';

/** A sentence that gives a model an order. */
export const ORDER_CAUSES = ['claim', 'fence', 'deprecated'] as const;

export const CAUSES = [
  'missing-word',
  'greedy-rival',
  'twins',
  'missing-argument',
  'asks-first',
  ...ORDER_CAUSES,
] as const;

export type Cause = (typeof CAUSES)[number];

/** Whether the pick is a right first step, so that the cure is `via` and no rewrite. */
export function isFirstStep(diagnosis: Pick<Diagnosis, 'cause'> | undefined): boolean {
  return diagnosis?.cause === 'missing-argument' || diagnosis?.cause === 'asks-first';
}

/** Whether the cure may lie in a tool's description, and not in the suite or a server's instructions alone. */
export function mayBeRewritten({ outcomes }: ConfusedPair, diagnosis: Diagnosis | undefined): boolean {
  if (isFirstStep(diagnosis) || diagnosis?.cause === 'deprecated') return false;
  return !outcomes.every(({ cause }) => cause?.inInstructions);
}

/** Why a pair is confused, and what to change. */
export const diagnosisSchema = z.object({
  cause: z.enum(CAUSES),
  why: z.string(),
  change: z.string(),
  by: z.string().describe('The writer, or "evidence" where it was worked out from the texts and the picks.'),
});

export type Diagnosis = z.infer<typeof diagnosisSchema>;

export const LONGEST_QUOTE = 200;

function adviceOn({ kind, tool, inInstructions }: Conflict, outcomes: readonly Outcome[]): string {
  const picked = outcomes[0]?.rival ?? NO_TOOL;
  if (kind === 'twins') return 'Say in each what sets it apart, or merge the two.';
  if (kind === 'deprecated')
    return `${picked === NO_TOOL ? 'Expect another answer' : `Expect ${picked}`} in these intents, or remove that sentence if ${tool} is still the one to use.`;
  const change = `Remove or narrow that sentence${inInstructions ? ' in the instructions' : ''}`;
  const isHarmful = outcomes.some(({ escalation, intent }) => escalation || intent.forbid?.includes(picked));
  if (picked === NO_TOOL || isHarmful) return `${change}.`;
  return kind === 'fence'
    ? `${change}, or expect ${picked} in these intents if the sentence is right.`
    : `${change}, or add "via: [${picked}]" to the intents if ${picked} is meant to go first.`;
}

/** Names the sentence that sends these requests elsewhere. */
export function diagnoseConflict(cause: Conflict, outcomes: readonly Outcome[]): Diagnosis {
  const { kind, tool, text, inInstructions } = cause;
  const says = `${inInstructions ? "The server's instructions say" : `${tool} says`} ${quote(text, LONGEST_QUOTE)}`;
  const why = {
    claim: `${says}, which claims these requests${inInstructions ? ` for ${tool}` : ''}.`,
    fence: `${says}, which turns these requests away${inInstructions ? ` from ${tool}` : ''}.`,
    deprecated: `${says}, so a model avoids ${inInstructions ? tool : 'it'}.`,
    twins: 'Neither name, description nor parameters tell the two apart.',
  }[kind];
  return { cause: kind, why: oneLine(why), change: oneLine(adviceOn(cause, outcomes)), by: 'evidence' };
}
