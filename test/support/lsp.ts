import { fork } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-languageserver/node';
import type { CodeAction, Diagnostic, TextDocumentEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { onTestFinished } from 'vitest';
import { repository } from './folders';
import { emptyHome } from './home';

/** The built worker in a child process, with just enough of an editor to talk to it. */
export async function startWorker(
  root: string,
  settings: object = { model: 'lexical' },
  env = {},
  capabilities = {},
) {
  const child = fork(path.join(repository, 'dist/worker.js'), ['--node-ipc'], {
    env: { ...process.env, ...emptyHome(), ...env },
  });
  const connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
  onTestFinished(() => {
    connection.dispose();
    child.kill('SIGKILL');
  });
  const uri = (file = '') => pathToFileURL(path.join(root, file)).href;
  const documents = new Map<string, TextDocument>();
  const published = new Map<string, Diagnostic[]>();
  const messages: string[] = [];

  const setText = (target: string, text: string) => {
    const version = (documents.get(target)?.version ?? 0) + 1;
    documents.set(target, TextDocument.create(target, '', version, text));
    const textDocument = { uri: target, version, languageId: '', text };
    return version === 1
      ? connection.sendNotification('textDocument/didOpen', { textDocument })
      : connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
  };
  const textOf = (target: string) =>
    documents.get(target)?.getText() ?? fs.readFileSync(new URL(target), 'utf8');

  connection.onNotification('textDocument/publishDiagnostics', (params) => {
    published.set(params.uri, params.diagnostics);
  });
  connection.onNotification('window/showMessage', ({ message }) => void messages.push(message));
  connection.onRequest(
    'workspace/applyEdit',
    async ({ edit }: { edit: { documentChanges: TextDocumentEdit[] } }) => {
      for (const { textDocument, edits } of edit.documentChanges) {
        const before = TextDocument.create(textDocument.uri, '', 0, textOf(textDocument.uri));
        await setText(textDocument.uri, TextDocument.applyEdits(before, edits as never));
      }
      return { applied: true };
    },
  );
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    capabilities,
    workspaceFolders: [{ uri: uri(), name: 'workspace' }],
    initializationOptions: settings,
  });
  await connection.sendNotification('initialized', {});

  // The worker answers this only once it has published for the current text.
  const settled = () => connection.sendRequest('routelens/subjects', {});
  const diagnostics = async (file: string) => (await settled(), published.get(uri(file)) ?? []);
  return {
    child,
    connection,
    messages,
    uri,
    diagnostics,
    text: (file: string) => textOf(uri(file)),
    type: (file: string, text: string) => setText(uri(file), text),
    request: (method: string, params: object = {}) =>
      connection.sendRequest<never>(`routelens/${method}`, { subject: uri('intents.yaml'), ...params }),
    async quickFixes(file: string) {
      const [{ range }] = await diagnostics(file);
      const params = { textDocument: { uri: uri(file) }, range, context: { diagnostics: [] } };
      return connection.sendRequest<CodeAction[]>('textDocument/codeAction', params);
    },
    run: ({ command }: CodeAction) => connection.sendRequest('workspace/executeCommand', command),
    async onDisk(file: string, text: string | undefined) {
      const target = path.join(root, file);
      const type = text === undefined ? 3 : fs.existsSync(target) ? 2 : 1;
      if (text === undefined) fs.rmSync(target);
      else fs.writeFileSync(target, text);
      await connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: [{ uri: uri(file), type }],
      });
    },
  };
}
