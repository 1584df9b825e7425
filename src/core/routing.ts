import type { JsonObject } from './menu';

/** From the built-in router, or from a language model. */
export type Evidence = 'predicted' | 'measured';

/** One answer of a router. A failure is never a pick. */
export interface ToolPick {
  /** A tool's name, or `NO_TOOL`. */
  tool: string;
  arguments?: JsonObject;
}

/** How well each answer fits one request; higher is better. */
export interface Ranking {
  /** One score for each tool, in the menu's order. */
  scores: Float32Array;
  /** The score that a tool must beat, in host mode, to be picked at all. */
  noTool: number;
}
