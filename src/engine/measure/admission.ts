import type { Budget, Need } from './budget';

/**
 * Holds an intent back until the budget has room for it beside those that have begun. Otherwise a limit would be
 * spent on one sample each of many intents, and none of them could be judged.
 */
export class Admission {
  private readonly promised: Need = { requests: 0, mostUsd: 0 };
  private begun = 0;
  private wake = (): void => undefined;

  constructor(private readonly budget: Budget) {}

  /** One caller waits at a time. It calls the result once its intent has ended. */
  async enter({ requests, mostUsd }: Need): Promise<() => void> {
    if (requests === 0) return () => undefined;
    const { promised } = this;
    const fits = (): boolean =>
      this.budget.hasRoomFor({ requests: promised.requests + requests, mostUsd: promised.mostUsd + mostUsd });
    while (this.begun > 0 && !fits()) await new Promise<void>((resolve) => (this.wake = resolve));
    const change = (sign: 1 | -1): void => {
      this.begun += sign;
      promised.requests += sign * requests;
      promised.mostUsd += sign * mostUsd;
    };
    change(1);
    return () => {
      change(-1);
      this.wake();
    };
  }
}
