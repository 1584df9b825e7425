import { intentsOfTool } from '../../app/language/navigation';
import { exportFormats, exportReport } from '../../app/views/export';
import { hostChoices, hostMenu } from '../../app/views/hostMenu';
import { findingOf, matrixState } from '../../app/views/matrixState';
import { serverRows } from '../../app/views/serverRows';
import { subjectList } from '../../app/views/subjectList';
import { suiteTests } from '../../app/views/testTree';
import { intentsOfToolRequest } from '../../protocol/language';
import * as matrix from '../../protocol/matrixRequests';
import * as servers from '../../protocol/servers';
import { runTestsRequest, testResults, testsRequest } from '../../protocol/testing';
import { subjectsRequest } from '../../protocol/worker';
import { actionsFor } from '../diagnostics/codeActions';
import { createSuite } from '../../app/createSuite';
import type { Session } from '../session';
import { runTests, soundAnalysis } from '../../app/runTests';
import { answer, subjectHandlers } from './handlers';

/** Answers the view of servers, the matrix and the Test Explorer. Nothing is worked out until they ask. */
export function serveViews(session: Session): void {
  const { connection, analyser } = session;
  const onSubject = subjectHandlers(session);

  connection.onRequest(subjectsRequest, async ({ uri }) => subjectList(await analyser.settled(), uri));
  onSubject(intentsOfToolRequest, ({ analysis }, { tool }) => intentsOfTool(analysis, tool));

  connection.onRequest(servers.serversRequest, (token) =>
    answer(session, token, async () => serverRows(await analyser.settled())),
  );
  onSubject(servers.createSuiteRequest, createSuite);
  onSubject(servers.hostsRequest, ({ analysis }) => hostChoices(analysis));
  onSubject(servers.hostMenuRequest, ({ analysis }, { host }) => hostMenu(analysis, host));

  connection.onRequest(testsRequest, (wanted, token) =>
    answer(session, token, async () => suiteTests(await analyser.settled(), wanted)),
  );
  onSubject(runTestsRequest, async (context, params) => {
    const run = (): ReturnType<typeof runTests> =>
      runTests(context, params, (results) => {
        void connection.sendProgress(testResults, params.progress, results);
      });
    if (params.router === 'builtin') return run();
    // Nobody is asked to choose a model for a suite that cannot run.
    soundAnalysis(context.analysis);
    await session.ensureModel();
    return session.withSubjectLock(context.subject, run);
  });

  onSubject(matrix.matrixRequest, ({ analysis }) => matrixState(analysis));
  onSubject(matrix.exportRequest, ({ analysis }, { format, path }) => exportReport(analysis, format, path));
  connection.onRequest(matrix.exportFormatsRequest, exportFormats);
  // The search is shared with the quick fix, so it ends with a change and not with this request.
  onSubject(matrix.pairFixesRequest, ({ subject }, { confusion }) =>
    analyser.onCurrent(async (_, signal) => {
      const analysis = await analyser.analysisOf(subject.id);
      return actionsFor(findingOf(analysis, confusion), analysis, signal);
    }),
  );
}
