import { count } from '../../core/words';
import { writeAtomically } from '../../files/disk';
import { snapshotJson } from '../../servers/snapshot';
import { EXIT, type ExitCode } from '../console';
import type { TargetFlags } from '../options';
import type { Run } from '../run';

export interface SnapshotFlags extends TargetFlags {
  output: string;
}

export async function snapshotCommand(
  run: Run,
  named: string | undefined,
  { output }: SnapshotFlags,
): Promise<ExitCode> {
  const listing = await run.served(run.suiteForTarget(named));
  for (const warning of listing.warnings) run.console.say(`warning: ${warning}`);
  writeAtomically(output, snapshotJson(listing));
  run.console.result({
    json: () => ({ file: output, tools: listing.tools }),
    text: () => `Saved ${count(listing.tools.length, 'tool')} to ${output}.\n`,
  });
  return EXIT.fine;
}
