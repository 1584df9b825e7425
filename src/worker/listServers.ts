import { UserError } from '../core/errors';
import { count } from '../core/words';
import { listLive } from '../engine/listing';
import { rememberChoice } from '../engine/serverChoice';
import type { TargetServer } from '../engine/target';
import { chooseRequest, consentRequest } from '../protocol/worker';
import { serverIdentity, type ServerSpec } from '../servers/spec';
import type { Session } from './session';
import type { Subject } from './subject';

/** Asks which server is meant, and remembers it. False where the user gives no answer. */
async function chooseServer({ connection }: Session, subject: Subject): Promise<boolean> {
  const { choices } = subject.target();
  const index = await connection.sendRequest(chooseRequest, {
    title: `Which server does ${subject.suiteFile ?? 'this folder'} test?`,
    choices: choices.map(({ display, origin }) => ({ label: display, description: origin?.file })),
  });
  const chosen = index === null ? undefined : choices[index];
  if (chosen) rememberChoice(subject.home.project.state, subject.suiteFile ?? '', chosen);
  subject.forgetTarget();
  return chosen !== undefined;
}

function askConsent({ connection }: Session, server: TargetServer, spec: ServerSpec): Promise<boolean> {
  const variables = Object.keys(spec.kind === 'stdio' ? spec.env : spec.headers);
  const detail = [
    ...(spec.kind === 'stdio' ? [`Folder: ${spec.cwd}`] : []),
    ...(variables.length > 0 ? [`${spec.kind === 'stdio' ? 'Variables' : 'Headers'}: ${variables.join(', ')}`] : []),
    ...(server.origin ? [`From: ${server.origin.file}, line ${server.origin.start.line}`] : []),
  ];
  return connection.sendRequest(consentRequest, {
    identity: serverIdentity(spec),
    command: spec.display,
    detail: detail.join('\n'),
  });
}

async function listOne(
  session: Session,
  subject: Subject,
  server: TargetServer,
  signal: AbortSignal,
): Promise<boolean> {
  if (server.supply.kind !== 'live') return true;
  subject.failures.delete(server.display);
  try {
    const spec = server.supply.resolve();
    if (!(await askConsent(session, server, spec))) return false;
    const listing = await listLive(server, spec, {
      signal,
      timeoutMs: session.settings.timeout * 1000,
      onProgress: (step) => session.showProgress(subject.id, step),
    });
    session.connection.console.info(`${server.display} listed ${count(listing.tools.length, 'tool')}.`);
    await subject.home.listings.save(server, listing);
    return true;
  } catch (error) {
    if (error instanceof UserError && !signal.aborted) subject.failures.set(server.display, error);
    throw error;
  }
}

/** Starts the subject's servers, with consent, and keeps their menus. False where the user declined. */
export async function listServers(session: Session, subject: Subject, signal: AbortSignal): Promise<boolean> {
  subject.forgetTarget();
  try {
    if (!subject.target().isSure && !(await chooseServer(session, subject))) return false;
    const { servers, problems } = subject.target();
    if (problems[0] && servers.every(({ supply }) => supply.kind === 'source')) throw problems[0];
    for (const server of servers) if (!(await listOne(session, subject, server, signal))) return false;
    return true;
  } finally {
    session.showProgress(subject.id, undefined);
    session.analyser.refresh();
  }
}
