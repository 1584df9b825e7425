import { z } from 'zod';
import { confusionKey, type Confusion } from '../core/confusions';
import type { StateFile, StateFolder } from './state';

/** By suite and pair, so that it outlives rewording and moved lines, and leaves other servers alone. */
interface Dismissal extends Confusion {
  suite: string;
}

const DISMISSALS: StateFile<{ dismissed: Dismissal[] }> = {
  name: 'dismissed.json',
  version: 1,
  schema: z.object({
    dismissed: z.array(z.object({ suite: z.string(), expected: z.string(), picked: z.string() })),
  }),
};

function readAll(state: StateFolder): Dismissal[] {
  return state.read(DISMISSALS)?.dismissed ?? [];
}

export function readDismissals(state: StateFolder, suite: string): Confusion[] {
  return readAll(state).filter((dismissal) => dismissal.suite === suite);
}

export function dismiss(state: StateFolder, suite: string, { expected, picked }: Confusion): void {
  if (readDismissals(state, suite).map(confusionKey).includes(confusionKey({ expected, picked }))) return;
  state.write(DISMISSALS, { dismissed: [...readAll(state), { suite, expected, picked }] });
}

/** Returns how many there were. */
export function clearDismissals(state: StateFolder): number {
  const { length } = readAll(state);
  if (length > 0) state.write(DISMISSALS, { dismissed: [] });
  return length;
}
