import { RequestType, type Location } from 'vscode-languageserver-protocol';
import type { SubjectParams } from './worker';

/** What the extension tells the worker of its editor, as `capabilities.experimental.routelens`. */
export interface EditorAbilities {
  /** Another extension offers keys and values from the suite's schema in these, so the worker leaves them out. */
  schemaServedIn: ('json' | 'yaml')[];
  /** Opens the list of completions. */
  suggestCommand: string;
}

export interface ToolParams extends SubjectParams {
  tool: string;
}

/** A tool's description, and the intents that expect it. */
export const intentsOfToolRequest = new RequestType<
  ToolParams,
  { site: Location; intents: Location[] },
  void
>('routelens/intentsOfTool');
