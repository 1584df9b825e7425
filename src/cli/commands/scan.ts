import { hasPassed } from '../../core/outcome';
import { isWhole } from '../../engine/locatedMenu';
import { lexicalRouter } from '../../engine/predictors';
import { accuracyWith } from '../../engine/scan';
import { scanJson } from '../../report/json';
import { terminalScan } from '../../report/terminalScan';
import { EXIT, type ExitCode } from '../console';
import type { RoutingFlags } from '../options';
import { dryRun, scanAsFlagged } from '../routing';
import type { Run } from '../run';

export async function scanCommand(
  run: Run,
  named: string | undefined,
  flags: RoutingFlags,
): Promise<ExitCode> {
  if (flags.dryRun) return dryRun(run, named, flags);
  const { scan, notes } = await scanAsFlagged(run, named, flags);
  const extras = { notes, lexicalBaseline: await accuracyWith(lexicalRouter(), scan, run.signal) };
  run.console.result({
    json: () => scanJson(scan, extras),
    text: (terminal) => terminalScan(scan, extras, terminal),
  });
  if (scan.summary.errors > 0 || !isWhole(scan.menu)) return EXIT.notDone;
  return scan.outcomes.every(hasPassed) ? EXIT.fine : EXIT.failed;
}
