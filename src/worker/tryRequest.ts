import { UserError } from '../core/errors';
import { NO_TOOL } from '../core/menu';
import { rankedAnswers } from '../core/routing';
import { appendIntent } from '../core/suite/append';
import { parseSuite } from '../core/suite/parse';
import { editBetween } from '../core/text';
import { encodeLike, writeAtomically } from '../files/disk';
import { rankRequest, saveIntentRequest, type RankedAnswer } from '../protocol/worker';
import { subjectHandlers } from './answering';
import type { Session } from './session';
import type { Analysis } from './subject';

async function rank(
  session: Session,
  { menu, scan, notes }: Analysis,
  query: string,
  signal: AbortSignal,
): Promise<{ router: string; answers: RankedAnswer[] }> {
  if (!menu) throw new UserError(notes.join(' '));
  const { router } = await session.predict();
  const [ranking] = query.trim() === '' ? [] : await router.predictor.rank(menu.tools, [query], signal);
  const descriptions = new Map(menu.tools.map(({ name, description }) => [name, description]));
  descriptions.set(NO_TOOL, 'No tool should answer this request.');
  const answers = ranking ? rankedAnswers(menu.tools, ranking, scan?.trial.mode ?? 'host') : [];
  return {
    router: router.title,
    answers: answers.map((answer) => ({ ...answer, description: descriptions.get(answer.tool) ?? '' })),
  };
}

async function saveIntent(
  session: Session,
  { subject }: Analysis,
  query: string,
  expect: string,
): Promise<{ uri: string; line: number }> {
  const { home } = subject;
  const { workspace } = home.project;
  const serverFolder = subject.target().servers[0]?.scope.folder;
  const file = subject.suiteFile ?? (serverFolder ? `${serverFolder}/intents.yaml` : 'intents.yaml');
  const uri = home.uriOf(file);
  const before = workspace.read(file) ?? '';
  const { text, id } = appendIntent(file, before, { query: query.trim(), expect: [expect] });
  if (session.documents.get(uri)) {
    await session.applyEdits(home, 'Save intent', [{ file, before, edits: [editBetween(before, text)] }]);
  } else {
    writeAtomically(workspace.absolute(file), encodeLike(workspace.absolute(file), text));
    session.onWritten(uri);
    if (!workspace.list().includes(file)) {
      throw new UserError(
        `The intent was saved in ${file}, but git ignores that file, so routelens does too. Take it out of .gitignore.`,
      );
    }
  }
  return { uri, line: parseSuite(file, text).locateIntent(id, 'query')?.start.line ?? 1 };
}

export function serveTryRequest(session: Session): void {
  const onSubject = subjectHandlers(session);
  onSubject(rankRequest, (analysis, { query }, signal) => rank(session, analysis, query, signal));
  onSubject(saveIntentRequest, (analysis, { query, expect }) => saveIntent(session, analysis, query, expect));
}
