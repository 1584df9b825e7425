import { z } from 'zod';
import { confusionKey, type Confusion } from '../core/confusions';
import type { StateFile, StateFolder } from './state';

const DISMISSALS: StateFile<{ dismissed: Confusion[] }> = {
  name: 'dismissed.json',
  version: 1,
  schema: z.object({ dismissed: z.array(z.object({ expected: z.string(), picked: z.string() })) }),
};

/** Predictions are dismissed by pair, so a dismissal outlives rewording and moved lines. */
export function readDismissals(state: StateFolder): Confusion[] {
  return state.read(DISMISSALS)?.dismissed ?? [];
}

export function dismiss(state: StateFolder, { expected, picked }: Confusion): void {
  const others = readDismissals(state).filter(
    (pair) => confusionKey(pair) !== confusionKey({ expected, picked }),
  );
  state.write(DISMISSALS, { dismissed: [...others, { expected, picked }] });
}

/** Returns how many there were. */
export function clearDismissals(state: StateFolder): number {
  const { length } = readDismissals(state);
  if (length > 0) state.write(DISMISSALS, { dismissed: [] });
  return length;
}
