import type { Confusion } from './confusions';
import type { Location } from './text';

export type Severity = 'error' | 'warning' | 'information';

/** Each code has a section of the same name in docs/diagnostics.md. */
export const FINDING_CODES = [
  'misroute',
  'flaky',
  'bad-arguments',
  'no-answer',
  'suite-syntax',
  'suite-value',
  'unknown-key',
  'unknown-tool',
  'server',
  'stale-build',
] as const;

export type FindingCode = (typeof FINDING_CODES)[number];

export interface Related {
  location: Location;
  message: string;
}

export interface Finding {
  code: FindingCode;
  severity: Severity;
  message: string;
  /** Null where nothing under the root stands for it. */
  location: Location | null;
  tool?: string;
  related?: Related[];
  /** The confused pair behind a misroute. */
  confusion?: Confusion;
  /** Text that mends the finding when it replaces `location`. */
  replacement?: string;
  /** Reports keep it, but the editor does not underline it: the user has dismissed it, or it is only a note. */
  quiet?: boolean;
}

export function isError(finding: Finding): boolean {
  return finding.severity === 'error';
}
