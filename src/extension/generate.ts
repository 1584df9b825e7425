import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { generateRequest, type SubjectInfo } from '../protocol/worker';
import { isTrusted } from './trust';

export async function generateIntents(client: LanguageClient, subject: SubjectInfo): Promise<void> {
  if (!isTrusted('asks no model')) return;
  const options = {
    location: vscode.ProgressLocation.Notification,
    title: 'Writing intents',
    cancellable: true,
  };
  const uri = await vscode.window.withProgress(options, (_, token) =>
    client.sendRequest(generateRequest, { subject: subject.id }, token).catch((error: unknown) => {
      if (token.isCancellationRequested) return null;
      throw error;
    }),
  );
  if (uri !== null) await vscode.window.showTextDocument(vscode.Uri.parse(uri));
}
