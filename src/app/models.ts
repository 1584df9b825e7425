import { setImmediate } from 'node:timers/promises';
import type { Host } from '../core/hostView/profiles';
import { percent } from '../core/text/words';
import { UserError } from '../core/util/errors';
import { oncePer } from '../core/util/memo';
import { DEFAULTS } from '../engine/generate/defaults';
import { viewOf } from '../engine/host/hostReport';
import type { BatchOptions } from '../engine/measure/batch/rounds';
import { Budget, isFree, NO_USAGE, type BudgetLimits, type Usage } from '../engine/measure/budget';
import { AnswerCache } from '../engine/measure/cache';
import { MeasuringRouter, type MeasureOptions } from '../engine/measure/measuringRouter';
import { describePlan, describeUsage, type Plan } from '../engine/measure/plan';
import { ModelWriter, type Writer } from '../engine/measure/writer';
import type { LocatedMenu } from '../engine/menu/locatedMenu';
import { serverFactsOf, serverNameOf } from '../engine/menu/serverFacts';
import type { Project } from '../engine/project/project';
import { builtinRouter, lexicalRouter } from '../engine/scan/predictors';
import type { SpendParams } from '../protocol/models';
import { viewNote } from '../report/result/host';
import { isModelPresent } from '../routers/builtin/modelFiles';
import { HostRouter } from '../routers/hostRouter';
import type { Provider } from '../routers/provider';
import { loadHttpClient } from '../routers/providers/hosted/endpoint';
import { parseModelSpec } from '../routers/providers/spec';
import { vendorNamed, VENDORS } from '../routers/providers';
import { PredictingRouter, type Router, type RoutingJob } from '../routers/router';
import {
  endpointOf,
  keylessProvider,
  languageModel,
  providerOf,
  type Account,
  type LanguageModel,
  type ModelOptions,
} from './modelOptions';
import { Declined, type Context } from './ui';

type SpendPrompt = Pick<SpendParams, 'action' | 'question' | 'plan'>;

const BATCHING = VENDORS.filter(({ hasBatches }) => hasBatches).map(({ name }) => `${name}/ID`);

/** The project's paid answers. */
export const answersOf = oncePer(({ state }: Project) => new AnswerCache(state));

/** The routers and the writer of one run, with one cache, one budget and one consent to spend. */
export class Models {
  private readonly routerSpec: LanguageModel | undefined;
  private readonly writerSpec: LanguageModel | undefined;
  /** The host whose rules are applied to the menu. A real host applies its own. */
  private readonly host: Host | undefined;
  private readonly cache: AnswerCache;
  private readonly providers = new Map<LanguageModel, Promise<Provider>>();
  private readonly ownNotes: string[] = [];
  private readonly account: Account;
  private consent: Promise<void> | undefined;
  private madePredictor: Promise<PredictingRouter> | undefined;
  private madeRouter: MeasuringRouter | undefined;
  private madeWriter: Writer | undefined;

  constructor(
    readonly context: Context,
    private readonly options: ModelOptions,
    private readonly allowed: Pick<
      ModelOptions,
      'maxRequests' | 'maxCost' | 'maxCostIfPriced' | 'finishesInFlight'
    > = options,
  ) {
    const { model, writer, host, prompted, offline, batch, cache = true } = options;
    this.account = options.account ?? {};
    this.routerSpec = languageModel(model);
    this.writerSpec = writer === undefined ? this.routerSpec : languageModel(writer);
    if (writer !== undefined && !this.writerSpec)
      throw new UserError(`--writer ${writer} cannot write. Name a language model, such as ollama/ID.`);
    if (offline && !cache) throw new UserError('--offline answers from the cache, so leave out --no-cache.');
    if (batch && !BATCHING.includes(`${this.routerSpec?.vendor ?? ''}/ID`))
      throw new UserError(`--batch needs --model ${BATCHING.join(' or ')}, as only those have a batch API.`);
    if (batch && !cache)
      throw new UserError('--batch keeps its answers and receipts in the cache, so leave out --no-cache.');
    const realHost =
      !prompted && this.routerSpec && vendorNamed(this.routerSpec.vendor)?.program && this.routerSpec.vendor;
    if (realHost && host && host !== realHost)
      throw new UserError(`--model ${model} is a host itself. Leave out --host ${host}, or add --prompted.`);
    this.host = realHost ? undefined : host;
    this.cache = cache ? answersOf(context.project) : new AnswerCache(undefined);
  }

  get hasWriter(): boolean {
    return this.writerSpec !== undefined;
  }

  /** Where the run stops. Known once there is a router or a writer. */
  get limits(): BudgetLimits {
    return this.account.budget?.limits ?? {};
  }

  get usage(): Usage {
    return this.account.budget?.usage ?? NO_USAGE;
  }

  describeUsage(): string {
    return describeUsage(this.usage);
  }

  /** The dollars that count against the limit. */
  get spent(): number {
    return this.account.budget?.spent ?? 0;
  }

  /** Plain sentences on what limits the results so far. */
  get notes(): string[] {
    return [...this.ownNotes, ...(this.madeRouter?.notes ?? [])];
  }

  /** The same, for a result on this menu. */
  notesOn(menu: LocatedMenu): string[] {
    const { host } = this;
    return [
      ...this.notes,
      ...(host ? [viewNote(viewOf(menu, host))] : []),
      ...(menu.isFromSource ? ['The tools were read from source; no server was started.'] : []),
    ];
  }

  /** Loads what the first request will need while `listing` waits for a server. A fault shows when the model is used. */
  async preloadDuring<T>(listing: Promise<T>): Promise<T> {
    const preload = async (): Promise<void> => {
      // The server starts first.
      await setImmediate();
      if (await keylessProvider(this.options)) await loadHttpClient();
    };
    preload().catch(() => undefined);
    return listing;
  }

  /** The keyless router. Beside a language model it only assists, which is not worth a download. */
  predictor(): Promise<PredictingRouter> {
    return (this.madePredictor ??= this.context.predictor?.() ?? this.loadPredictor());
  }

  /** The language model's router. Before it first pays it asks for consent, unless `confirm` has. */
  async measuring(): Promise<MeasuringRouter | undefined> {
    if (!this.routerSpec) return undefined;
    return (this.madeRouter ??= await this.measuringWith(await this.provider(this.routerSpec)));
  }

  /** The same for reading the cache and for planning. It needs no key, and can spend nothing. */
  async replay(): Promise<MeasuringRouter | undefined> {
    const provider = await keylessProvider(this.options);
    return (
      provider &&
      this.measuringWith(provider, new Budget({ maxRequests: 0, maxCostUsd: this.options.maxCost }))
    );
  }

  /** The router that the options name. With a menu, it stands behind the host that they name. */
  async router(menu?: LocatedMenu): Promise<Router> {
    const router = (await this.measuring()) ?? (await this.predictor());
    const { ranksOnly } = this.options;
    const bare =
      ranksOnly && router instanceof PredictingRouter ? new PredictingRouter(router.predictor) : router;
    return this.host && menu ? new HostRouter(bare, this.host, serverNameOf(menu)) : bare;
  }

  /** What a job on this menu would take. Undefined for a keyless router. */
  async plan(asked: RoutingJob, menu?: LocatedMenu): Promise<Plan | undefined> {
    const { host } = this;
    const job = { ...(menu && serverFactsOf(menu)), ...asked };
    const replay = await this.replay();
    await replay?.provider.prepare?.(job.menu);
    return replay?.plan(
      host && menu ? new HostRouter(replay, host, serverNameOf(menu)).translate(job).seen : job,
    );
  }

  /** Undefined where the options name no language model. It does not ask for consent by itself. */
  async writer(): Promise<Writer | undefined> {
    if (!this.writerSpec) return undefined;
    const options = this.measureOptions(await this.provider(this.writerSpec));
    return (this.madeWriter ??= new ModelWriter(options, this.options.maxTokens));
  }

  /** The same models, limit and consent, for requests that must leave no trace in the cache or on the screen. */
  unrecorded(): Models {
    const { context, options, account } = this;
    const ui = { ...context.ui, progress: () => undefined, say: () => undefined, log: undefined };
    const predictor = (): Promise<PredictingRouter> => this.predictor();
    const copy = new Models(
      { ...context, ui, predictor },
      { ...options, cache: false, account },
      this.allowed,
    );
    copy.consent = this.consent;
    return copy;
  }

  /** Asks for consent to all that the run will spend from here on, and throws `Declined` without it. */
  confirm(question: SpendPrompt): Promise<void> {
    return (this.consent = this.ask(question, this.routerSpec ?? this.writerSpec));
  }

  /** Asks for consent to one task of the writer's. */
  async confirmWriting(question: SpendPrompt): Promise<void> {
    await this.ask(question, this.writerSpec);
  }

  private async ask(question: SpendPrompt, spec: LanguageModel | undefined): Promise<void> {
    if (!spec) return;
    const { ui, signal } = this.context;
    // A missing key shows before the question does.
    const { model } = await this.provider(spec);
    const all = await Promise.all(this.providers.values());
    if (!(await ui.confirmSpend({ ...question, model, isFree: all.every(({ price }) => isFree(price)) })))
      throw new Declined();
    signal.throwIfAborted();
  }

  /** The key is held for this run alone. */
  private provider(spec: LanguageModel): Promise<Provider> {
    const { options, routerSpec } = this;
    const create = async (): Promise<Provider> => {
      const name = { vendor: spec.vendor, endpoint: endpointOf(spec, options) ?? '' };
      const { keyVariables, serviceUrl } = vendorNamed(spec.vendor) ?? {};
      const key = keyVariables && (await this.context.ui.key(name, serviceUrl !== undefined));
      const keyless = key === undefined && spec === routerSpec ? await keylessProvider(options) : undefined;
      return keyless ?? providerOf(spec, options, key);
    };
    const provider = this.providers.get(spec) ?? create();
    this.providers.set(spec, provider);
    return provider;
  }

  private measureOptions(provider: Provider, ownBudget?: Budget): MeasureOptions {
    const { maxRequests, maxCost, maxCostIfPriced, finishesInFlight } = this.allowed;
    const { ui } = this.context;
    const { offline, concurrency, timeout } = this.options;
    const limits = { maxRequests, maxCostUsd: maxCost ?? (provider.price && maxCostIfPriced) };
    const budget = ownBudget ?? (this.account.budget ??= new Budget(limits, ui.remedies.limits));
    const timeoutMs = timeout === undefined ? undefined : timeout * 1000;
    const onRetry = (sentence: string): void => {
      ui.progress(sentence);
      ui.log?.(sentence);
    };
    const retry = {
      concurrency,
      timeoutMs,
      finishesInFlight,
      remedies: ui.remedies,
      onRetry,
    };
    return { provider, cache: this.cache, budget, offline, ...retry };
  }

  private async measuringWith(provider: Provider, ownBudget?: Budget): Promise<MeasuringRouter> {
    const { project, ui } = this.context;
    const { samples = project.state.read(DEFAULTS)?.samples, cache = true } = this.options;
    const batch: BatchOptions = {
      state: project.state,
      onNews: (text) => ui.say(text),
      onProgress: (text) => ui.progress(text),
    };
    return new MeasuringRouter({
      ...this.measureOptions(provider, ownBudget),
      samples,
      predictor: await this.predictor(),
      ...(this.options.batch ? { batch } : cache && { earlierBatches: batch }),
      onPlan: (plan) => this.consent ?? this.confirm({ action: 'Measure', plan: describePlan(plan) }),
    });
  }

  private async loadPredictor(): Promise<PredictingRouter> {
    const { project, ui, signal } = this.context;
    const { model, modelDir, offline, mustBeBuiltin } = this.options;
    const modelFolder = modelDir || undefined;
    const { kind } = parseModelSpec(model);
    const isWanted = kind === 'builtin';
    if (kind === 'lexical' || (!isWanted && !isModelPresent(modelFolder))) return lexicalRouter();
    const { router, obstacle, note } = await builtinRouter({
      assetsFolder: project.assetsFolder,
      modelFolder,
      download: isWanted && !offline,
      signal,
      onProgress: (received, total) =>
        ui.progress(`Downloading the router's model: ${percent(received / total)}`),
    });
    if (obstacle !== undefined && isWanted && mustBeBuiltin)
      throw new UserError(`${obstacle} Or use --model lexical.`);
    if (note !== undefined && isWanted) this.ownNotes.push(note);
    return router;
  }
}
