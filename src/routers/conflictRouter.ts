import { isDeepStrictEqual } from 'node:util';
import { accepts, type Routing } from '../core/outcomes/routing';
import type { Intent } from '../core/suite/suite';
import { haveSameItems } from '../core/util/lists';
import type { OrderChecker } from './builtin/orders/checker';
import type { OrderVerdict } from './builtin/orders/verdicts';
import type { Predictor } from './predictor';
import { PredictingRouter, type RoutingJob } from './router';

function withVerdict({ picks, margin }: Routing, verdict: OrderVerdict | undefined, intent: Intent): Routing {
  switch (verdict?.kind) {
    case undefined:
      return { picks, margin, conflictCheck: 'no-encoder' };
    case 'not-english':
      return { picks, margin, conflictCheck: 'not-english' };
    case 'conflict':
      return { picks: [{ tool: verdict.pick }], margin, conflictCheck: 'done', cause: verdict.cause };
    case 'claimed': {
      const isRight = picks.some(({ tool }) => accepts(intent, tool));
      return { picks: isRight ? picks : [{ tool: verdict.pick }], margin, conflictCheck: 'done' };
    }
    default:
      return { picks, margin, conflictCheck: 'done', isInDoubt: verdict?.kind === 'doubt' };
  }
}

/** All that the routings of one suite depend on. */
type Question = Pick<RoutingJob, 'menu' | 'intents' | 'mode' | 'instructions'>;

function isSame(a: Question, b: Question): boolean {
  return (
    a.mode === b.mode &&
    haveSameItems(a.menu, b.menu) &&
    haveSameItems(a.intents, b.intents) &&
    isDeepStrictEqual(a.instructions, b.instructions)
  );
}

/** The built-in router. The ranking only says where to look; the menu's orders say what is misrouted. */
export class ConflictRouter extends PredictingRouter {
  /** By suite, so that one which an edit has not touched is not routed again. */
  private readonly last = new WeakMap<readonly Intent[], Question & { routings: readonly Routing[] }>();

  constructor(
    predictor: Predictor,
    private readonly checker?: OrderChecker,
  ) {
    super(predictor);
  }

  override async route(job: RoutingJob): Promise<Routing[]> {
    const { menu, intents, mode, instructions, suite = intents, signal } = job;
    signal?.throwIfAborted();
    const last = this.last.get(suite);
    if (last && isSame(last, job)) return [...last.routings];
    this.checker?.foresee(menu);
    const ranked = await super.route(job);
    const verdicts = await this.checker?.check(job);
    const routings = intents.map((intent, index) =>
      withVerdict(ranked[index] ?? { picks: [] }, verdicts?.[index], intent),
    );
    this.last.set(suite, { menu, intents, mode, instructions, routings });
    return [...routings];
  }
}
