import type { Menu } from '../core/menu';
import { DEFAULT_MIN_CONFIDENCE, judge, type Outcome } from '../core/outcome';
import type { Intent, Mode } from '../core/suite';
import type { Tiers } from '../core/tiers';
import type { Router } from '../routers/router';

/** A set of intents with all that it takes to route and judge them on any version of a menu. */
export interface Trial {
  intents: readonly Intent[];
  mode: Mode;
  system?: string;
  tiers: Tiers;
  minConfidence?: number;
}

export async function runTrial(
  trial: Trial,
  menu: Menu,
  router: Router,
  signal?: AbortSignal,
): Promise<Outcome[]> {
  const { intents, mode, system, tiers, minConfidence = DEFAULT_MIN_CONFIDENCE } = trial;
  const routings = await router.route({ menu, intents, mode, system, signal });
  return intents.map((intent, index) =>
    judge(intent, routings[index] ?? { picks: [] }, { tiers, minConfidence }),
  );
}
