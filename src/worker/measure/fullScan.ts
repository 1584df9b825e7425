import { MessageType } from 'vscode-languageserver';
import { count } from '../../core/words';
import { BudgetReached } from '../../engine/measure/budget';
import { describePlan, describeUsage } from '../../engine/measure/plan';
import { measuringNotification, spendRequest } from '../../protocol/models';
import type { Session } from '../session';
import type { Subject } from '../subject';
import { jobOf } from './measurements';
import { Run } from './run';

function report(session: Session, { router, budget }: Run, errors: readonly string[]): void {
  const usage = describeUsage(budget.usage);
  if (errors.length === 0) {
    session.tell(MessageType.Info, `Measured on ${router.model}. ${usage}`);
    return;
  }
  const { stoppedBy } = router.dispatcher;
  const sentences = [
    `${count(errors.length, 'intent')} got no answer from ${router.model}.`,
    stoppedBy?.message ?? errors[0],
    ...(stoppedBy instanceof BudgetReached
      ? ['routelens.maxRequests and routelens.maxCost set the limits.']
      : []),
    'The next scan asks only for what is missing.',
    usage,
  ];
  session.tell(MessageType.Warning, sentences.join(' '));
}

/** Asks the chosen model about every intent that the cache cannot answer. False where the user declined. */
export async function measureSubject(
  session: Session,
  subject: Subject,
  signal: AbortSignal,
): Promise<boolean> {
  const { connection, settings } = session;
  const model = session.chosenModel();
  const { scan } = await session.analyser.analysisOf(subject.id);
  if (!model || !scan) return true;
  const job = { ...jobOf(scan), signal };
  const { predictor } = (await session.predict()).router;

  const keyless = await model.keyless();
  const replay = new Run(session, subject, {
    provider: keyless,
    predictor,
    limits: { requests: 0, costUsd: 0 },
  });
  const plan = replay.router.plan(job);
  if (plan.requests === 0) {
    // It still has to tell which tools were adapted or set aside.
    await replay.measure(job, () => undefined);
    return true;
  }

  const provider = await model.withKey();
  const question = { model: provider.model, plan: describePlan(plan), isFree: plan.costUsd === 0 };
  if (!(await connection.sendRequest(spendRequest, question))) return false;
  const limits = { requests: settings.maxRequests, costUsd: settings.maxCost };
  const run = new Run(session, subject, { provider, predictor, limits });
  try {
    const progress = { subject: subject.id, total: job.intents.length };
    const onTick = (done: number): void =>
      void connection.sendNotification(measuringNotification, { ...progress, done });
    report(session, run, await run.measure(job, onTick));
    return true;
  } catch (error) {
    session.tell(
      MessageType.Info,
      `The scan stopped, and its answers are kept. ${describeUsage(run.budget.usage)}`,
    );
    throw error;
  }
}
