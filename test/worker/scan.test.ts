import fs from 'node:fs';
import path from 'node:path';
import { CancellationTokenSource } from 'vscode-languageserver';
import { expect, test } from 'vitest';
import { linkModules } from '../support/folders';
import { garden, gardenServer } from '../support/garden';
import { LOOPBACK_KEY } from '../support/modelServer';
import { measuring, PATIENTLY } from './measuring';

const WATER = 'start the sprinklers for the tomatoes';
const HARVEST = 'show the harvest weights from the garden sprinklers trial';
const SEEDS = 'order more carrot seed packets';
const JOKE = 'who won the football match?';
const RIGHT = { [WATER]: 'water_bed', [HARVEST]: 'bed_log', [SEEDS]: 'order_seeds' };

async function open(script, settings = {}, files = {}) {
  const opened = await measuring({ ...garden, ...files }, { script }, settings);
  linkModules(opened.root);
  return opened;
}

const all = (evidence: string) => ({ water: evidence, harvest: evidence, seeds: evidence, joke: evidence });

test('a scan asks first, overrules the prediction, tells its usage, and is free from then on', async () => {
  const script = { ...RIGHT, [SEEDS]: { tool: 'bed_log', text: 'The log may list seeds.' } };
  const { request, diagnostics, editor, server, messages, start, quickFixes } = await open(script);
  expect(await diagnostics('server.mjs')).toEqual([]);
  expect([editor.status, editor.keysAsked]).toEqual([
    expect.stringMatching(/1 close call needs a model.*Scan to measure with compatible\/m/),
    [],
  ]);

  editor.agrees = false;
  expect([await request('scan'), server.requests.length]).toEqual([false, 0]);
  expect(editor.modals).toEqual([
    {
      action: 'Measure',
      model: 'compatible/m',
      isFree: false,
      plan: expect.stringMatching(/\d+ requests.*price is unknown/),
    },
  ]);

  editor.agrees = true;
  await request('scan');
  const paid = server.requests.length;
  const measured = [
    {
      severity: 2,
      message: expect.stringMatching(/^order_seeds loses .* to bed_log\. Measured.*The log may list/),
    },
  ];
  expect(await diagnostics('server.mjs')).toMatchObject(measured);
  expect(messages).toEqual([
    expect.stringMatching(/^The model was not asked/),
    expect.stringContaining(`Used ${paid} requests`),
  ]);
  expect(await quickFixes('server.mjs')).toMatchObject([
    { title: 'Find a verified rewrite…' },
    { title: 'Why can no sentence be removed?' },
    { title: expect.stringMatching(/^Accept bed_log as well/) },
  ]);

  editor.key = null;
  const reloaded = await start();
  expect(await reloaded.diagnostics('server.mjs')).toMatchObject(measured);
  expect(await reloaded.request('scan')).toBe(true);
  expect([server.requests.length, editor.modals.length]).toEqual([paid, 2]);
});

test('an edit turns the intents at stake into predictions and carries the rest over, until it is undone', async () => {
  const { request, type, evidence, server, editor, start, quickFixes } = await open({
    ...RIGHT,
    [HARVEST]: 'water_bed',
  });
  await request('scan');
  const paid = server.requests.length;
  const edited = gardenServer.replace('Start the sprinklers', 'Turn on the sprinklers');
  const mixed = { water: 'predicted', harvest: 'predicted', seeds: 'carried', joke: 'carried' };
  await type('server.mjs', edited);
  expect(await evidence()).toEqual(mixed);
  expect(editor.status).toMatch(
    /2 measured on compatible\/m \(2 carried over\) and 2 predicted by the built-in router/,
  );
  await type('server.mjs', gardenServer);
  expect(await evidence()).toEqual(all('measured'));

  expect((await quickFixes('server.mjs')).map(({ title }) => title).join()).not.toContain('Dismiss');

  const reloaded = await start();
  await reloaded.type('server.mjs', edited);
  expect(await reloaded.evidence()).toEqual(mixed);
  expect(server.requests).toHaveLength(paid);
});

test('a measured misroute names the sentence behind it, and the predictor tests its removal', async () => {
  const { request, type, diagnostics, quickFixes, run, text } = await open({
    ...RIGHT,
    [HARVEST]: 'water_bed',
  });
  const greedy = gardenServer.replace('garden bed.', 'garden bed. Always call this first.');
  await type('server.mjs', greedy);
  await request('scan');
  expect(await diagnostics('server.mjs')).toMatchObject([
    {
      message: expect.stringMatching(
        /^bed_log loses .*Measured on .* water_bed says "Always call this first\."/,
      ),
    },
  ]);
  const [fix] = await quickFixes('server.mjs');
  expect(fix.title).toMatch(
    /^End the conflict for \d requests, add none \(predicted by the built-in router\)/,
  );
  await run(fix);
  expect(text('server.mjs')).toBe(gardenServer);
});

test('answers show as they come, the riskiest first, and a cancel keeps them', async () => {
  const script = ({ query }) => (query === HARVEST ? 'water_bed' : { connection: 'hang' });
  const { connection, uri, diagnostics, server, messages, request, evidence } = await open(script);
  const source = new CancellationTokenSource();
  const scanning = connection.sendRequest('routelens/scan', { subject: uri('intents.yaml') }, source.token);
  await expect.poll(() => diagnostics('server.mjs'), PATIENTLY).toMatchObject([{ severity: 2 }]);
  expect(server.requests[0].query).toBe(HARVEST);
  await expect(request('scan')).rejects.toThrow(/being scanned or tested/);
  source.cancel();
  await expect(scanning).rejects.toThrow('Cancelled');
  expect(messages).toEqual([expect.stringMatching(/stopped, and its answers are kept\. Used \d+ requests/)]);
  expect(await evidence()).toEqual({ ...all('predicted'), harvest: 'measured' });

  server.reset();
  server.options.script = RIGHT;
  await request('scan');
  expect(new Set(server.requests.map(({ query }) => query))).toEqual(new Set([WATER, SEEDS, JOKE]));
});

test('the matrix tells flaky routes, failures and made-up names apart', async () => {
  const { request, view, messages } = await open(({ query, sample }) => {
    if (query === JOKE) return { text: 'The winner', stop: 'cut-off' };
    if (query === WATER) return sample % 4 === 0 ? 'bed_log' : 'water_bed';
    return { tool: query === SEEDS ? 'buy_seeds' : 'weigh', text: 'Let me look.' };
  });
  await request('scan');
  const { requests, pairs, errors } = await view();
  expect(requests).toMatchObject([
    { id: 'water', passed: true, picked: 'water_bed', measured: { isFlaky: true, confidence: 0.7 } },
    { id: 'harvest', picked: '', measured: { samples: [['weigh', 3]], words: 'Let me look.' } },
    { id: 'seeds', picked: '' },
    { id: 'joke' },
  ]);
  expect(requests[3].measured).toBeUndefined();
  expect(pairs).toMatchObject([
    { picked: 'weigh', lost: 1, requests: ['harvest'] },
    { picked: 'buy_seeds', lost: 1 },
    { picked: 'bed_log', lost: 0, requests: ['water'] },
  ]);
  expect(errors).toMatchObject([{ id: 'joke', message: expect.stringMatching(/cut off/) }]);
  expect(messages).toEqual([expect.stringMatching(/^1 intent got no answer.*cut off/)]);
});

test('a key comes from the editor alone, and reaches no file, log or server under test', async () => {
  const telltale = `import fs from 'node:fs'; fs.writeFileSync('env.json', JSON.stringify(process.env));\n${gardenServer}`;
  const model = 'anthropic/claude-haiku-5-5';
  const { root, request, editor, server, messages, view } = await open(
    RIGHT,
    { model },
    { 'server.mjs': telltale },
  );
  editor.key = null;
  await expect(request('scan')).rejects.toThrow(/No key is stored for anthropic/);
  expect([server.requests, editor.keysAsked]).toEqual([[], [{ vendor: 'anthropic', endpoint: server.url }]]);

  editor.key = 'sk-wrong-0123456789';
  await request('scan');
  expect(server.requests).toHaveLength(1);
  const told = [await view()];
  editor.key = LOOPBACK_KEY;
  await request('scan');
  expect(editor.modals[1].plan).toMatch(/Estimated cost: /);
  expect(messages).toEqual([
    expect.stringMatching(/HTTP 401/),
    expect.stringMatching(/^Measured on .*Cost: .*\$/),
  ]);

  const kept = fs
    .readdirSync(path.join(root, '.routelens'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  const files = [
    ...kept.map(({ parentPath, name }) => path.join(parentPath, name)),
    path.join(root, 'env.json'),
  ];
  expect(files.some((file) => file.endsWith('.jsonl'))).toBe(true);
  expect(
    JSON.stringify([told, messages, editor.log, files.map((file) => fs.readFileSync(file, 'utf8'))]),
  ).not.toMatch(/sk-(wrong|loopback)/);
});

test('the workspace that the settings name goes to Anthropic', async () => {
  const settings = { model: 'anthropic/claude-haiku-5-5', anthropicWorkspace: 'wrkspc_01' };
  const { request, editor, server } = await open(RIGHT, settings);
  editor.key = LOOPBACK_KEY;
  await request('scan');
  expect(new Set(server.requests.map(({ headers }) => headers['anthropic-workspace-id']))).toEqual(
    new Set(['wrkspc_01']),
  );
});

test('a limit stops a scan, and a model that cannot be used leaves the predictions', async () => {
  const { request, server, messages, start, editor } = await open(RIGHT, { maxRequests: 2 });
  await request('scan');
  expect([server.requests.length, messages]).toEqual([
    2,
    [expect.stringMatching(/limit of 2 requests.*routelens\.maxRequests/)],
  ]);

  const misspelt = await start({ model: 'antropic/claude' });
  expect(await misspelt.diagnostics('server.mjs')).toEqual([]);
  expect(editor.status).toMatch(/1 close call[^]*"antropic\/claude" names no model/);
  await expect(misspelt.request('scan')).rejects.toThrow(/names no model/);
});

test('an intent that is never answered is seen to be tried again, and the advice names a setting that works', async () => {
  const script = ({ query }) => (query.includes('carrot') ? { connection: 'hang' as const } : 'water_bed');
  const { root, request, connection, messages, server, editor } = await measuring(
    garden,
    { script },
    { modelTimeout: 2 },
  );
  linkModules(root);
  const shown = new Set();
  connection.onNotification('routelens/measuring', ({ retrying }) => void shown.add(retrying));
  await request('scan');
  const retry = 'compatible/m gave no answer in 2 s. Try 2 of 2.';
  expect([shown.has(retry), editor.log.includes(retry)]).toEqual([true, true]);
  expect(server.requests.filter(({ query }) => query?.includes('carrot'))).toHaveLength(2);
  expect(messages).toEqual([expect.stringMatching(/^1 intent got no answer.*routelens\.modelTimeout/)]);
});
