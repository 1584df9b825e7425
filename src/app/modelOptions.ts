// What a run is told about its models, and the providers that follow from that.
import type { Host } from '../core/hostView/profiles';
import { oncePer } from '../core/util/memo';
import type { Budget } from '../engine/measure/budget';
import { withListings } from '../routers/listingProvider';
import type { Price, Provider } from '../routers/provider';
import { createProvider } from '../routers/providers/create';
import { parseModelSpec, type ModelSpec } from '../routers/providers/spec';

/** The first run that can spend opens it. */
export interface Account {
  budget?: Budget;
}

export interface ModelOptions {
  model: string;
  /** Another model for text. */
  writer?: string;
  /** A folder that holds the built-in router's model. */
  modelDir?: string;
  /** The endpoint of `model`, or of whichever model is a compatible one. */
  baseUrl?: string;
  /** By vendor. Empty for the provider's own. */
  endpoints?: Partial<Record<string, string>>;
  /** Where providers look for keys and endpoints. By default, this process's. */
  environment?: NodeJS.ProcessEnv;
  /** Makes a `vscode/` model, which only an editor has. */
  editorModel?: (id: string) => Provider;
  host?: Host;
  samples?: number;
  temperature?: number;
  modelSeed?: number;
  /** The writer's limit on output. */
  maxTokens?: number;
  think?: boolean;
  prompted?: boolean;
  /** False neither reads nor writes the answer cache. */
  cache?: boolean;
  offline?: boolean;
  batch?: boolean;
  maxRequests?: number;
  /** A model with no known price is refused. */
  maxCost?: number;
  /** A standing limit, which leaves a model with no known price to `maxRequests`. */
  maxCostIfPriced?: number;
  /** Runs that are given the same account count against one limit, and share their usage. */
  account?: Account;
  price?: Price;
  concurrency?: number;
  /** A cancel lets paid requests in flight end. */
  finishesInFlight?: boolean;
  /** In seconds. */
  timeout?: number;
  /** Stops where the lexical router would stand in for the built-in one, as before editing source. */
  mustBeBuiltin?: boolean;
  /** Takes the built-in router's bare ranking, with no check for conflicts. */
  ranksOnly?: boolean;
}

/** For a run in the editor, and for an agent's connection. */
export const USUAL_LIMITS = { maxRequests: 2000, maxCostIfPriced: 5 };

export type LanguageModel = Extract<ModelSpec, { kind: 'model' }>;

export function languageModel(written: string): LanguageModel | undefined {
  const spec = parseModelSpec(written);
  return spec.kind === 'model' ? spec : undefined;
}

export function isLanguageModel(written: string): boolean {
  return languageModel(written) !== undefined;
}

export function endpointOf({ vendor }: LanguageModel, options: ModelOptions): string | undefined {
  const named = [options.model, options.writer ?? options.model].flatMap((one) => languageModel(one) ?? []);
  // With two providers, an address meant for one must not get the other's key.
  const meant = named.find((one) => one.vendor === 'compatible') ?? named[0];
  return (
    (vendor === meant?.vendor ? options.baseUrl : undefined) ?? (options.endpoints?.[vendor] || undefined)
  );
}

export async function providerOf(
  spec: LanguageModel,
  options: ModelOptions,
  apiKey?: string,
): Promise<Provider> {
  const { environment = process.env, editorModel, temperature, modelSeed, think, prompted, price } = options;
  if (spec.vendor === 'vscode' && editorModel) return withListings(editorModel(spec.id));
  const main = languageModel(options.model) ?? spec;
  const provider = await createProvider(spec, {
    env: environment,
    apiKey,
    baseUrl: endpointOf(spec, options),
    think,
    ...(spec.vendor === main.vendor &&
      spec.id === main.id && { temperature, seed: modelSeed, prompted, price }),
  });
  return withListings(provider);
}

/** Enough to read the cache and to plan. Undefined where the options name a predictor. */
export const keylessProvider = oncePer(async (options: ModelOptions): Promise<Provider | undefined> => {
  const spec = languageModel(options.model);
  return spec && providerOf(spec, options);
});
