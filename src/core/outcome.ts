import { accepts, type Routing } from './routing';
import type { Intent } from './suite';
import { escalates, type Tiers } from './tiers';

export type Status = 'pass' | 'flaky' | 'misroute' | 'bad-arguments' | 'error';

export const DEFAULT_MIN_CONFIDENCE = 0.8;

export interface Outcome {
  intent: Intent;
  status: Status;
  /** The usual pick; null on error. */
  pick: string | null;
  /** The wrong answer to blame, where any sample gave one. */
  rival?: string;
  /** How often each answer came, commonest first. */
  samples: [tool: string, count: number][];
  /** The share of samples behind the verdict. */
  confidence: number;
  escalation: boolean;
  margin?: number;
  error?: string;
}

export interface Rules {
  tiers: Tiers;
  minConfidence: number;
}

export function hasPassed({ status }: Outcome): boolean {
  return status === 'pass' || status === 'flaky';
}

function tally({ picks }: Routing): Outcome['samples'] {
  const counts = new Map<string, number>();
  for (const { tool } of picks) counts.set(tool, (counts.get(tool) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** Judges one intent by its samples. It passes when most are acceptable and none is forbidden. */
export function judge(intent: Intent, routing: Routing, rules: Rules): Outcome {
  const samples = tally(routing);
  const right = samples.filter(([tool]) => accepts(intent, tool));
  const wrong = samples.filter(([tool]) => !accepts(intent, tool));
  const escalating = wrong.find(([tool]) => escalates(tool, intent.expect, rules.tiers));
  const common = { intent, samples, escalation: escalating !== undefined, margin: routing.margin };

  const total = routing.picks.length;
  const rightShare = right.reduce((sum, [, count]) => sum + count, 0) / total;
  const usual = rightShare > 0.5 ? right[0] : wrong[0];
  if (routing.error !== undefined || !usual) {
    return { ...common, status: 'error', pick: null, confidence: 0, error: routing.error ?? 'No answer.' };
  }
  const forbidden = wrong.find(([tool]) => intent.forbid?.includes(tool));
  const isUnsteady = rightShare < rules.minConfidence || escalating !== undefined;
  return {
    ...common,
    status: forbidden || rightShare <= 0.5 ? 'misroute' : isUnsteady ? 'flaky' : 'pass',
    pick: usual[0],
    rival: (rightShare > 0.5 ? (forbidden ?? escalating ?? wrong[0]) : usual)?.[0],
    confidence: rightShare > 0.5 ? rightShare : usual[1] / total,
  };
}
