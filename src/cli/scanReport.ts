import { hasPassed } from '../core/outcome';
import { isWhole } from '../engine/locatedMenu';
import { scanJson } from '../report/scanJson';
import type { ScanResult } from '../report/scanResult';
import { terminalScan } from '../report/terminalScan';
import { EXIT, type ExitCode } from './console';
import type { Run } from './run';

/** Prints a scan, and gives the exit code that it earns. */
export function report(run: Run, result: ScanResult): ExitCode {
  run.console.result({ json: () => scanJson(result), text: (terminal) => terminalScan(result, terminal) });
  const failure = result.findings.find(({ code }) => code === 'no-answer');
  if (failure) run.console.say(`routelens: ${failure.message}`);
  if (result.summary.errors > 0 || !isWhole(result.menu)) return EXIT.notDone;
  return result.outcomes.every(hasPassed) ? EXIT.fine : EXIT.failed;
}
