// The full zod reads `navigator`, which the extension host logs as an error, and is many times the size.
import * as z from 'zod/mini';
import type { Location } from '../core/text';

/** The one column for every name that a model made up. No tool has an empty name. */
export const OFF_MENU = '';

export interface MatrixTool {
  name: string;
  description: string;
  source: Location | null;
}

export interface MatrixRequest {
  id: string;
  query: string;
  /** The row: a tool's name or `none`. */
  expected: string;
  /** The column: a tool's name, `none` or `OFF_MENU`. A request that passed is on the diagonal. */
  picked: string;
  passed: boolean;
  source: Location | null;
  /** Missing for a prediction. */
  measured?: Measured;
}

export interface Measured {
  /** How often each answer came, commonest first. */
  samples: [answer: string, count: number][];
  confidence: number;
  isFlaky: boolean;
  /** The tools were listed in the prompt, and not offered as native tools. */
  prompted: boolean;
  /** It was measured on an earlier menu, whose edits since are not thought to concern it. */
  carriedOver: boolean;
  /** What the model said beside its pick. */
  words?: string;
  /** What was wrong with the call, where the tool was right. */
  wrongArguments?: string;
}

/** An intent that could not be routed, or that the model did not answer. */
export interface MatrixError {
  id: string;
  query: string;
  message: string;
  source: Location | null;
}

export interface MatrixPair {
  expected: string;
  picked: string;
  count: number;
  /** The pick can do more harm than the expected tool, which ranks the pair first. */
  escalation: boolean;
}

/** All that the matrix page shows of one suite. */
export interface MatrixView {
  /** The suite's file, relative to its workspace folder. */
  suite: string;
  /** As a sentence names it. */
  predictor: string;
  /** The chosen language model. */
  model?: string;
  /** Plain sentences on what limits the result, such as a menu that was only read from source. */
  notes: string[];
  summary: { intents: number; passed: number; interval: [number, number]; score: number; grade: string };
  tools: MatrixTool[];
  /** The confused pairs, worst first. */
  pairs: MatrixPair[];
  requests: MatrixRequest[];
  errors: MatrixError[];
}

/** Extension to page. `empty` says why there is no result, and the page offers the commands that lead to one. */
export type MatrixState = { kind: 'result'; view: MatrixView } | { kind: 'empty'; reason: string };

/** Page to extension. The page names things and never paths, so it cannot open a file of its choosing. */
export const matrixMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('revealTool'), name: z.string() }),
  z.object({ type: z.literal('revealIntent'), id: z.string() }),
  z.object({ type: z.literal('scan') }),
  z.object({ type: z.literal('chooseModel') }),
  z.object({ type: z.literal('tryRequest') }),
]);

export type MatrixMessage = z.infer<typeof matrixMessage>;
