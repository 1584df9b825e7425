import { isError } from '../core/findings';
import { count } from '../core/words';
import type { Scan } from '../engine/scan';
import type { Status } from '../protocol/worker';
import type { Analysis } from './subject';

function basis({ outcomes, router }: Scan, model: string | undefined): string {
  const predicted = `predicted by ${router.title}`;
  if (model === undefined) return predicted;
  const answered = outcomes.filter(({ status }) => status !== 'error');
  const measured = answered.filter(({ source }) => source?.evidence === 'measured');
  if (measured.length === 0) return `${predicted}. Scan to measure with ${model}`;
  const carried = measured.filter(({ carriedOver }) => carriedOver).length;
  const by = `measured on ${model}${carried > 0 ? ` (${carried} carried over)` : ''}`;
  const rest = answered.length - measured.length;
  return rest === 0 ? by : `${measured.length} ${by} and ${rest} ${predicted}`;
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
  return {
    state: cannotWork ? 'failed' : 'ready',
    passed: summaries.reduce((sum, { passed }) => sum + passed, 0),
    intents: summaries.reduce((sum, { intents }) => sum + intents, 0),
    lines: [...new Set(analyses.flatMap((analysis) => [...headline(analysis), ...analysis.notes]))],
  };
}
