import * as vscode from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';

/** Where suites and descriptions can stand. */
const WATCHED_DOCUMENTS = '**/*.{ts,tsx,mts,cts,js,jsx,mjs,cjs,py,go,rs,cs,java,json,jsonc,yaml,yml,md,txt}';

/** The worker runs in a child process, so that nothing it does can stall the editor. */
export function createClient(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): LanguageClient {
  const worker = { module: context.asAbsolutePath('dist/worker.js'), transport: TransportKind.ipc };
  return new LanguageClient('routelens', 'routelens', worker, {
    documentSelector: [{ scheme: 'file', pattern: WATCHED_DOCUMENTS }],
    initializationOptions: () => vscode.workspace.getConfiguration().get('routelens'),
    outputChannel: log,
    revealOutputChannelOn: RevealOutputChannelOn.Never,
  });
}
