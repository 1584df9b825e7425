// Keeps V8 from optimising the huge functions of the encoder's runtime, which gain nothing by it. Each would cost
// seconds and up to 200 MB. A function is optimised when it has used up a budget, and pays by its length.
import v8 from 'node:v8';

const HIGH_BUDGET = 400_000_000;
const LOW_BUDGET = 20_000;

function setBudget(budget: number): void {
  v8.setFlagsFromString(`--wasm-tiering-budget=${budget}`);
}

/** Must come before the runtime is loaded, which is when each function gets its budget. */
export function optimiseOnlyHotCode(): void {
  setBudget(HIGH_BUDGET);
}

/** A call never pays more than a share of the budget that was set when its function first ran. */
export async function firstRun(run: () => Promise<unknown>): Promise<void> {
  setBudget(LOW_BUDGET);
  await run().finally(optimiseOnlyHotCode);
}
