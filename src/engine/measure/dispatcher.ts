import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { advised, UserError, type Remedies } from '../../core/util/errors';
import { ProviderError, type Bill, type Provider } from '../../routers/provider';
import { LostReply } from '../../routers/providers/faults';
import { BudgetReached, isFree, type Budget } from './budget';

const DEFAULT_TIMEOUT_MS = 120_000;
export const FIRST_PAUSE_MS = 500;
const MAX_RETRIES = 4;
/** Silence is slow to show, and may be billed. */
const MAX_SILENT_RETRIES = 1;
/** From here the requests in flight double each round, until the provider's most or its first rate limit. */
const FIRST_WIDTH = 16;
/** A server that says when to come back gets more patience, but not for ever. */
const MAX_INVITED_RETRIES = 6;
const LONGEST_PAUSE_MS = 120_000;
const MAX_ADAPTATIONS = 32;
/** After this many requests in a row have used up their retries, the provider counts as down. */
const OUTAGE_REQUESTS = 3;
/** When this many requests are refused in the same words before any is answered, the fault is not theirs. */
const SAME_REFUSALS = 5;

export interface Call<T extends Bill> {
  run: (signal: AbortSignal) => Promise<T>;
  /** The most that it can cost. */
  mostUsd: number;
  /** Lower goes first. */
  rank: number;
  signal?: AbortSignal;
}

export interface RetryOptions {
  /** For one request. */
  timeoutMs?: number;
  concurrency?: number;
  firstPauseMs?: number;
  /** A cancel lets paid requests in flight end, so that their answers are kept and their real cost is known. */
  finishesInFlight?: boolean;
  remedies?: Remedies;
  onRetry?: (sentence: string) => void;
}

class Silence extends ProviderError {}

/** Sends requests to one provider: within the budget, as many at once as it bears, with retries and time-outs. */
export class Dispatcher {
  /** Why nothing more is sent. */
  stoppedBy: UserError | undefined;
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly most: number;
  private width: number;
  private isWarm = false;
  private wasLimited = false;
  private readonly retried = new Map<object, string>();
  private pausing = 0;
  private pausedUntil = 0;
  private givenUpInARow = 0;
  /** Undefined once a request has been answered. */
  private firstRefusals: string[] | undefined = [];

  constructor(
    private readonly provider: Provider,
    private readonly budget: Budget,
    private readonly retry: RetryOptions,
  ) {
    this.most = retry.concurrency ?? provider.concurrency;
    this.width = retry.concurrency ?? Math.min(FIRST_WIDTH, this.most);
  }

  /** Why a request is being sent again, while one is. */
  get retrying(): string | undefined {
    return [...this.retried.values()].at(-1);
  }

  /** The next request goes alone. The first always does, so that a bad key costs one request. */
  warmUpFirst(): void {
    this.isWarm = false;
    this.resize();
  }

  send<T extends Bill>(call: Call<T>): Promise<T> {
    return this.enqueue(call, 0).finally(() => this.retried.delete(call));
  }

  private async enqueue<T extends Bill>(call: Call<T>, retries: number): Promise<T> {
    return (await this.queue.add(() => this.persist(call, retries), { priority: -call.rank })).reply;
  }

  private resize(): void {
    // A first request that keeps failing must not hold up the rest.
    const whileCold = Math.min(1 + this.pausing, OUTAGE_REQUESTS, this.most);
    this.queue.concurrency = this.isWarm ? Math.floor(this.width) : whileCold;
  }

  private async persist<T extends Bill>(call: Call<T>, retries: number): Promise<{ reply: T | Promise<T> }> {
    for (let adaptations = 0; ;) {
      try {
        const reply = await this.attempt(call);
        this.width = Math.min(this.most, this.width + (this.wasLimited ? 1 / this.width : 1));
        [this.isWarm, this.givenUpInARow, this.firstRefusals] = [true, 0, undefined];
        this.resize();
        return { reply };
      } catch (error) {
        if (error instanceof BudgetReached) this.stoppedBy ??= error;
        if (!(error instanceof ProviderError) || error === this.stoppedBy) throw error;
        // From here on only its message is kept.
        if (error.wayOut) error.message = advised(error.message, error.wayOut, this.retry.remedies);
        if (error.fault === 'fatal' || this.refusesAll(error)) this.stoppedBy ??= error;
        if (error.fault === 'adapted' && adaptations++ < MAX_ADAPTATIONS) continue;
        if (error.fault !== 'transient' && error.fault !== 'rate-limit') throw error;
        await this.backOff(error, retries++, call);
        // It gives up its place, or all that were refused together would come back together.
        if (error.fault === 'rate-limit') return { reply: this.enqueue(call, retries) };
      }
    }
  }

  private refusesAll({ fault, message }: ProviderError): boolean {
    if (fault !== 'request' || !this.firstRefusals) return false;
    // Gateways add an id to each.
    const words = message.replace(/[\w-]*\d[\w-]*/g, '');
    this.firstRefusals.push(words);
    return this.firstRefusals.filter((other) => other === words).length >= SAME_REFUSALS;
  }

  private async attempt<T extends Bill>({ run, mostUsd, signal }: Call<T>): Promise<T> {
    while (Date.now() < this.pausedUntil && !this.stoppedBy)
      await sleep(this.pausedUntil - Date.now(), undefined, { signal });
    signal?.throwIfAborted();
    if (this.stoppedBy) throw this.stoppedBy;
    const settle = await this.budget.reserve(mostUsd);
    const timeoutMs = this.retry.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const end = new AbortController();
    const abort = (): void => end.abort();
    const timer = setTimeout(abort, timeoutMs);
    if (!this.retry.finishesInFlight || isFree(this.provider.price)) signal?.addEventListener('abort', abort);
    try {
      signal?.throwIfAborted();
      const reply = await run(end.signal);
      settle({ bill: reply, price: this.provider.price });
      return reply;
    } catch (error) {
      settle({ wasLost: end.signal.aborted || error instanceof LostReply });
      signal?.throwIfAborted();
      if (!end.signal.aborted) throw error;
      throw new Silence(`${this.provider.model} gave no answer in ${timeoutMs / 1000} s.`, 'transient');
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Waits before another try, or throws where there is to be none. */
  private async backOff(error: ProviderError, retries: number, call: Call<Bill>): Promise<void> {
    const { retryAfterMs, message, fault } = error;
    if (retryAfterMs !== undefined && retryAfterMs > LONGEST_PAUSE_MS) {
      throw (this.stoppedBy ??= new UserError(
        `${message} It asks for a pause of ${Math.round(retryAfterMs / 1000)} s; run again then.`,
      ));
    }
    const isSilence = error instanceof Silence;
    const most = isSilence
      ? MAX_SILENT_RETRIES
      : retryAfterMs === undefined
        ? MAX_RETRIES
        : MAX_INVITED_RETRIES;
    if (retries >= most) {
      if (isSilence) error.message = advised(message, 'modelTimeout', this.retry.remedies);
      if (++this.givenUpInARow >= OUTAGE_REQUESTS) this.stoppedBy ??= error;
      throw error;
    }
    const sentence = `${message} Try ${retries + 2} of ${most + 1}.`;
    this.retried.set(call, sentence);
    this.retry.onRetry?.(sentence);
    const pauseMs =
      retryAfterMs ?? (this.retry.firstPauseMs ?? FIRST_PAUSE_MS) * 2 ** retries * (0.5 + Math.random() / 2);
    if (fault === 'rate-limit') {
      // One burst of refusals is one piece of news.
      if (Date.now() >= this.pausedUntil) this.width = Math.max(1, this.width / 2);
      this.wasLimited = true;
      this.pausedUntil = Math.max(this.pausedUntil, Date.now() + pauseMs);
    } else this.pausing++;
    this.resize();
    try {
      await sleep(pauseMs, undefined, { signal: call.signal });
    } finally {
      if (fault !== 'rate-limit') this.pausing--;
      this.resize();
    }
  }
}
