import path from 'node:path';
import { ownerOf } from '../../core/confusions';
import { driftsIn, isRegression } from '../reading';
import type { Place, Report, ReportedDiagnostic } from '../schema';

/** What a code host shows on a line: a diagnostic, or a drift from the baseline. */
export type Mark = ReportedDiagnostic & { intent?: string };

const LOUDNESS = ['error', 'warning', 'information'];

/** A place's file from the top of the repository. Undefined where it lies outside. */
export function repositoryPath({ root = '' }: Report, { file }: Place): string | undefined {
  if (file === null || /^(?:\/|[a-z]:)/i.test(file)) return undefined;
  const joined = path.posix.join(root, file);
  return joined.startsWith('../') ? undefined : joined;
}

function driftMarks(report: Report): Mark[] {
  const results = new Map(report.results.map((result) => [result.id, result]));
  const sites = new Map(report.tools.map(({ name, source }) => [name, source]));
  return driftsIn(report)
    .filter(isRegression)
    .map(({ id, message }) => {
      const result = results.get(id);
      const tool = result && ownerOf(result);
      const { file = null, line = null, column = null } = sites.get(tool ?? '') ?? result?.source ?? {};
      return { file, line, column, code: 'drift', severity: 'error', tool, message, intent: id };
    });
}

/** The loudest first, as GitHub shows only the first few. */
export function marksOf(report: Report): Mark[] {
  return [...driftMarks(report), ...report.diagnostics].sort(
    (a, b) => LOUDNESS.indexOf(a.severity) - LOUDNESS.indexOf(b.severity),
  );
}
