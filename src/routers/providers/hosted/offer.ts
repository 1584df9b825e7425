import type { Menu } from '../../../core/menu';
import type { Mode, Turn } from '../../../core/suite';
import type { Offer, ProviderOptions, Reply } from '../../provider';
import { answerFrom, insistingOnCall } from '../answers';
import { estimateTokens, FittedMenu } from '../fittedMenu';
import { promptedMenu, type PromptedMenu } from '../prompted';
import type { Api } from './api';
import type { Connection } from './connection';

const PROMPTED =
  'The tools are listed in the prompt, not offered as native tools, so these picks are prompted.';
const NOT_FORCED = 'This model refuses a forced choice, so the system prompt asks for a call instead.';
const NO_SEED = 'This model takes no seed, so none is sent.';

interface Setting {
  api: Api;
  connection: Connection;
  options: ProviderOptions;
}

/** Offers the tools natively, for as long as the connection finds that it can. */
export class HostedOffer implements Offer {
  private readonly fitted: FittedMenu | undefined;
  private listed: PromptedMenu | undefined;
  readonly sharedTokens: number;
  readonly cachesPrompt: boolean;

  constructor(
    private readonly setting: Setting,
    private readonly menu: Menu,
    private readonly mode: Mode,
    private readonly system: string | undefined,
  ) {
    this.fitted = setting.connection.callsTools ? new FittedMenu(menu, setting.api.limits) : undefined;
    this.sharedTokens = this.fitted
      ? estimateTokens(this.fitted.tools, system)
      : estimateTokens(this.prompted.system);
    this.cachesPrompt = this.sharedTokens >= setting.api.leastCachedTokens;
  }

  get setAside(): ReadonlyMap<string, string> {
    return this.native?.setAside ?? new Map();
  }

  get notes(): string[] {
    const { api, connection, options } = this.setting;
    return [
      ...(this.native?.notes ?? [PROMPTED]),
      ...(this.native && this.mode === 'select' && !connection.forcesChoice ? [NOT_FORCED] : []),
      ...(api.lacksSeed && options.seed !== undefined ? [NO_SEED] : []),
    ];
  }

  get mostSamples(): number {
    return this.setting.connection.mostSamples;
  }

  async ask(turns: readonly Turn[], wanted: number, signal: AbortSignal, drawn?: number): Promise<Reply> {
    const { api, connection } = this.setting;
    const { native, mode } = this;
    const common = { turns, samples: wanted, drawn, mostTokens: api.mostOutputTokens, isShared: true };
    if (!native) {
      const { prompted } = this;
      const question = {
        ...common,
        system: prompted.system,
        schema: prompted.schema,
        tools: [],
        forced: false,
      };
      const { samples, tokens, costUsd } = await connection.send(question, signal);
      const answers = samples.map(({ text, failure }) =>
        failure === undefined ? prompted.read(text) : { failure },
      );
      return { answers, tokens, costUsd };
    }
    const forced = mode === 'select' && connection.forcesChoice;
    const system = mode === 'select' && !forced ? insistingOnCall(this.system) : this.system;
    const { samples, tokens, costUsd } = await connection.send(
      { ...common, system, tools: native.tools, forced },
      signal,
      native,
    );
    return { answers: samples.map((sample) => answerFrom(sample, native, mode)), tokens, costUsd };
  }

  private get native(): FittedMenu | undefined {
    return this.setting.connection.callsTools ? this.fitted : undefined;
  }

  private get prompted(): PromptedMenu {
    return (this.listed ??= promptedMenu(this.menu, this.mode, this.system));
  }
}
