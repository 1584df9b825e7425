import { LRUCache } from 'lru-cache';
import { haveSameItems } from '../../../core/util/lists';
import { detached } from '../../../core/util/memo';
import type { Menu, Tool } from '../../../core/menu/menu';
import type { Intent } from '../../../core/suite/suite';
import type { RoutingJob } from '../../router';
import type { LoadedEncoder } from '../builtin';
import { isEnglish } from './english';
import { gistTexts, requestGist, toolGist } from './gists';
import { instructedOrders, readingOf } from './menuOrders';
import type { Order, Reading } from './reading';
import { judgeOn, type Judge, type ReadRequest, type ReadTool, type OrderVerdict } from './verdicts';

const MOST_REQUESTS = 4000;

interface Judged {
  grounds: Judge['grounds'];
  suite: readonly Intent[];
  intents: readonly Intent[];
  verdicts: readonly OrderVerdict[];
}

/** The tools whose intents may now get another verdict. */
function changedTools(before: Judged, judge: Judge, suite: readonly Intent[]): Set<string> {
  const differing = (some: readonly Intent[], others: readonly Intent[]): Intent[] =>
    some === others ? [] : some.filter((intent, index) => intent !== others[index]);
  const edited = [...differing(suite, before.suite), ...differing(before.suite, suite)];
  const names = [...before.grounds.keys(), ...judge.grounds.keys()];
  return new Set([
    ...names.filter((name) => !haveSameItems(before.grounds.get(name) ?? [], judge.grounds.get(name) ?? [])),
    ...judge.losingTo(new Set(edited.flatMap(({ expect }) => expect))),
  ]);
}

/** Holds the orders in a menu against requests, as a type checker holds declarations against their uses. */
export class OrderChecker {
  private readonly requests = new LRUCache<string, ReadRequest>({ max: MOST_REQUESTS });
  private readonly tools = new WeakMap<Tool, { reading: Reading; instructed: string; read: ReadTool }>();
  /** By suite. A keystroke changes one tool, and so the verdicts of a few intents. */
  private readonly judged = new WeakMap<readonly Intent[], Judged>();
  /** For a suite that is new, as one is after each edit of it. */
  private lastJudged: Judged | undefined;
  private last: { tools: readonly ReadTool[]; judge: Judge } | undefined;

  constructor(private readonly encoder: LoadedEncoder) {}

  /** Call it before a ranking, so that a second core can encode these texts meanwhile. */
  foresee(menu: Menu): void {
    const texts = (): string[] =>
      menu.flatMap((tool) => (this.tools.has(tool) ? [] : gistTexts(tool, readingOf(tool, menu))));
    this.encoder.embeddings.foresee(texts, 'afterwards');
  }

  /** One verdict for each intent. */
  async check({
    menu,
    intents,
    suite = intents,
    instructions = [],
    signal,
  }: RoutingJob): Promise<OrderVerdict[]> {
    const instructed = instructedOrders(menu, instructions);
    const tools: ReadTool[] = [];
    for (const tool of menu) tools.push(await this.readTool(tool, menu, instructed.get(tool.name), signal));
    if (!this.last || !haveSameItems(this.last.tools, tools))
      this.last = { tools, judge: judgeOn(menu, tools) };
    const { judge } = this.last;
    const before = this.judged.get(suite) ?? this.lastJudged;
    const changed = before && changedTools(before, judge, suite);
    const isChanged = (name: string): boolean => changed?.has(name) ?? true;
    const verdicts: OrderVerdict[] = [];
    for (const intent of intents) {
      const index = verdicts.length;
      const isAsBefore =
        before?.intents[index] === intent && !intent.expect.some(isChanged) && !intent.via?.some(isChanged);
      verdicts.push(
        (isAsBefore ? before.verdicts[index] : undefined) ??
          judge.verdictOn(
            intent,
            this.requests.get(intent.query) ?? (await this.readRequest(intent.query, signal)),
            suite,
          ),
      );
    }
    this.judged.set(suite, (this.lastJudged = { grounds: judge.grounds, suite, intents, verdicts }));
    return verdicts;
  }

  private async readRequest(query: string, signal?: AbortSignal): Promise<ReadRequest> {
    const { embeddings, isKnownWord } = this.encoder;
    const text = detached(query);
    const request = {
      ...(await requestGist(text, embeddings, signal)),
      isEnglish: isEnglish(text, isKnownWord),
    };
    this.requests.set(text, request);
    return request;
  }

  private async readTool(
    tool: Tool,
    menu: Menu,
    told: Order[] = [],
    signal?: AbortSignal,
  ): Promise<ReadTool> {
    const { embeddings, isKnownWord } = this.encoder;
    const reading = readingOf(tool, menu);
    const instructed = told.map(({ sentence, target }) => `${sentence} ${target ?? ''}`).join('\n');
    const known = this.tools.get(tool);
    if (known?.reading === reading && known.instructed === instructed) return known.read;
    const orders = [...reading.orders, ...told].filter(({ sentence }) => isEnglish(sentence, isKnownWord));
    const gist = await toolGist(tool, { ...reading, orders }, embeddings, signal);
    const read = { ...gist, isEnglish: isEnglish(tool.description, isKnownWord) };
    this.tools.set(tool, { reading, instructed, read });
    return read;
  }
}
