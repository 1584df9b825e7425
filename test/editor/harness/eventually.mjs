import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, because only a failing test waits this long. */
export const PATIENCE = 60_000;

/** Repeats `check` until it stops throwing, and gives its result or its last error. */
export async function eventually(check, timeout = PATIENCE) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(150);
    }
  }
}

export function hasEnded(pid) {
  return eventually(() => assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' }));
}
