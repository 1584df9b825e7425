import { UserError, type Remedy } from '../core/util/errors';
import type { Instructions, Menu } from '../core/menu/menu';
import type { ToolPick } from '../core/outcomes/routing';
import type { Mode, Turn, Verbatim } from '../core/suite/suite';
import type { BatchMark, BatchProgress } from './batches';

/** US dollars for a million tokens. A local model's are all 0. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** Where a prompt of more than `tokens` makes the whole request dearer. */
  longPrompt?: { tokens: number; price: Price };
}

export interface Tokens {
  /** The whole prompt, cached parts included. */
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

/** What one request was billed. Either part is missing where the provider does not tell. */
export interface Bill {
  tokens?: Tokens;
  costUsd?: number;
}

/** One sample. A refusal, an empty or cut-off reply and a call written as text are failures, never "no tool". */
export type Answer = { pick: ToolPick } | { failure: string };

export interface Reply extends Bill {
  /** At least one, and fewer than were asked for where the server ignores `n`. */
  answers: Answer[];
  /** For each answer, its call in the API's own form, for a further step to send back. */
  verbatim?: (Verbatim | undefined)[];
}

/** A provider's batch API, for one menu. Each call throws a `ProviderError`, and makes no retry. */
export interface Batches {
  /** The body that `Offer.ask` would send. */
  requestOf(turns: readonly Turn[], samples: number, drawn: number): object;
  /** Gives the batch's id. */
  submit(tag: string, requests: readonly object[], signal: AbortSignal): Promise<string>;
  /** The batches that may be one whose submission got no reply. */
  suspects(mark: BatchMark, signal: AbortSignal): Promise<string[]>;
  /** Undefined for a batch that the provider does not have, or no longer. */
  progress(id: string, signal: AbortSignal): Promise<BatchProgress | undefined>;
  /** Of a batch that has ended, by each request's position. Empty for one with another tag. */
  replies(id: string, mark: BatchMark, signal: AbortSignal): Promise<Map<number, Reply | ProviderError>>;
}

/** A menu made fit for one provider. */
export interface Offer {
  /** Tools that the model is not shown, with the reason. It can grow, when the provider refuses one by name. */
  readonly setAside: ReadonlyMap<string, string>;
  /** Plain sentences on what was adapted. It can grow too. */
  readonly notes: readonly string[];
  /** An estimate of the tokens that every request shares: tools and system prompt. */
  readonly sharedTokens: number;
  /** Whether those are cheaper after a first request has been answered. */
  readonly cachesPrompt: boolean;
  /** How many samples one request can draw. It falls to 1 once a server has ignored or refused `n`. */
  readonly mostSamples: number;
  /** Missing where the provider has no batch API. */
  readonly batches?: Batches;
  /** Exactly one billable request, with no retry. Picks carry the menu's own names. `drawn` samples came before. */
  ask(turns: readonly Turn[], samples: number, signal: AbortSignal, drawn?: number): Promise<Reply>;
}

/** What a host shows its model of the servers, besides their tools. */
export interface ServerFacts {
  /** For the tools that carry no label of their own. */
  serverName?: string;
  /** The built-in router also reads them, for orders. */
  instructions?: readonly Instructions[];
}

export interface Prompt {
  system: string;
  user: string;
  mostTokens: number;
  /** The shape of the JSON that is wanted, for servers that can enforce one. The prompt describes it too. */
  schema?: Record<string, unknown>;
}

export interface Writing extends Bill {
  result: { text: string } | { failure: string };
}

/** A language model behind one API. Budgets, retries, time-outs and the cache are the engine's business. */
export interface Provider {
  /** As `--model` spells it, provider included. */
  readonly model: string;
  /** The endpoint and every option that can change an answer, for cache keys. Never a key. */
  readonly identity: string;
  /** It is a real host, so the servers' names and instructions reach its model. */
  readonly isHost?: boolean;
  /** Undefined where it is not known. */
  readonly price: Price | undefined;
  /** How many requests to have in flight at most. */
  readonly concurrency: number;
  /** The most output tokens that one sample of `ask` can be billed. */
  readonly mostOutputTokens: number;
  /** The room that a writer needs for thinking, which counts against a prompt's `mostTokens`. */
  readonly thinkingTokens?: number;
  /** Learns what `offer` must know and cannot wait for. It costs nothing. */
  prepare?(menu: Menu): Promise<void>;
  /** Makes no request. Throws a `UserError` for a menu that cannot be sent at all, such as one of too many tools. */
  offer(menu: Menu, mode: Mode, system: string | undefined, servers?: ServerFacts): Offer;
  /** Exactly one billable request, with no retry. */
  write(prompt: Prompt, signal: AbortSignal): Promise<Writing>;
}

/**
 * - `adapted`: the provider has learnt from the refusal, and the same call may be made again at once.
 * - `rate-limit`, `transient`: worth another try after a pause.
 * - `request`: this request will never work, though others may.
 * - `fatal`: no request will work, as with a bad key or an unknown model.
 */
export type Fault = 'adapted' | 'rate-limit' | 'transient' | 'request' | 'fatal';

/** A request that got no reply. The message never holds a key. */
export class ProviderError extends UserError {
  constructor(
    message: string,
    readonly fault: Fault,
    readonly retryAfterMs?: number,
    /** The dispatcher spells it out. */
    readonly wayOut?: Remedy,
  ) {
    super(message);
  }
}

export interface ProviderOptions {
  /** The key and the endpoint. Each falls back to the provider's usual variable in `env`. */
  apiKey?: string;
  baseUrl?: string;
  env: Readonly<Record<string, string | undefined>>;
  /** Sent only where the user set them. */
  temperature?: number;
  seed?: number;
  /** Lets a local model think first. */
  think?: boolean;
  /** Lists the tools in the prompt, also for a model that claims to call them natively. */
  prompted?: boolean;
  /** Overrides the price list. */
  price?: Price;
}

/** Room for thinking at low effort. */
export const THINKING_TOKENS = 4096;

/** One seed for all would make every sample of an intent the same, and a flaky route look stable. */
export function seedAfter(drawn: number | undefined, { seed }: ProviderOptions): number | undefined {
  return seed === undefined ? undefined : seed + (drawn ?? 0);
}
