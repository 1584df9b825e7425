import { startWorker } from '../support/worker';

/** From the worker's start to its first misroute. */
export async function firstDiagnostics(root: string, model: string) {
  const started = performance.now();
  const worker = await startWorker(root, model);
  const ready = performance.now();
  await worker.first;
  const done = performance.now();
  return { total: done - started, afterStart: done - ready, megabytes: (await worker.stop()).peak };
}
