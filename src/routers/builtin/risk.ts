// A logistic curve, fitted to recorded picks of language models. docs/router.md shows how well it holds.
const LOG_ODDS_AT_A_TIE = -2.4;
const LOG_ODDS_PER_MARGIN = -8.6;

/** One request that loses by 0.025 reaches this, and so do any two that lose at all. */
const UNDERLINE_RISK = 0.1;

/** The chance that a language model misroutes a request, from the margin of its predicted routing. */
export function misrouteRisk(margin: number): number {
  return 1 / (1 + Math.exp(-LOG_ODDS_AT_A_TIE - LOG_ODDS_PER_MARGIN * margin));
}

/** Whether a confused pair earns an underline, given the margins of its misrouted requests. */
export function earnsUnderline(margins: readonly number[]): boolean {
  return margins.reduce((sum, margin) => sum + misrouteRisk(margin), 0) >= UNDERLINE_RISK;
}
