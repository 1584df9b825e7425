import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import envPaths from 'env-paths';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-languageserver/node';

/** Starts the built worker on a folder, as an editor does, and waits for its first misroute. */
export async function firstDiagnostics(root: string, model: string) {
  const started = performance.now();
  const child = fork(path.resolve('dist/worker.js'), ['--node-ipc'], {
    execArgv: ['--require', path.resolve('bench/locate/reportMemory.cjs')],
    env: {
      ...process.env,
      HOME: root,
      ROUTELENS_CACHE_DIR: process.env.ROUTELENS_CACHE_DIR || envPaths('routelens', { suffix: '' }).cache,
    },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const kilobytes = text(child.stdout!);
  const connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
  const shown = new Promise<void>((resolve) =>
    connection.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) => {
      if (diagnostics.some(({ code }: { code: string }) => code === 'misroute')) resolve();
    }),
  );
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    capabilities: {},
    workspaceFolders: [{ uri: pathToFileURL(root).href, name: 'bench' }],
    initializationOptions: { model },
  });
  const ready = performance.now();
  await connection.sendNotification('initialized', {});
  const deadline = setTimeout(() => {
    throw new Error('The worker showed no misroute.');
  }, 60_000);
  await shown;
  const done = performance.now();
  clearTimeout(deadline);
  await Promise.all([once(child, 'exit'), connection.sendNotification('exit')]);
  connection.dispose();
  return { total: done - started, afterStart: done - ready, megabytes: Number(await kilobytes) / 1024 };
}
