import type { Vendor } from './spec';

export interface Variables {
  urlVariables: string[];
  keyVariables: string[];
}

/** Where each hosted provider's endpoint and key come from. The first variable that is set counts. */
export const VARIABLES = {
  anthropic: {
    urlVariables: ['ANTHROPIC_BASE_URL'],
    keyVariables: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
  },
  openai: { urlVariables: ['OPENAI_BASE_URL'], keyVariables: ['OPENAI_API_KEY'] },
  gemini: { urlVariables: ['GOOGLE_GEMINI_BASE_URL'], keyVariables: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'] },
  compatible: {
    urlVariables: ['ROUTELENS_BASE_URL', 'MISPICK_BASE_URL'],
    keyVariables: ['ROUTELENS_API_KEY', 'MISPICK_API_KEY'],
  },
} satisfies Partial<Record<Vendor, Variables>>;

export function variablesOf(vendor: string): Variables | undefined {
  return (VARIABLES as Partial<Record<string, Variables>>)[vendor];
}

export function firstSet(names: readonly string[], env: Readonly<NodeJS.ProcessEnv>): string | undefined {
  return names.map((name) => env[name]?.trim()).find(Boolean);
}
