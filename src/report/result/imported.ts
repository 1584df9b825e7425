import type { JsonObject } from '../../core/menu/menu';
import type { Intent } from '../../core/suite/suite';
import { count } from '../../core/text/words';
import { sum } from '../../core/scoring/statistics';
import type { LeftOut } from '../../engine/import/selection';

export interface ImportResult {
  file: string;
  /** The suite with the new intents. */
  text: string;
  dryRun: boolean;
  added: (Intent & { unreviewed?: true })[];
  leftOut: LeftOut[];
  notes: string[];
  /** Whether all of the menu was known. */
  isWhole: boolean;
}

function totalsOf({
  added,
  leftOut,
}: ImportResult): Record<'rows' | 'added' | 'unreviewed' | 'leftOut', number> {
  const left = sum(leftOut.map(({ rows }) => rows));
  const unreviewed = added.filter((intent) => intent.unreviewed).length;
  return { rows: added.length + left, added: added.length, unreviewed, leftOut: left };
}

/** False where the files were of no use: no row was added, and none was there before. */
export function wasOfUse({ added, leftOut }: ImportResult): boolean {
  return (
    added.length > 0 || leftOut.some(({ reason }) => ['present', 'otherTool', 'unticked'].includes(reason))
  );
}

export function importSummary(result: ImportResult): string {
  const { rows, added, unreviewed, leftOut } = totalsOf(result);
  const done = `${result.dryRun ? 'Would add' : 'Added'} ${added.toLocaleString('en-US')} of ${count(rows, 'row')} to ${result.file}`;
  return [
    `${done}${leftOut > 0 ? `, and ${result.dryRun ? 'leave' : 'left'} out ${leftOut.toLocaleString('en-US')}` : ''}.`,
    ...(unreviewed > 0
      ? [
          `${count(unreviewed, 'is a recorded pick', 'are recorded picks')}, marked "unreviewed: true". Check each "expect" and remove that line: until then it counts for nothing.`,
        ]
      : []),
  ].join(' ');
}

export function leftOutLine({ why, rows }: LeftOut): string {
  return `${count(rows, 'row')}: ${why}`;
}

export function importJson(result: ImportResult): JsonObject {
  const { file, dryRun, added, leftOut, notes } = result;
  return {
    file,
    dryRun,
    summary: totalsOf(result),
    added,
    leftOut,
    notes,
  };
}
