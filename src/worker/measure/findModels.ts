import fs from 'node:fs';
import path from 'node:path';
import type { FoundModels } from '../../protocol/models';
import { ANTHROPIC_PRICES } from '../../routers/providers/hosted/prices';
import { ollamaModels } from '../../routers/providers/ollamaApi';
import type { Settings } from '../settings';

/** The list waits for this, and an Ollama that is running answers at once. */
const PROBE_MS = 1500;

function isOnPath(program: string): boolean {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.some((folder) =>
    endings.some((ending) => fs.existsSync(path.join(folder, program + ending))),
  );
}

/** It starts nothing, and asks no one but Ollama. */
export async function findModels({ endpoint }: Settings): Promise<FoundModels> {
  const address = { baseUrl: endpoint.ollama || undefined, env: {} };
  return {
    ollama: await ollamaModels(address, AbortSignal.timeout(PROBE_MS)).catch(() => []),
    hasClaudeCode: isOnPath('claude'),
    priced: { anthropic: [...ANTHROPIC_PRICES.keys()] },
  };
}
