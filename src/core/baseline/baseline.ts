import { z } from 'zod';
import { intentStateSchema, type IntentState } from './drift';
import { faultsSchema, hasPassed, isUnsure, type Outcome } from '../outcomes/outcome';
import { sampleCount } from '../scoring/rates';
import type { Mode } from '../suite/suite';

/** How an intent fared in one run: all that a baseline keeps, and all that a gate looks at. */
export const recordSchema = intentStateSchema.extend({
  id: z.string(),
  /** Missing where another program saved the baseline. */
  query: z.string().optional(),
  expect: z.array(z.string()).min(1),
  /** The wrong answer to blame, where any sample gave one. */
  rival: z.string().optional(),
  /** The steps before it, for an intent that has several. */
  after: z.array(z.string()).optional(),
  /** None where the intent got no answer. */
  samples: z.int(),
  faults: faultsSchema.optional(),
});

export type IntentRecord = z.infer<typeof recordSchema>;

/** What must be the same in two runs, for a difference between them to be the menu's doing. */
export interface Conditions {
  model: string;
  mode: Mode;
  host?: string;
}

export interface Baseline extends Conditions {
  /** As messages name it. */
  file: string;
  intents: IntentRecord[];
}

export function recordOf(outcome: Outcome): IntentRecord {
  const { intent, status, pick, rival, after, confidence, faults } = outcome;
  return {
    id: intent.id,
    query: intent.query,
    expect: intent.expect,
    passed: hasPassed(outcome),
    unsure: isUnsure(outcome) || undefined,
    pick,
    rival,
    after,
    confidence,
    samples: status === 'error' ? 0 : sampleCount(outcome),
    faults,
  };
}

export function isFailing({ passed, unsure }: IntentState): boolean {
  return !passed && !unsure;
}

export function isAnswered({ samples }: IntentRecord): boolean {
  return samples > 0;
}
