import * as vscode from 'vscode';
import { State, type LanguageClient } from 'vscode-languageclient/node';
import { statusNotification } from '../protocol/worker';
import { createClient } from './client';
import { registerCommands } from './commands';
import { Matrix } from './matrix';
import { grantModelAccess } from './models/access';
import { Keys } from './models/keys';
import { answerPrompts } from './prompts';
import { Rewriter } from './rewrites/rewriter';
import { Scanner } from './scan';
import { StatusItem } from './statusItem';

let running: LanguageClient | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel('routelens', { log: true });
  const client = (running = createClient(context, log));
  const status = new StatusItem();
  const matrix = new Matrix(client, context.extensionUri);
  const scanner = new Scanner(client, matrix);
  const keys = new Keys(context);
  const rewriter = new Rewriter(client);
  context.subscriptions.push(
    log,
    status,
    matrix,
    answerPrompts(client, context.workspaceState),
    scanner,
    rewriter,
    grantModelAccess(client, context, keys),
    registerCommands({ client, log, matrix, scanner, keys, rewriter }),
    client.onNotification(statusNotification, (update) => {
      status.update(update);
      void matrix.refresh();
    }),
    client.onDidChangeState(({ newState }) => {
      if (newState !== State.Stopped) return;
      status.update({
        state: 'failed',
        passed: 0,
        intents: 0,
        lines: ['The worker has stopped. Click for the log.'],
      });
    }),
  );
  // A failed start is logged by the client, and shown through the change of state.
  client.start().catch(() => undefined);
}

export async function deactivate(): Promise<void> {
  if (running?.isRunning()) await running.stop();
}
