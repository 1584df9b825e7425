import type { ChildProcess } from 'node:child_process';
import spawn from 'cross-spawn';
import { ProcessTree } from './processTree';

/** A descendant can hold the pipes open after the program has ended, so their end is not awaited for longer. */
export const LAST_WORDS_MS = 500;

/** Starts a program so that all of it can be ended. There is no tree where it could not be started. */
export function spawnTree(
  command: string,
  args: readonly string[],
  options: { cwd: string; env: Record<string, string> },
): { child: ChildProcess; tree: ProcessTree | undefined } {
  const child = spawn(command, args, {
    ...options,
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const hasExited = (): boolean => child.exitCode !== null || child.signalCode !== null;
  return { child, tree: child.pid === undefined ? undefined : new ProcessTree(child.pid, hasExited) };
}
