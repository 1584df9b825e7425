import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli';
import { folderWith } from '../support/folders';
import { garden, gardenServer } from '../support/garden';
import { startWorker } from '../support/lsp';
import { measuring } from './measuring';

const FILE = 'routelens.baseline.json';
const read = (root: string) => fs.readFileSync(path.join(root, FILE), 'utf8');

test('a saved baseline tells known failures from new ones while typing, and is the one that CI would save', async () => {
  const root = folderWith(garden);
  const worker = await startWorker(root);
  let status = '';
  worker.connection.onNotification('routelens/status', ({ lines }) => void (status = lines.join('\n')));
  expect(await worker.request('saveBaseline')).toBe(worker.uri(FILE));
  expect(worker.messages).toEqual([expect.stringContaining('4 intents on lexical, with 1 known failure')]);
  expect(await worker.diagnostics('server.mjs')).toMatchObject([
    { severity: 3, message: expect.stringMatching(/^Known from the baseline: bed_log may lose/) },
  ]);
  expect(status).toContain(`Against ${FILE}: no drift.`);

  const saved = read(root);
  await cli(root, ['--static', '--model', 'lexical', '--save-baseline', FILE]);
  expect(read(root)).toBe(saved);

  const rival =
    "server.registerTool('more_carrot_seed_packets', { description: 'Order more carrot seed packets.' }, done);";
  await worker.type('server.mjs', gardenServer.replace('\nawait', `${rival}\nawait`));
  expect((await worker.diagnostics('server.mjs')).filter(({ severity }) => severity === 2)).toMatchObject([
    {
      range: { start: { line: 8 } },
      message: expect.stringMatching(/^Broke since the baseline \(seeds\): order_seeds/),
    },
  ]);
  expect(status).toContain('1 broke (seeds)');

  for (const [text, note, refusal] of [
    [
      saved.replace('"lexical"', '"ollama/m"'),
      'saved on ollama/m, so no drift is shown',
      /Choose that model/,
    ],
    ['{"version": 2}', 'format version 2', /routelens.baseline.json.*format version 2/],
  ] as const) {
    await worker.onDisk(FILE, text);
    await expect.poll(() => status, { timeout: 20_000 }).toContain(note);
    expect(JSON.stringify(await worker.diagnostics('server.mjs'))).not.toContain('baseline');
    await expect(worker.request('saveBaseline')).rejects.toThrow(refusal);
    expect(read(root)).toBe(text);
  }
});

test("only a model's answers on the present text are saved, or held against its baseline", async () => {
  const tools = ['water', 'weed', 'sow'].map((name) => ({ name, description: `Do the ${name} job.` }));
  const intents = tools.map(({ name }) => ({ id: name, query: `please ${name}`, expect: name }));
  const menu = JSON.stringify({ tools }, null, 2);
  const peers = {
    version: 1,
    model: 'm',
    intents: { sow: { expect: 'sow', pick: 'sow', pass: true, confidence: 1 } },
  };
  const files = {
    'menu.json': menu,
    'intents.yaml': JSON.stringify({ snapshot: 'menu.json', intents }),
    'routeproof.baseline.json': JSON.stringify(peers),
  };
  const script = { 'please water': 'water', 'please weed': 'weed', 'please sow': 'sow' };
  const { root, editor, request, type, diagnostics } = await measuring(
    files,
    { script },
    { model: 'anthropic/m' },
  );

  await expect(request('saveBaseline')).rejects.toThrow(/has not answered 3 intents.*Scan first/);
  await request('scan');
  await diagnostics('menu.json');
  expect(editor.status).toContain('Against routeproof.baseline.json: 2 not in it (water and weed).');
  await request('saveBaseline');
  expect(JSON.parse(read(root)).model).toBe('anthropic/m');

  await type('menu.json', menu.replace('the sow job', 'a chore'));
  await expect(request('saveBaseline')).rejects.toThrow(/Scan first/);
  expect(editor.status).toContain(`Against ${FILE}: no drift. That leaves out 3 intents`);

  script['please sow'] = 'weed';
  await request('scan');
  expect(await diagnostics('menu.json')).toMatchObject([
    { message: expect.stringMatching(/^Worse than in the baseline, not yet confirmed \(sow\)/) },
  ]);
});
