import type { Price } from '../../provider';

/**
 * US dollars for a million tokens of input, output and cached input, as of 25 December 2026.
 * Where the price of cached input is not known it stands at that of input, so that a budget is never overrun.
 */
export const ANTHROPIC_PRICES = new Map<string, readonly [number, number, number]>([
  ['claude-haiku-5-5', [0.1, 0.5, 0.01]],
  ['claude-haiku-4-5', [1, 5, 0.1]],
  ['claude-sonnet-5-6', [2, 10, 2]],
  ['claude-sonnet-5-5', [2, 10, 0.2]],
  ['claude-sonnet-5', [2, 10, 0.2]],
  ['claude-sonnet-4-6', [3, 15, 0.3]],
  ['claude-opus-5-6', [4, 20, 0.2]],
  ['claude-opus-5-5', [4, 20, 0.2]],
  ['claude-opus-5', [5, 25, 0.5]],
  ['claude-opus-4-8', [5, 25, 0.5]],
  ['claude-opus-4-7', [5, 25, 0.5]],
  ['claude-opus-4-6', [5, 25, 0.5]],
  ['claude-opus-4-5', [5, 25, 0.5]],
  ['claude-fable-5-2', [8, 40, 0.2]],
  ['claude-fable-5-1', [10, 50, 0.25]],
]);

/** For the five-minute cache. */
const CACHE_WRITE_FACTOR = 1.25;
const LONG_PROMPTS = new Map([['claude-haiku-5-5', { tokens: 100_000, factor: 5 }]]);

export function anthropicPrice(model: string): Price | undefined {
  const listed = ANTHROPIC_PRICES.get(model);
  if (!listed) return undefined;
  const [input, output, cacheRead] = listed;
  return {
    input,
    output,
    cacheRead,
    cacheWrite: input * CACHE_WRITE_FACTOR,
    longPrompt: LONG_PROMPTS.get(model),
  };
}
