import { z } from 'zod';

const count = z.int().min(0);

/** `Faults`, as reports and baselines hold them. */
export const faultsSchema = z
  .object({
    picks: count.describe('Samples that gave no acceptable answer.'),
    arguments: count.describe('Samples that picked the right tool, with the wrong arguments.'),
    forbidden: count.describe('Samples that picked a forbidden tool.'),
    escalations: count.describe('Samples that picked a tool which can do more harm.'),
    tier: z.enum(['read', 'write', 'destructive']).optional().describe('Of the usual such tool.'),
  })
  .describe('How many samples went wrong in each way. Missing where none did.');
