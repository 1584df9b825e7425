import {
  CodeActionKind,
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  TextDocumentSyncKind,
  type Connection,
  type InitializeParams,
  type WorkspaceFolder,
} from 'vscode-languageserver';
import { version } from '../../package.json';
import { codeActions } from './diagnostics/codeActions';
import { COMMAND_IDS, executeCommand } from './lsp/commands';
import { serveLanguage } from './language/serve';
import { serveViews } from './lsp/views';
import { serveRequests } from './lsp/requests';
import { Session } from './session';

async function followWorkspace(
  session: Session,
  { capabilities, workspaceFolders }: InitializeParams,
): Promise<void> {
  const { connection } = session;
  const { workspace = {} } = capabilities;
  const pullSettings = async (): Promise<void> => {
    if (workspace.configuration) session.configure(await connection.workspace.getConfiguration('routelens'));
  };
  connection.onDidChangeConfiguration(() => void pullSettings());
  connection.onDidChangeWatchedFiles(({ changes }) => session.onDiskChanges(changes));

  let folders: WorkspaceFolder[] = workspaceFolders ?? [];
  if (workspace.workspaceFolders) {
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      folders = [...folders.filter(({ uri }) => !removed.some((gone) => gone.uri === uri)), ...added];
      session.workspace.apply({ kind: 'folders', folders });
    });
  }
  if (workspace.didChangeConfiguration?.dynamicRegistration) {
    await connection.client.register(DidChangeConfigurationNotification.type, { section: 'routelens' });
  }
  if (workspace.didChangeWatchedFiles?.dynamicRegistration) {
    await connection.client.register(DidChangeWatchedFilesNotification.type, {
      watchers: [{ globPattern: '**/*' }],
    });
  }
}

/** Serves the language server protocol on a connection. */
export function serve(connection: Connection, assetsFolder: string): void {
  const session = new Session(connection, assetsFolder);
  connection.onInitialize((params) => {
    session.log.started();
    // The settings come along, so that the first analysis needs no round trip and uses the right router.
    session.configure(params.initializationOptions);
    session.workspace.apply({ kind: 'folders', folders: params.workspaceFolders ?? [] });
    const language = serveLanguage(session, params.capabilities);
    connection.onInitialized(() => {
      Promise.all([followWorkspace(session, params), language.register()]).catch((error: unknown) =>
        session.logBug(error),
      );
    });
    return {
      serverInfo: { name: 'routelens', version },
      capabilities: {
        ...language.capabilities,
        textDocumentSync: TextDocumentSyncKind.Incremental,
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
        executeCommandProvider: { commands: COMMAND_IDS },
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  });
  connection.onCodeAction((params, token) => codeActions(session, params, token));
  connection.onExecuteCommand((params) => executeCommand(session, params));
  serveRequests(session);
  serveViews(session);
  connection.listen();
}
