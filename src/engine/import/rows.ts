import type { Intent } from '../../core/suite/suite';

export const LONGEST_RECORDED = 2000;

/** Why a row is left out. Each follows a count. */
export const REASONS = {
  present: 'already in the suite',
  duplicate: 'the same as an earlier row',
  otherTool: 'the same request as before, with another tool',
  notOnMenu: 'a tool that is not on the menu',
  otherServer: "another server's tool of the same name",
  noRequest: 'no request',
  noTool: 'no tool is named; write "none" where none should answer',
  noCall: 'the model called no tool',
  negative: 'says which tool must not answer, and not which should',
  turnedOff: 'turned off in its file',
  mustPick: 'expects no tool, which a suite in select mode cannot',
  laterStep: 'a later step of a request',
  laterTurn: 'a later turn of a conversation; write it by hand, with "history"',
  notUsers: 'written by a host or for a subagent, not by a user',
  noContent: 'a model call whose messages were not recorded',
  tooLong: `a recorded request of over ${LONGEST_RECORDED} characters`,
  extraCells: 'more cells than the header; quote or escape the separator in the text',
  comment: 'YAML reads the end of the request as a comment; put it in quotes',
  lostBytes: 'bytes that are not UTF-8; save the file as UTF-8',
  unreadable: 'cut short, or not readable',
  overLimit: 'past the limit on recorded picks',
  suiteFull: 'past the limit on the size of a suite; import into another',
  unticked: 'not chosen',
} as const;

export type Reason = keyof typeof REASONS;

/** A request with its answer, as a file has it. */
export interface Row {
  /** `file:line`, or the file and the way to the row in its data. */
  place: string;
  query: string;
  /** As written: with a host's prefix, or several in one text. */
  tools: string[];
  /** What a model picked, and not what anyone said that it should. */
  isRecorded: boolean;
  /** The intent's other keys. */
  rest?: Partial<Omit<Intent, 'query' | 'expect'>>;
}

/** Takes every row of a file, one way or the other. `detail` is shown, so it is never a recorded request. */
export interface RowSink {
  add(row: Row): void;
  leaveOut(reason: Reason, place: string, detail?: string): void;
}
