import { setMaxListeners } from 'node:events';
import { advised, UserError } from '../../core/util/errors';
import type { Routing } from '../../core/outcomes/routing';
import { sum } from '../../core/scoring/statistics';
import { byMerits } from '../../core/util/lists';
import { needsAModel } from '../../core/outcomes/outcome';
import type { Intent } from '../../core/suite/suite';
import { BATCH_PRICE_FACTOR } from '../../routers/batches';
import type { Offer, Price, Provider, Reply } from '../../routers/provider';
import { type Router, type RoutingJob } from '../../routers/router';
import { Admission } from './admission';
import { Receipts } from './batch/receipts';
import { BatchRounds, type BatchOptions } from './batch/rounds';
import { discounted, type Budget, type Need } from './budget';
import type { AnswerCache } from './cache';
import { Dispatcher, type RetryOptions } from './dispatcher';
import { CachedSamples, failureAt, whyUnaskable, type OpenQuestion } from './cachedSamples';
import { drawsFor, expectedCostOf, furtherDrawsFor, mostCostOfAsking, type Plan, type Work } from './plan';
import { firstQuestion } from './walks';

export interface MeasureOptions extends RetryOptions {
  provider: Provider;
  cache: AnswerCache;
  budget: Budget;
  /** Decides the order of asking: what it is unsure of first, then the riskiest. */
  predictor?: Router;
  /** Exactly this many for each intent. Without it, more are drawn where they disagree. */
  samples?: number;
  /** Answers from the cache only. */
  offline?: boolean;
  /** Asks through the provider's batch API. */
  batch?: BatchOptions;
  /** Where no batch is asked for: hears that an earlier one has paid for requests which are about to be made. */
  earlierBatches?: Pick<BatchOptions, 'state' | 'onNews'>;
  /** Hears of a job that will make requests, before the first one. It stops the job by throwing. */
  onPlan?: (plan: Plan) => Promise<void> | void;
}

interface SamplingContext {
  cached: CachedSamples;
  offer: Offer;
  rank: number;
  signal?: AbortSignal;
}

/** Routes by asking a language model, paying only for answers that the cache lacks. */
export class MeasuringRouter implements Router {
  readonly evidence = 'measured';
  readonly model: string;
  readonly title: string;
  readonly provider: Provider;
  readonly dispatcher: Dispatcher;
  private readonly seenNotes = new Set<string>();

  constructor(private readonly options: MeasureOptions) {
    this.model = this.title = options.provider.model;
    this.provider = options.provider;
    this.dispatcher = new Dispatcher(options.provider, options.budget, options);
  }

  /** What was adapted or set aside for this provider. */
  get notes(): string[] {
    return [...this.seenNotes];
  }

  /** The intents that the cache answers in full. It makes no request. */
  recall(job: RoutingJob): (Routing | undefined)[] {
    const cached = new CachedSamples(job, this.options);
    return job.intents.map((intent) => {
      const { picks, open } = cached.of(intent);
      return open.length === 0 ? { picks } : undefined;
    });
  }

  plan(job: RoutingJob): Plan {
    return this.planWith(
      job,
      new CachedSamples(job, this.options),
      this.options.provider.offer(job.menu, job.mode, job.system, job),
    );
  }

  private planWith(job: RoutingJob, cached: CachedSamples, offer: Offer): Plan {
    const { provider, budget, offline } = this.options;
    const work = { requests: 0, samples: 0, ownTokens: 0 };
    let [cachedAnswers, furtherRequests] = [0, 0];
    for (const intent of job.intents.filter((one) => whyUnaskable(one, offer) === undefined)) {
      const { picks, open } = cached.of(intent);
      cachedAnswers += picks.length;
      for (const question of offline ? [] : open) {
        const further = furtherDrawsFor(intent, question, provider);
        furtherRequests += further.length;
        for (const { samples, ownTokens } of [...drawsFor(question, offer), ...further]) {
          work.requests++;
          work.samples += samples;
          work.ownTokens += ownTokens;
        }
      }
    }
    if (work.requests > 0) budget.refuseUnpriced(this.model, provider.price);
    const costUsd = provider.price
      ? this.costOf(offer, work, provider.price)
      : work.requests === 0
        ? 0
        : null;
    const inputTokens = Math.round(work.requests * offer.sharedTokens + work.ownTokens);
    return {
      model: this.model,
      requests: work.requests,
      ...(furtherRequests > 0 && { furtherRequests }),
      cachedAnswers,
      inputTokens,
      costUsd,
    };
  }

  /** The requests of a batch run side by side, so none can count on the prompt cache. */
  private costOf({ sharedTokens, cachesPrompt }: Offer, work: Work, price: Price): number {
    const { batch, provider } = this.options;
    const offer = { sharedTokens, cachesPrompt: cachesPrompt && !batch };
    const rates = batch ? discounted(price, BATCH_PRICE_FACTOR) : price;
    return expectedCostOf(offer, work, rates, Boolean(provider.thinkingTokens));
  }

  async route(job: RoutingJob): Promise<Routing[]> {
    const { provider, budget, onPlan } = this.options;
    await provider.prepare?.(job.menu);
    const cached = new CachedSamples(job, this.options);
    const offer = provider.offer(job.menu, job.mode, job.system, job);
    const asking = { cached, offer, rank: 0, signal: job.signal };
    const rounds = this.batchRounds(asking);
    budget.usage.cachedAnswers += sum(
      job.intents.map((intent, index) => cached.of(intent).picks.slice(job.alreadyHad?.[index]).length),
    );
    await rounds?.resume(job.intents);
    const plan = this.planWith(job, cached, offer);
    if (plan.requests > 0) {
      await onPlan?.(plan);
      if (!rounds) this.warnOfBatches(job, cached);
      if (offer.cachesPrompt) this.dispatcher.warmUpFirst();
      if (job.signal) setMaxListeners(0, job.signal);
    }
    const entries = await this.inOrderOfRisk(job, plan);
    await rounds?.fill(
      entries.map(([, intent]) => intent),
      async (intent, question) => {
        const failure = await this.draw(intent, question, asking);
        if (failure !== undefined && this.dispatcher.stoppedBy) throw this.dispatcher.stoppedBy;
        return failure;
      },
    );

    const routings = new Array<Routing>(job.intents.length);
    // Intents with the same words share their samples, so they take turns.
    const turns = new Map<string, Promise<void>>();
    const admission = new Admission(budget);
    for (const [rank, [index, intent]] of entries.entries()) {
      const question = firstQuestion(intent).key;
      const leave = await admission.enter(this.needOf(intent, asking));
      const turn = (turns.get(question) ?? Promise.resolve()).then(async () => {
        const routing = await this.sample(intent, { ...asking, rank }, rounds?.failureOf(intent));
        routings[index] = routing;
        job.onRouting?.(index, routing);
      });
      // Such as a cache that cannot be written: to go on would pay for answers and lose them.
      void turn
        .catch((error: unknown) =>
          error instanceof UserError ? (this.dispatcher.stoppedBy ??= error) : undefined,
        )
        .then(leave);
      turns.set(question, turn);
    }
    const failed = (await Promise.allSettled(turns.values())).find((turn) => turn.status === 'rejected');
    job.signal?.throwIfAborted();
    if (failed) throw failed.reason;
    for (const note of offer.notes) this.seenNotes.add(note);
    return routings;
  }

  private batchRounds(asking: SamplingContext): BatchRounds | undefined {
    const { batch, offline } = this.options;
    if (!batch || offline) return undefined;
    const { batches } = asking.offer;
    if (!batches) throw new UserError(`${this.model} has no batch API.`);
    return new BatchRounds({ ...this.options, ...asking, batch, batches });
  }

  private warnOfBatches({ intents }: RoutingJob, cached: CachedSamples): void {
    const { earlierBatches, remedies } = this.options;
    const lacking = intents.flatMap((intent) => cached.of(intent).open);
    if (earlierBatches && new Receipts(earlierBatches.state, cached.context).holding(lacking).length > 0)
      earlierBatches.onNews(
        advised(
          'An earlier batch holds some of these requests, so this run pays for them again.',
          'takeUpBatch',
          remedies,
        ),
      );
  }

  private async inOrderOfRisk(job: RoutingJob, plan: Plan): Promise<[number, Intent][]> {
    const { predictor } = this.options;
    const entries = [...job.intents.entries()];
    if (!predictor || plan.requests === 0) return entries;
    const predicted = await predictor.route(job);
    return entries
      .map((entry) => {
        const routing = predicted[entry[0]] ?? { picks: [] };
        return { entry, merits: [Number(needsAModel(entry[1], routing)), -(routing.margin ?? 0)] };
      })
      .sort(byMerits)
      .map(({ entry }) => entry);
  }

  private needOf(intent: Intent, { cached, offer }: SamplingContext): Need {
    const { provider } = this.options;
    const draws = cached
      .of(intent)
      .open.flatMap((question) => [
        ...drawsFor(question, offer),
        ...furtherDrawsFor(intent, question, provider),
      ]);
    const mostUsd = Math.max(0, ...draws.map((draw) => mostCostOfAsking(provider, offer, draw)));
    return { requests: draws.length, mostUsd };
  }

  /** Draws until the intent has all its samples. After a failure, such as one in a batch, it draws no more. */
  private async sample(
    intent: Intent,
    asking: SamplingContext,
    earlierFailure: string | undefined,
  ): Promise<Routing> {
    for (let failure = earlierFailure; ;) {
      const {
        picks,
        open: [question],
      } = asking.cached.of(intent);
      const unaskable = whyUnaskable(intent, asking.offer);
      if (unaskable !== undefined) return { picks: [], error: unaskable };
      if (!question) return { picks };
      if (failure !== undefined) return { picks, error: failure };
      if (this.options.offline)
        return {
          picks,
          error: failureAt(
            question,
            'The cache has no answer for this menu and model. Run once without --offline.',
          ),
        };
      failure = failureAt(question, await this.draw(intent, question, asking));
    }
  }

  /** One request, whose picks go to the cache. Gives why a sample failed, if one did. */
  private async draw(
    intent: Intent,
    question: OpenQuestion,
    { cached, offer, rank, signal }: SamplingContext,
  ): Promise<string | undefined> {
    const { key, turns, lacking, held } = question;
    const [draw] = drawsFor(question, offer);
    const reply = await this.dispatcher
      .send({
        run: (until) => offer.ask(turns, Math.min(lacking, offer.mostSamples), until, held),
        mostUsd: draw ? mostCostOfAsking(this.options.provider, offer, draw) : 0,
        rank,
        signal,
      })
      .catch((error: unknown): Reply => {
        if (!(error instanceof UserError)) throw error;
        return { answers: [{ failure: error.message }] };
      });
    return whyUnaskable(intent, offer) === undefined ? cached.keep(key, reply).failure : undefined;
  }
}
