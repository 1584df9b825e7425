import { z } from 'zod';
import { isCheckCode } from '../../core/findings/findings';
import { USUAL_LIMITS } from '../modelOptions';

const address = z.string().trim().catch('');
const limit = (fallback: number): z.ZodType<number> => z.number().nonnegative().default(fallback).catch(0);
const requests = z.number().nonnegative().nullish().catch(0);
const seconds = z.number().positive().max(86_400).optional().catch(undefined);

const endpoint = z.object({
  anthropic: address,
  openai: address,
  gemini: address,
  ollama: address,
  compatible: address,
});

const live = z.object({
  enabled: z.boolean().catch(false),
  pause: z.number().min(0.2).max(600).catch(2),
  dailyRequests: requests,
  dailyCost: limit(0.5),
});

const schema = z
  .object({
    model: z.string().trim().min(1).catch('builtin'),
    modelFolder: z.string().trim().catch(''),
    codeLens: z.boolean().catch(true),
    ignore: z
      .array(z.unknown())
      .catch([])
      .transform((codes) => codes.filter(isCheckCode)),
    timeout: seconds,
    modelTimeout: seconds,
    maxRequests: requests,
    maxCost: limit(USUAL_LIMITS.maxCostIfPriced),
    anthropicWorkspace: z.string().trim().catch(''),
    endpoint: endpoint.catch(endpoint.parse({})),
    live: live.catch(live.parse({})),
  })
  .transform((settings) => {
    // The editor's own models tell no price, so these limits are all that guards the user's credits.
    const [run, day] = settings.model.startsWith('vscode/') ? [300, 60] : [USUAL_LIMITS.maxRequests, 300];
    const dailyRequests = settings.live.dailyRequests ?? day;
    return {
      ...settings,
      maxRequests: settings.maxRequests ?? run,
      live: { ...settings.live, dailyRequests },
    };
  });

export type Settings = z.infer<typeof schema>;

/** Reads the `routelens` section. A value that makes no sense gives way to its default, or to 0 for a spending limit. */
export function readSettings(section: unknown): Settings {
  return schema.safeParse(section).data ?? schema.parse({});
}
