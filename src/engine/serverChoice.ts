import { z } from 'zod';
import type { StateFile, StateFolder } from './state';
import type { Target, TargetServer } from './target';

/** For each suite (`""` where there is none), the server that the user chose. */
const CHOICES: StateFile<{ choices: Record<string, string> }> = {
  name: 'last/choices.json',
  version: 1,
  schema: z.object({ choices: z.record(z.string(), z.string()) }),
};

function nameOf({ display, origin }: TargetServer): string {
  return `${origin?.file ?? ''}: ${display}`;
}

/** The target with its doubt settled, where the user has settled it before. */
export function withRememberedChoice(state: StateFolder, suiteFile: string, target: Target): Target {
  const remembered = target.choices.length > 0 ? state.recall(CHOICES)?.choices[suiteFile] : undefined;
  const chosen = target.choices.find((server) => nameOf(server) === remembered);
  return chosen ? { ...target, servers: [chosen], isSure: true } : target;
}

export function rememberChoice(state: StateFolder, suiteFile: string, server: TargetServer): void {
  state.write(CHOICES, { choices: { ...state.recall(CHOICES)?.choices, [suiteFile]: nameOf(server) } });
}
