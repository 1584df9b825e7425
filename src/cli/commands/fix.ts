import { describeEstimate, estimateRepair } from '../../engine/rewrites/estimate';
import { repair } from '../../engine/rewrites/repair';
import { rewriteJson } from '../../report/json';
import { terminalRepair } from '../../report/terminalRewrites';
import type { ExitCode } from '../console';
import { deliver, refuseStaleSnapshot, type DeliveryFlags } from '../delivery';
import { intentsToTest } from '../generatedIntents';
import type { GenerateFlags } from '../generateOptions';
import { PATCH, refuseOverwrite } from '../outputFiles';
import { RewritingRun } from '../rewriting';
import type { Run } from '../run';

export interface FixFlags extends GenerateFlags, DeliveryFlags {
  pairs?: number;
}

export async function fixCommand(run: Run, named: string | undefined, flags: FixFlags): Promise<ExitCode> {
  const isApplying = flags.write === true || flags.patch !== undefined;
  if (flags.patch !== undefined) refuseOverwrite(flags.patch, PATCH);
  const rewriting = new RewritingRun(run, flags, { editsSource: isApplying });
  const { suite, menu, isUnfinished } = await intentsToTest(run, rewriting.routing, named, flags);
  if (isApplying) refuseStaleSnapshot(menu);
  if (flags.dryRun) return rewriting.routing.dryRun(suite, menu, { isUnfinished });

  const { scan, standing, bench } = await rewriting.start(suite, menu);
  const options = { mostPairs: flags.pairs, mustWrite: isApplying };
  const estimate = estimateRepair(standing, bench, options);
  if (estimate.requests > 0)
    run.console.say(`Finding and testing rewrites takes ${describeEstimate(estimate)}.`);
  run.console.progress('Testing rewrites');
  const result = await repair(standing, bench, options);
  const { obstacles, written, lines } = await deliver(run.project, menu, result, flags);

  const { rewrites, unwritable, before, after, resolved, unmended, discarded } = result;
  const { json, text } = rewriting.closing(scan, result);
  run.console.result({
    json: () => ({
      ...json,
      before,
      after,
      rewrites: [...rewrites, ...unwritable].map((rewrite) => ({
        ...rewriteJson(rewrite),
        written: written.includes(rewrite),
        obstacle: obstacles.get(rewrite),
      })),
      resolved,
      unmended,
      discarded,
    }),
    text: (terminal) =>
      terminalRepair(result, { ...text, obstacles, lines: [...text.lines, ...lines] }, terminal),
  });
  return rewriting.exitCode(scan, result);
}
