import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import envPaths from 'env-paths';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-languageserver/node';
import { memoryReports, REPORTING_MEMORY } from './measure';

/** Starts the built worker on a folder, as an editor does. */
export async function startWorker(root: string, model: string, nodeFlags: string[] = []) {
  const child = fork(path.resolve('dist/worker.js'), ['--node-ipc'], {
    execArgv: [...nodeFlags, '--expose-gc', ...REPORTING_MEMORY],
    env: {
      ...process.env,
      HOME: root,
      ROUTELENS_CACHE_DIR: process.env.ROUTELENS_CACHE_DIR || envPaths('routelens', { suffix: '' }).cache,
    },
    stdio: ['pipe', 'inherit', 'inherit', 'pipe', 'ipc'],
  });
  const nextReport = memoryReports(child);
  const connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
  let onSettled = () => {};
  let hasMisroutes = false;
  connection.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) => {
    hasMisroutes ||= diagnostics.some(({ code }: { code: string }) => code === 'misroute');
  });
  // The status follows the last file's diagnostics.
  connection.onNotification('routelens/status', () => hasMisroutes && onSettled());
  connection.listen();

  /** Resolves when diagnostics, with a misroute among them, have next been published. */
  const published = () =>
    new Promise<void>((resolve, reject) => {
      const deadline = setTimeout(() => reject(new Error('The worker showed no misroute.')), 600_000);
      hasMisroutes = false;
      onSettled = () => (clearTimeout(deadline), resolve());
    });
  const first = published();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    capabilities: {},
    workspaceFolders: [{ uri: pathToFileURL(root).href, name: 'bench' }],
    initializationOptions: { model },
  });
  await connection.sendNotification('initialized', {});
  return {
    connection,
    first,
    published,
    memory: () => (child.stdin.write('\n'), nextReport()),
    async stop() {
      const [last] = await Promise.all([
        nextReport(),
        once(child, 'exit'),
        connection.sendNotification('exit'),
      ]);
      connection.dispose();
      return last;
    },
  };
}
