import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, linkModules } from '../support/folders';
import { garden, gardenServer } from '../support/garden';
import { startWorker } from '../support/lsp';
import { measuring } from './measuring';

const suite = garden['intents.yaml'];

/** Gives a function that gathers what each view says of the result. */
function watch(root: string, { connection, request, uri }) {
  let status;
  connection.onNotification('routelens/status', (update) => void (status = update));
  const exported = async (format: string) => {
    await request('export', { format, path: path.join(root, `out/${format}`) });
    return fs.readFileSync(path.join(root, `out/${format}`), 'utf8');
  };
  return async () => {
    const { view } = await request('matrix');
    const [tests] = await connection.sendRequest('routelens/tests', { subjects: [], uris: [], known: [] });
    const [{ suites }] = await connection.sendRequest('routelens/servers');
    const lenses = await connection.sendRequest('textDocument/codeLens', {
      textDocument: { uri: uri('server.mjs') },
    });
    const [json, md, junit, badge] = [
      JSON.parse(await exported('json')),
      await exported('md'),
      await exported('junit'),
      await exported('badge'),
    ];
    return {
      status,
      view,
      tests,
      row: suites[0].result,
      lens: lenses[0].command.title,
      json,
      md,
      junit,
      badge,
    };
  };
}

async function scannedGarden() {
  const root = folderWith(garden);
  linkModules(root);
  const worker = await startWorker(root);
  worker.connection.onRequest('routelens/consent', () => true);
  const views = watch(root, worker);
  await worker.request('scan');
  return { ...worker, root, views };
}

function expectNoGrade(seen, mark: string, tally: string, cause: RegExp) {
  const none = { score: null, grade: null, accuracy: null };
  expect(seen.view).toMatchObject({
    summary: none,
    headline: { mark, tally, why: expect.stringMatching(cause) },
  });
  expect(seen.json.summary).toMatchObject({ ...none, noGrade: { why: expect.stringMatching(cause) } });
  expect(seen.status).toMatchObject({ state: 'unfinished', tally, brief: expect.stringContaining(mark) });
  expect(seen.status.lines[0]).toMatch(cause);
  expect(seen.row).toBe(seen.status.brief);
  expect(seen.md).toContain(`### routelens: ${mark}\n\n${tally}`);
  expect(seen.badge).toContain(`tool routing: ${mark}`);
  expect(seen.junit).toContain('<error ');
}

test('renaming the tool that loses earns no grade, and every view has one total', async () => {
  const { views, type, request } = await scannedGarden();
  expect(await views()).toMatchObject({
    status: { state: 'ready', brief: '3/4 pass' },
    row: 'C · 3/4 predicted',
  });

  await type('server.mjs', gardenServer.replace('bed_log', 'history'));
  const renamed = await views();
  expectNoGrade(renamed, 'no grade', '3 of 4 intents pass; 1 not routed', /No tool is named "bed_log"/);
  expect(renamed.tests.detail).toBe('4 intents, 1 not routed');

  // An intent with a mistake has no outcome and is no test, but it still counts.
  await type('intents.yaml', suite.replace('    expect: order_seeds\n', ''));
  const mistaken = await views();
  expectNoGrade(mistaken, 'no grade', '2 of 4 intents pass; 2 not routed', /has 2 mistakes/);
  expect([mistaken.tests.detail, mistaken.status.brief]).toEqual([
    '4 intents, 2 not routed',
    '2/4 pass, 2 not routed, no grade',
  ]);
  expect(await request('runTests', { keys: [], router: 'builtin', progress: 'p' })).toMatchObject({
    unread: 1,
  });
});

test('while the suite cannot be read, its earlier result is out of date', async () => {
  const { views, type } = await scannedGarden();
  await type('intents.yaml', `${suite}  - query: "half\n`);
  const seen = await views();
  expectNoGrade(seen, 'out of date', '3 of 4 intents pass', /intents.yaml cannot be read.* Line \d+: /);
  expect([seen.lens, seen.tests.detail]).toEqual([
    '1 of 1 pass (predicted, out of date)',
    '4 intents, out of date',
  ]);
  await type('intents.yaml', suite);
  expect((await views()).view.headline.mark).toBe('75 (C)');
});

test('a suite that was never readable is not called blank', async () => {
  const { request } = await startWorker(folderWith({ ...garden, 'intents.yaml': 'intents: [\n' }));
  expect(await request('matrix')).toMatchObject({
    reason: expect.stringMatching(/intents.yaml has 1 mistake/),
  });
});

test('after a failed scan the earlier menu is out of date, until a scan works', async () => {
  const { root, views, onDisk, request } = await scannedGarden();
  const reopened = async () => (await (await startWorker(root)).request('matrix')).view.headline.mark;
  await onDisk('server.mjs', `${gardenServer.replace('await server.connect', 'process.exit(3); void ')}`);
  await expect(request('scan')).rejects.toThrow();
  const seen = await views();
  expectNoGrade(seen, 'out of date', '3 of 4 intents pass', /The last scan failed.*server\.mjs/);
  expect([seen.lens, seen.tests.fault]).toEqual([
    '1 of 1 pass (predicted, out of date)',
    seen.view.headline.why,
  ]);
  expect(await reopened()).toBe('out of date');
  await onDisk('server.mjs', gardenServer);
  await request('scan');
  expect(await reopened()).toBe('75 (C)');
  expect((await views()).view.headline.mark).toBe('75 (C)');
});

test('a prediction that stands in for an answer that the model did not give earns no grade', async () => {
  const script = ({ query }) => (query.includes('seed') ? { status: 400 } : 'water_bed');
  const worker = await measuring(garden, { script });
  linkModules(worker.root);
  const views = watch(worker.root, worker);
  await worker.request('scan');
  expectNoGrade(
    await views(),
    'no grade',
    '2 of 4 intents pass',
    /1 intent got no answer from compatible\/m/,
  );
});
