import { confusedPairs, confusionKey } from '../../core/confusions';
import { describeError } from '../../core/errors';
import { isError } from '../../core/findings';
import { summarise } from '../../core/score';
import type { DescriptionEdit } from '../../core/site';
import { isOffered, type Rewrite } from '../../core/verdict';
import { count, listOf } from '../../core/words';
import { repair } from '../../engine/rewrites/search';
import { benchOf, obstacleTo, planRewrite, writeFileEdits } from '../../engine/rewrites/write';
import type { Scan } from '../../engine/scan';
import { rewriteJson } from '../../report/json';
import { patchOf } from '../../report/patch';
import { paragraphs, wrap } from '../../report/style';
import { terminalRewrite } from '../../report/terminalRewrites';
import { answerName } from '../../report/terminalScan';
import { EXIT, type ExitCode } from '../console';
import type { RoutingFlags } from '../modelOptions';
import { PATCH, refuseOverwrite, writeOutput } from '../outputFiles';
import { RoutingRun } from '../routing';
import { SuiteError, type Run } from '../run';

export interface FixFlags extends RoutingFlags {
  pairs?: number;
  patch?: string;
  write?: boolean;
}

/** Writes the patch and the source, as asked, and says what was done. */
async function deliver(
  run: Run,
  scan: Scan,
  edits: DescriptionEdit[],
  { patch, write }: FixFlags,
): Promise<string[]> {
  const fileEdits = await planRewrite(run.project, scan.menu, edits);
  const files = listOf(
    fileEdits.map(({ file }) => file),
    'and',
  );
  if (patch !== undefined) writeOutput(patch, patchOf(run.project.workspace, fileEdits), PATCH);
  if (write) writeFileEdits(run.project, fileEdits);
  if (edits.length === 0) return patch === undefined ? [] : [`${patch} holds no change.`];
  return [
    ...(patch === undefined ? [] : [`Saved the change to ${files} as ${patch}.`]),
    ...(write ? [`Rewrote ${count(edits.length, 'description')} in ${files}.`] : []),
    ...(patch === undefined && !write
      ? ['Nothing was changed. Add --write to edit the source, or --patch FILE.']
      : []),
  ];
}

export async function fixCommand(run: Run, named: string | undefined, flags: FixFlags): Promise<ExitCode> {
  const isApplying = flags.write === true || flags.patch !== undefined;
  if (flags.patch !== undefined) refuseOverwrite(flags.patch, PATCH);
  const routing = new RoutingRun(run, flags, { editsSource: isApplying });
  const suite = run.requireSuite(named);
  const menu = await run.menu(suite);
  if (flags.dryRun) return routing.dryRun(suite, menu);
  const scan = await routing.scan(suite, menu);
  const notes = routing.notesOn(menu);
  if (scan.summary.errors > 0) throw new SuiteError(scan.suite.file, scan.findings.filter(isError));

  run.console.progress('Testing rewrites');
  const { standing, bench } = benchOf(run.project, scan, run.signal);
  const { rewrites, after, unwritable } = await repair(standing, bench, {
    mostPairs: flags.pairs,
    mustWrite: isApplying,
  });

  const obstacles = new Map<Rewrite, string>();
  for (const rewrite of [...rewrites.filter(isOffered), ...unwritable]) {
    const obstacle = await obstacleTo(run.project, scan.menu, rewrite.edits);
    if (obstacle) obstacles.set(rewrite, `${describeError(obstacle)} Copy the new text by hand.`);
  }
  const edits = rewrites
    .filter((one) => isOffered(one) && !obstacles.has(one))
    .flatMap((rewrite) => rewrite.edits);
  const done = await deliver(run, scan, edits, flags);

  const all = [...rewrites, ...unwritable];
  const tried = new Set(all.flatMap(({ confusions }) => confusions.map(confusionKey)));
  const untried = confusedPairs(after.outcomes)
    .filter((pair) => !tried.has(confusionKey(pair)))
    .map(({ expected, picked }) => `${answerName(expected)} → ${answerName(picked)}`);
  const [before, now] = [scan.summary, summarise(after.outcomes)];
  const tally =
    scan.pairs.length === 0
      ? 'No intent is misrouted, so there is nothing to fix.'
      : `${before.passed} of ${count(before.intents, 'intent')} passed before, and ${now.passed} pass with the rewrites.`;
  const closing = [
    tally,
    ...(untried.length > 0 ? [`No rewrite for ${listOf(untried, 'or')}.`] : []),
    ...notes,
    ...done,
  ];

  run.console.result({
    json: () => ({
      model: scan.router.model,
      evidence: scan.router.evidence,
      notes,
      before,
      after: now,
      rewrites: all.map((rewrite) => ({
        ...rewriteJson(rewrite),
        written: flags.write === true && isOffered(rewrite) && !obstacles.has(rewrite),
        obstacle: obstacles.get(rewrite),
      })),
    }),
    text: (terminal) =>
      paragraphs([
        ...all.map((rewrite) => {
          const obstacle = obstacles.get(rewrite);
          return terminalRewrite(rewrite, terminal) + (obstacle ? `\n${wrap(obstacle, terminal, '  ')}` : '');
        }),
        closing.map((line) => wrap(line, terminal)).join('\n'),
      ]),
  });
  return EXIT.fine;
}
