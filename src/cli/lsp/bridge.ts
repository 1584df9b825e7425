// Stands where the VS Code extension does: between an editor that speaks only standard LSP, and the worker.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  FileChangeType,
  IPCMessageReader,
  IPCMessageWriter,
  StreamMessageReader,
  StreamMessageWriter,
  TextDocumentSyncKind,
  createMessageConnection,
  type CancellationToken,
  type CodeAction,
  type CodeActionParams,
  type CodeLens,
  type ConfigurationParams,
  type DidChangeConfigurationParams,
  type DidSaveTextDocumentParams,
  type ExecuteCommandParams,
  type InitializeParams,
  type InitializeResult,
  type MessageConnection,
  type WorkspaceFolder,
} from 'vscode-languageserver-protocol/node';
import { PlainCommands } from './commands';
import { PlainEditor } from './editor';
import { answerPrompts } from './prompts';

const isOurs = (method: string): boolean => method.startsWith('routelens/');

function ask<R>(
  to: MessageConnection,
  method: string,
  params: unknown,
  token: CancellationToken,
): Promise<R> {
  return params === undefined ? to.sendRequest(method, token) : to.sendRequest(method, params, token);
}

/** The other side may have gone, and then nobody is left to tell. */
function notify(to: MessageConnection, method: string, params: unknown): void {
  const send = async (): Promise<void> =>
    params === undefined ? to.sendNotification(method) : to.sendNotification(method, params);
  send().catch(() => undefined);
}

function foldersOf(params: InitializeParams): WorkspaceFolder[] {
  if (params.workspaceFolders?.length) return params.workspaceFolders;
  const { rootUri } = params as { rootUri?: string | null };
  const uri = rootUri ?? pathToFileURL(process.cwd()).href;
  return [{ uri, name: path.posix.basename(uri) }];
}

function join(editor: PlainEditor, worker: MessageConnection): void {
  const client = editor.connection;
  const commands = new PlainCommands(editor, worker);
  client.onRequest((method, params, token) => ask(worker, method, params, token));
  client.onNotification((method, params) => notify(worker, method, params));
  worker.onNotification((method, params) => {
    if (!isOurs(method)) notify(client, method, params);
  });
  worker.onRequest((method, params, token) => {
    if (isOurs(method)) throw new Error('This needs the VS Code extension.');
    return ask(client, method, params, token);
  });
  answerPrompts(editor, worker);

  client.onRequest('initialize', async (params: InitializeParams): Promise<InitializeResult> => {
    editor.greet(params);
    const { capabilities, ...result } = await worker.sendRequest<InitializeResult>('initialize', {
      ...params,
      workspaceFolders: foldersOf(params),
      initializationOptions: editor.settings,
      capabilities: {
        ...params.capabilities,
        workspace: { ...params.capabilities.workspace, configuration: true },
      },
    });
    return {
      ...result,
      capabilities: {
        ...capabilities,
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: { codeActionKinds: ['quickfix', 'source'] },
        executeCommandProvider: {
          commands: commands.register(capabilities.executeCommandProvider?.commands),
        },
      },
    };
  });
  client.onNotification('workspace/didChangeConfiguration', (params: DidChangeConfigurationParams) => {
    editor.takePushed(params.settings);
    notify(worker, 'workspace/didChangeConfiguration', params);
  });
  worker.onRequest('workspace/configuration', async ({ items }: ConfigurationParams) => {
    const settings = await editor.pullSettings();
    return items.map(() => settings);
  });
  // Many editors watch no files, and a suite that is saved for the first time has to be found.
  client.onNotification('textDocument/didSave', ({ textDocument: { uri } }: DidSaveTextDocumentParams) =>
    notify(worker, 'workspace/didChangeWatchedFiles', { changes: [{ uri, type: FileChangeType.Created }] }),
  );
  client.onRequest('textDocument/codeAction', async (params: CodeActionParams, token: CancellationToken) =>
    commands.actions(params, await ask<CodeAction[]>(worker, 'textDocument/codeAction', params, token)),
  );
  client.onRequest('textDocument/codeLens', async (params: unknown, token: CancellationToken) =>
    commands.lenses((await ask<CodeLens[] | null>(worker, 'textDocument/codeLens', params, token)) ?? []),
  );
  client.onRequest('workspace/executeCommand', (params: ExecuteCommandParams, token: CancellationToken) =>
    commands.execute(params, token),
  );
}

/** Resolves with the worker's exit code, once it has ended. */
export async function serveOnStdio(signal: AbortSignal): Promise<number> {
  // Whatever the worker prints goes to stderr, as stdout belongs to the protocol.
  const child = fork(path.join(__dirname, 'worker.js'), ['--node-ipc'], { stdio: ['ignore', 2, 2, 'ipc'] });
  const worker = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
  const editor = new PlainEditor(
    createMessageConnection(new StreamMessageReader(process.stdin), new StreamMessageWriter(process.stdout)),
  );
  join(editor, worker);
  worker.listen();
  editor.connection.listen();
  // The last messages may still be in the queue when the stream closes.
  process.stdin.on('end', () => setTimeout(() => child.kill(), 500));
  signal.addEventListener('abort', () => child.kill());
  const [code] = (await once(child, 'exit')) as [number | null];
  editor.removePreviews();
  return code ?? 1;
}
