import { z } from 'zod';
import { intentStateSchema, type IntentState } from './drift';
import { faultsSchema, hasPassed, isUnsure, type Outcome } from '../outcomes/outcome';
import { sampleCount } from '../scoring/rates';
import type { Labels } from '../suite/knownNames';
import type { Mode } from '../suite/suite';
import { listOf, oneLine } from '../text/words';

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

/** Whether a run skips the intent, as all that it expects is turned off, or on a server that is left out. */
export function isSkipped(
  { expect }: IntentRecord,
  { turnedOff = [], leftOut = [] }: Partial<Labels>,
): boolean {
  return expect.every(
    (name) => turnedOff.includes(name) || leftOut.some((label) => name.startsWith(`${label}:`)),
  );
}

/** A tool that is off takes no request, so a later run on the whole menu may find that intents broke. */
export function narrowingNote({ turnedOff = [], leftOut = [] }: Partial<Labels>): string {
  const absent = [...turnedOff, ...leftOut].map((name) => oneLine(name));
  return absent.length > 0
    ? ` Its menu lacks ${listOf(absent, 'and', 4)}, so hold only such runs against it.`
    : '';
}

export function isFailing({ passed, unsure }: IntentState): boolean {
  return !passed && !unsure;
}

export function isAnswered({ samples }: IntentRecord): boolean {
  return samples > 0;
}
