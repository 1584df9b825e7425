import { setMaxListeners } from 'node:events';
import { digest } from '../../core/digest';
import { UserError } from '../../core/errors';
import { NO_TOOL, type Menu, type Tool } from '../../core/menu';
import { isWhollyRight } from '../../core/outcome';
import type { Routing, ToolPick } from '../../core/routing';
import { samplesWanted } from '../../core/sampling';
import type { Intent, Turn } from '../../core/suite';
import type { Predictor } from '../../routers/predictor';
import type { Offer, Provider, Reply } from '../../routers/provider';
import { PredictingRouter, type Router, type RoutingJob } from '../../routers/router';
import { Admission } from './admission';
import type { Budget, Need } from './budget';
import type { AnswerCache, Shelf } from './cache';
import { Dispatcher, type Patience } from './dispatcher';
import { estimateTokens, expectedCostOf, mostCostOf, type Plan } from './plan';

export interface MeasureOptions extends Patience {
  provider: Provider;
  cache: AnswerCache;
  budget: Budget;
  /** Decides the order of asking: the riskiest first. */
  predictor?: Predictor;
  /** Exactly this many for each intent. Without it, more are drawn where they disagree. */
  samples?: number;
  /** Answers from the cache only. */
  offline?: boolean;
  /** Hears of a job that will make requests, before the first one. */
  onPlan?: (plan: Plan) => void;
}

/** Raise it when a provider changes what it sends for the same menu, as old answers then no longer count. */
const PROMPT_VERSION = 1;

const digests = new WeakMap<Tool | Intent, string>();

function remembered(key: Tool | Intent, seen: () => unknown): string {
  const known = digests.get(key) ?? digest(seen());
  digests.set(key, known);
  return known;
}

function turnsOf({ history = [], query }: Intent): Turn[] {
  return [...history, { role: 'user', content: query }];
}

function questionOf(intent: Intent): string {
  return remembered(intent, () => turnsOf(intent).map(({ role, content }) => [role, content]));
}

function menuDigests(menu: Menu): string[] {
  return menu.map((tool) => remembered(tool, () => [tool.name, tool.description, tool.inputSchema]));
}

/** One job's view of the cache: what each intent has, and how much it still lacks. */
class Ledger {
  private readonly tools: Map<string, Tool>;

  constructor(
    readonly shelf: Shelf<ToolPick>,
    menu: Menu,
    private readonly samples: number | undefined,
  ) {
    this.tools = new Map(menu.map((tool) => [tool.name, tool]));
  }

  of(intent: Intent): { picks: ToolPick[]; lacking: number } {
    const drawn = this.shelf.get(questionOf(intent));
    const wanted = this.samples ?? samplesWanted(drawn, (pick) => isWhollyRight(intent, pick, this.tools));
    return { picks: drawn.slice(0, wanted), lacking: Math.max(0, wanted - drawn.length) };
  }
}

function whyUnaskable({ expect }: Intent, { setAside }: Offer): string | undefined {
  const [first = NO_TOOL] = expect;
  return expect.every((name) => setAside.has(name))
    ? `${first} was not shown to the model: ${setAside.get(first) ?? ''}`
    : undefined;
}

/** Routes by asking a language model, paying only for answers that the cache lacks. */
export class MeasuringRouter implements Router {
  readonly evidence = 'measured';
  readonly model: string;
  readonly title: string;
  readonly dispatcher: Dispatcher;
  private readonly seenNotes = new Set<string>();

  constructor(private readonly options: MeasureOptions) {
    this.model = this.title = options.provider.model;
    this.dispatcher = new Dispatcher(options.provider, options.budget, options);
  }

  /** What was adapted or set aside for this provider. */
  get notes(): string[] {
    return [...this.seenNotes];
  }

  /** The intents that the cache answers in full. It makes no request. */
  recall(job: RoutingJob): (Routing | undefined)[] {
    const ledger = this.ledger(job);
    return job.intents.map((intent) => {
      const { picks, lacking } = ledger.of(intent);
      return lacking === 0 ? { picks } : undefined;
    });
  }

  plan(job: RoutingJob): Plan {
    return this.planWith(job, this.ledger(job), this.options.provider.offer(job.menu, job.mode, job.system));
  }

  private planWith(job: RoutingJob, ledger: Ledger, offer: Offer): Plan {
    const { provider, offline } = this.options;
    const work = { requests: 0, samples: 0, ownTokens: 0 };
    let cachedAnswers = 0;
    for (const intent of job.intents.filter((one) => whyUnaskable(one, offer) === undefined)) {
      const { picks, lacking } = ledger.of(intent);
      const requests = offline ? 0 : Math.ceil(lacking / offer.mostSamples);
      cachedAnswers += picks.length;
      work.requests += requests;
      work.samples += offline ? 0 : lacking;
      work.ownTokens += requests * estimateTokens(JSON.stringify(turnsOf(intent)));
    }
    const costUsd = provider.price
      ? expectedCostOf(offer, work, provider.price)
      : work.requests === 0
        ? 0
        : null;
    return { model: this.model, requests: work.requests, cachedAnswers, costUsd };
  }

  async route(job: RoutingJob): Promise<Routing[]> {
    const { provider, budget, onPlan } = this.options;
    const ledger = this.ledger(job);
    const offer = provider.offer(job.menu, job.mode, job.system);
    const plan = this.planWith(job, ledger, offer);
    budget.usage.cachedAnswers += plan.cachedAnswers;
    if (plan.requests > 0) {
      budget.refuseUnpriced(this.model, provider.price);
      onPlan?.(plan);
      if (offer.cachesPrompt) this.dispatcher.warmUpFirst();
      if (job.signal) setMaxListeners(0, job.signal);
    }

    const routings = new Array<Routing>(job.intents.length);
    // Intents with the same words share their samples, so they take turns.
    const turns = new Map<string, Promise<void>>();
    const admission = new Admission(budget);
    for (const [rank, [index, intent]] of (await this.inOrderOfRisk(job, plan)).entries()) {
      const question = questionOf(intent);
      const leave = await admission.enter(this.needOf(intent, ledger.of(intent).lacking, offer));
      const turn = (turns.get(question) ?? Promise.resolve()).then(async () => {
        const routing = await this.sample(intent, { ledger, offer, rank, signal: job.signal });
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

  private ledger({ menu, mode, system, series, samples = this.options.samples }: RoutingJob): Ledger {
    const { provider, cache } = this.options;
    const context = digest([
      PROMPT_VERSION,
      provider.model,
      provider.identity,
      mode,
      system,
      menuDigests(menu),
    ]);
    return new Ledger(cache.picks(series === undefined ? context : digest([context, series])), menu, samples);
  }

  private async inOrderOfRisk(job: RoutingJob, plan: Plan): Promise<[number, Intent][]> {
    const { predictor } = this.options;
    const entries = [...job.intents.entries()];
    if (!predictor || plan.requests === 0) return entries;
    const predicted = await new PredictingRouter(predictor).route(job);
    return entries.sort(([a], [b]) => (predicted[a]?.margin ?? 0) - (predicted[b]?.margin ?? 0));
  }

  private needOf(intent: Intent, lacking: number, offer: Offer): Need {
    const { mostOutputTokens, price } = this.options.provider;
    const inputTokens = offer.sharedTokens + estimateTokens(JSON.stringify(turnsOf(intent)));
    return {
      requests: Math.ceil(lacking / offer.mostSamples),
      mostUsd: mostCostOf(inputTokens, mostOutputTokens * Math.min(lacking, offer.mostSamples), price),
    };
  }

  private async sample(
    intent: Intent,
    { ledger, offer, rank, signal }: { ledger: Ledger; offer: Offer; rank: number; signal?: AbortSignal },
  ): Promise<Routing> {
    const { offline } = this.options;
    const turns = turnsOf(intent);
    for (let failure: string | undefined; ;) {
      const { picks, lacking } = ledger.of(intent);
      const unaskable = whyUnaskable(intent, offer);
      if (unaskable !== undefined) return { picks: [], error: unaskable };
      if (lacking === 0) return { picks };
      if (failure !== undefined) return { picks, error: failure };
      if (offline)
        return {
          picks,
          error: 'The cache has no answer for this menu and model. Run once without --offline.',
        };
      const { answers } = await this.dispatcher
        .send({
          run: (until) => offer.ask(turns, Math.min(lacking, offer.mostSamples), until, picks.length),
          mostUsd: this.needOf(intent, lacking, offer).mostUsd,
          rank,
          signal,
        })
        .catch((error: unknown): Reply => {
          if (!(error instanceof UserError)) throw error;
          return { answers: [{ failure: error.message }] };
        });
      if (answers.length === 0) failure = 'The reply held no answer.';
      for (const answer of whyUnaskable(intent, offer) === undefined ? answers : []) {
        if ('pick' in answer) ledger.shelf.add(questionOf(intent), answer.pick);
        else failure = answer.failure;
      }
    }
  }
}
