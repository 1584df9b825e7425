import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { withoutLinks } from '../protocol/plainText';
import { restoreDismissedRequest, scanRequest, type SubjectInfo } from '../protocol/worker';
import type { Matrix } from './matrix';
import { chooseSubject } from './subjects';
import { tryRequest } from './tryRequest';

export interface Services {
  client: LanguageClient;
  log: vscode.LogOutputChannel;
  matrix: Matrix;
}

async function scan({ client, matrix }: Services, subject: SubjectInfo): Promise<void> {
  const title = withoutLinks(`Scanning ${subject.label}`);
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  const isDone = await vscode.window.withProgress(options, (_, token) =>
    client.sendRequest(scanRequest, { subject: subject.id }, token).catch((error: unknown) => {
      if (token.isCancellationRequested) return false;
      throw error;
    }),
  );
  if (isDone) await matrix.show(subject);
}

async function restoreDismissed({ client }: Services): Promise<void> {
  const restored = await client.sendRequest(restoreDismissedRequest);
  vscode.window.setStatusBarMessage(`Dismissed predictions restored: ${restored}`, 5000);
}

async function showFailure(log: vscode.LogOutputChannel, error: unknown): Promise<void> {
  const message = error instanceof Error ? error.message : String(error);
  log.error(message);
  if (await vscode.window.showErrorMessage(withoutLinks(message), 'Show Log')) log.show();
}

function isSubject(argument: unknown): argument is SubjectInfo {
  return typeof argument === 'object' && argument !== null && 'id' in argument && 'root' in argument;
}

export function registerCommands(services: Services): vscode.Disposable {
  const { client, log, matrix } = services;
  const onSubject = (run: (subject: SubjectInfo) => Promise<void>) => async (argument: unknown) => {
    const subject = isSubject(argument) ? argument : await chooseSubject(client);
    if (subject) await run(subject);
  };
  const table: Record<string, (argument: unknown) => Promise<void> | void> = {
    'routelens.scan': onSubject((subject) => scan(services, subject)),
    'routelens.showMatrix': onSubject((subject) => matrix.show(subject)),
    'routelens.tryRequest': onSubject((subject) => tryRequest(client, subject)),
    'routelens.restoreDismissed': () => restoreDismissed(services),
    'routelens.showLog': () => log.show(),
  };
  return vscode.Disposable.from(
    ...Object.entries(table).map(([id, run]) =>
      vscode.commands.registerCommand(id, async (argument: unknown) => {
        try {
          await run(argument);
        } catch (error) {
          void showFailure(log, error);
        }
      }),
    ),
  );
}
