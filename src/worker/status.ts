import { isError } from '../core/findings';
import { count } from '../core/words';
import type { Status } from '../protocol/worker';
import type { Analysis } from './subject';

function headline({ subject, menu, scan }: Analysis): string[] {
  const name = subject.suiteFile ?? subject.home.name;
  if (!scan)
    return menu
      ? [`${name}: ${count(menu.tools.length, 'tool')}, no intents yet. Try a request to begin.`]
      : [];
  const { passed, intents } = scan.summary;
  return [
    `${name}: ${passed} of ${count(intents, 'intent')} pass, ${scan.router.evidence} by ${scan.router.title}.`,
  ];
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
