import { confusionKey, type Confusion } from '../core/confusions';
import { UserError } from '../core/errors';
import { addVia } from '../core/suite/addVia';
import type { Session } from './session';

/** Accepts the pick as a first step for the intents of one pair. */
export async function acceptAsFirstStep(
  session: Session,
  input: { subject: string; confusion: Confusion },
): Promise<void> {
  const { subject, scan } = await session.analyser.analysisOf(input.subject);
  const pair = scan?.pairs.find((candidate) => confusionKey(candidate) === confusionKey(input.confusion));
  if (!scan || !pair) throw new UserError('The result has changed since this fix was offered.');
  const { file } = scan.suite;
  const before = subject.home.project.workspace.read(file) ?? '';
  const ids = pair.outcomes.map(({ intent }) => intent.id);
  await session.applyEdits(subject.home, 'Add via', [
    { file, before, edits: addVia(file, before, ids, pair.picked) },
  ]);
}
