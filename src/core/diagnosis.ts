export const CAUSES = ['missing-word', 'greedy-rival', 'twins', 'missing-argument'] as const;

export type Cause = (typeof CAUSES)[number];

/** Why a pair is confused, and what to change. */
export interface Diagnosis {
  cause: Cause;
  why: string;
  change: string;
  /** The writer, or `evidence` where it was worked out from the texts and the picks. */
  by: string;
}
