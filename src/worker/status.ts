import { isError } from '../core/findings';
import { count } from '../core/words';
import type { Scan } from '../engine/scan';
import type { Status } from '../protocol/worker';
import { byEvidence } from './evidence';
import type { Analysis } from './subject';

function basis(scan: Scan, model: string | undefined): string {
  const byRouter = `predicted by ${scan.router.title}`;
  if (model === undefined) return byRouter;
  const { measured, predicted } = byEvidence(scan);
  if (measured.length === 0) return `${byRouter}. Scan to measure with ${model}`;
  const carried = measured.filter(({ carriedOver }) => carriedOver).length;
  const byModel = `measured on ${model}${carried > 0 ? ` (${carried} carried over)` : ''}`;
  return predicted.length === 0
    ? byModel
    : `${measured.length} ${byModel} and ${predicted.length} ${byRouter}`;
}

export function headline({ subject, menu, scan, measuring }: Analysis): string[] {
  const name = subject.suiteFile ?? subject.home.name;
  if (!scan)
    return menu
      ? [`${name}: ${count(menu.tools.length, 'tool')}, no intents yet. Try a request to begin.`]
      : [];
  const { passed, intents } = scan.summary;
  return [`${name}: ${passed} of ${count(intents, 'intent')} pass, ${basis(scan, measuring?.model)}.`];
}

export function statusOf(analyses: readonly Analysis[]): Status {
  const summaries = analyses.flatMap(({ scan }) => scan?.summary ?? []);
  const cannotWork =
    analyses.length > 0 && analyses.every(({ menu, findings }) => !menu && findings.some(isError));
  const lines = analyses.flatMap((analysis) => [...headline(analysis), ...analysis.notes]);
  return {
    state: cannotWork ? 'failed' : 'ready',
    passed: summaries.reduce((sum, { passed }) => sum + passed, 0),
    intents: summaries.reduce((sum, { intents }) => sum + intents, 0),
    lines: analyses.length > 0 ? [...new Set(lines)] : ['Open a folder that holds an MCP server.'],
  };
}
