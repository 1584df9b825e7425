import { recordOf, type Conditions, type IntentRecord } from '../core/baseline/baseline';
import { pairUp } from '../core/baseline/pairing';
import { UserError } from '../core/util/errors';
import { lacksOnlyAModel } from '../core/scoring/noGrade';
import { count, oneLine } from '../core/text/words';
import { saveBaseline } from '../engine/baseline/file';
import type { Scan } from '../engine/scan/scan';
import { AUTO_MIXES, isAutoModel } from '../protocol/models';
import { isAsOnDisk } from './workspace/outsideChanges';
import type { Analysis, Subject } from './workspace/subject';
import { isLanguageModel } from './modelOptions';
import type { LiveWorkspace, SubjectContext } from './workspace/liveWorkspace';
import { baselineFileOf } from './workspace/suiteBaseline';

const FROM_SOURCE =
  'The tools were read from source. If the server lists them otherwise, scan and save again.';

/** A baseline is one router's answers to the whole suite, on one text. */
async function obstacleTo(
  live: LiveWorkspace,
  scan: Scan,
  { measuring }: Analysis,
): Promise<string | undefined> {
  const { noGrade } = scan.summary;
  if (noGrade && noGrade.kind !== 'predicted' && !(measuring && lacksOnlyAModel(scan.summary)))
    return noGrade.why;
  if (!measuring) {
    if (isLanguageModel(live.settings.model))
      return 'The chosen model cannot be used. Choose another, or fix its settings.';
    return (await live.predict()).note;
  }
  const open = scan.outcomes.filter(({ provenance }) => provenance !== 'measured').length;
  return open > 0
    ? `${measuring.model} has not answered ${count(open, 'intent')} on the text as it is now. Scan first.`
    : undefined;
}

/** CI may depend on the file that is there, and a click must not turn it into something else. */
function clashWith(subject: Subject, conditions: Conditions, records: IntentRecord[]): string | undefined {
  const baseline = subject.baseline();
  if (baseline instanceof UserError || baseline?.file !== baselineFileOf(subject.suiteFile ?? ''))
    return undefined;
  if (baseline.model !== conditions.model)
    return `${baseline.file} was saved on ${oneLine(baseline.model, 120)}. Choose that model, or delete the file first.`;
  const isAlike = baseline.mode === conditions.mode && baseline.host === undefined;
  return isAlike && pairUp(baseline.intents, records).pairs.length > 0
    ? undefined
    : `${baseline.file} is of another suite, mode or host. Delete it first to replace it.`;
}

/** Saves the results that the editor shows, and gives the file's URI. It starts nothing and spends nothing. */
export async function saveSubjectBaseline({
  workspace: live,
  analysis,
  ui,
}: SubjectContext): Promise<string> {
  const { subject, scan, measuring } = analysis;
  if (!scan)
    throw new UserError('No baseline was saved, as no intent has been routed. Add one with "Try a Request".');
  const conditions = { model: measuring?.model ?? scan.router.model, mode: scan.trial.mode };
  const records = scan.outcomes.map(recordOf);
  const { workspace } = subject.folder.project;
  const ownFile = baselineFileOf(scan.suite.file);
  // The file that is about to be replaced may have changed without a word from a watcher.
  workspace.apply({ kind: 'disk', file: ownFile });
  const obstacle = (await obstacleTo(live, scan, analysis)) ?? clashWith(subject, conditions, records);
  if (obstacle !== undefined) throw new UserError(`No baseline was saved. ${obstacle}`);

  if (isAutoModel(conditions.model))
    await ui.choose(AUTO_MIXES, [
      { label: 'Save it anyway', description: 'A drift may be only another model.' },
    ]);

  const uri = subject.folder.uriOf(ownFile);
  if (workspace.isOpen(ownFile) && !isAsOnDisk(uri, workspace.read(ownFile) ?? ''))
    throw new UserError(`No baseline was saved. ${ownFile} has unsaved changes: save or revert them first.`);
  const saved = saveBaseline(workspace.absolute(ownFile), conditions, records, {
    name: ownFile,
    menu: scan.menu,
  });
  workspace.apply({ kind: 'disk', file: ownFile, cameOrWent: true });
  ui.say(saved + (scan.menu.isFromSource ? ` ${FROM_SOURCE}` : ''));
  return uri;
}
