import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { alphaOfTry } from '../../src/engine/rewrites/proposal';
import { folderWith } from '../support/folders';
import { garden } from '../support/garden';
import { BETTER_LOG, gardenModel } from '../support/gardenModel.mjs';
import { startModelServer, type Asked, type Say } from '../support/modelServer';
import { connect } from './support';

/** How the scripted writer's queries go on after their topic. */
const UNSEEN = /(?:harvest|tomato)(?: [a-r]{8}){4}/;
const logSaying = (description: string) => ({ edits: [{ tool: 'bed_log', description }] });

async function measured(script: (asked: Asked) => Say = gardenModel, more = {}) {
  const model = await startModelServer({ script });
  onTestFinished(model.close);
  const root = folderWith(garden);
  const options = {
    static: true,
    model: 'compatible/m',
    baseUrl: model.baseUrl,
    modelDir: root,
    environment: model.env,
    ...more,
  };
  const stored = () =>
    fs
      .readdirSync(root, { recursive: true, withFileTypes: true })
      .flatMap((entry) =>
        entry.isFile() ? fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8') : [],
      )
      .join();
  return {
    model,
    stored,
    reconnect: (other = {}) => connect(root, { ...options, ...other }),
    ...(await connect(root, options)),
  };
}

test('a rewrite is verified on requests that reach neither the agent nor the disk', async () => {
  // It repeats the request in its words, as real models do.
  const { call, heard, model, stored } = await measured((asked) => {
    const said = gardenModel(asked);
    return typeof said === 'string' && said !== 'none' ? { tool: said, text: asked.query } : said;
  });
  expect((await call('scan')).results).toMatchObject([
    { id: 'harvest', status: 'misroute', pick: 'water_bed' },
  ]);
  const tested = await call('test_rewrite', logSaying(BETTER_LOG));
  expect(tested).toMatchObject({
    verdict: 'verified',
    evidence: { alpha: 0.025, comparisons: [{ on: 'unseen', queries: 36 }] },
  });
  expect((await call('apply_rewrite', { id: tested.id })).files).toEqual(['server.mjs']);
  expect((await call('scan')).summary).toMatchObject({ passed: 4, grade: 'A' });
  expect((await call('try_request', { query: 'harvest figures' })).samples).toEqual({ bed_log: 3 });

  expect(model.requests.map(({ query }) => query).join()).toMatch(UNSEEN);
  expect(JSON.stringify(heard) + stored()).not.toMatch(UNSEEN);
});

test("a provider's error does not give an unseen request away, and a test that was cut short is not applied", async () => {
  const { call, heard, stored } = await measured((asked) =>
    asked.tools.length > 0 && UNSEEN.test(asked.query)
      ? { status: 400, message: `Filtered: ${asked.query}` }
      : gardenModel(asked),
  );
  const { id, failure } = await call('test_rewrite', logSaying(BETTER_LOG));
  expect(failure).toContain('did not answer');
  expect((await call('apply_rewrite', { id })).error).toContain('not finished');
  expect(JSON.stringify(heard) + stored()).not.toMatch(UNSEEN);
});

test('each try raises the bar, on a new connection too, and the same text gets no second draw', async () => {
  const { call, model, reconnect } = await measured(gardenModel, { samples: 1 });
  const first = await call('test_rewrite', logSaying("Show a bed's records. Try one."));
  const asked = model.requests.length;
  const again = await reconnect();
  expect((await again.call('test_rewrite', logSaying("Show a bed's records. Try one."))).evidence).toEqual(
    first.evidence,
  );
  expect(model.requests).toHaveLength(asked);
  const second = await again.call('test_rewrite', logSaying("Show a bed's records. Try two."));
  expect([first, second].map(({ evidence }) => evidence.alpha)).toEqual([0.05 / 2, 0.05 / 6]);

  const levels = Array.from({ length: 10_000 }, (_, at) => alphaOfTry(at + 1));
  expect(levels.reduce((sum, level) => sum + level)).toBeLessThan(0.05);
});

test('the limit covers the whole connection, with calls side by side', async () => {
  const { call, model } = await measured(gardenModel, { maxRequests: 4, samples: 1 });
  const tries = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((at) => call('try_request', { query: `tomato ${at}` })),
  );
  expect(tries.map(({ isError }) => isError)).toEqual([false, false, false, false, true, true]);
  expect(tries[5].error).toMatch(/limit of 4 requests.*whole connection/);
  expect((await call('test_rewrite', logSaying(BETTER_LOG))).isError).toBe(true);
  expect(model.requests).toHaveLength(4);
});

test('neither an outage nor a change to the suite lets a harmful text pass', async () => {
  const GREEDY = "Show a bed's records. Use for yields and more.";
  let isWriterDown = true;
  const { call } = await measured((asked) => {
    if (asked.tools.length === 0)
      return isWriterDown ? { status: 400, message: 'Down.' } : gardenModel(asked);
    const isGreedy = asked.tools.some(({ description }) => description === GREEDY);
    return isGreedy && (UNSEEN.test(asked.query) || /harvest/.test(asked.query))
      ? 'bed_log'
      : gardenModel(asked);
  });
  const during = await call('test_rewrite', logSaying(GREEDY));
  expect(during).toMatchObject({
    verdict: 'inconclusive',
    failure: expect.stringContaining('no unseen requests'),
  });

  isWriterDown = false;
  const { verdict, reason } = await call('test_rewrite', logSaying(GREEDY));
  expect([verdict, reason]).toEqual(['rejected', expect.stringContaining('at the cost of water_bed')]);
  await call('add_intents', { intents: [{ query: 'hello there', expect: 'none' }] });
  expect(await call('test_rewrite', logSaying(GREEDY))).toMatchObject({
    verdict,
    notes: expect.arrayContaining([expect.stringContaining('judged before')]),
  });
});

test('a verdict from the cache alone is not taken for one on unseen requests', async () => {
  const { call, reconnect } = await measured(gardenModel);
  expect((await call('test_rewrite', logSaying(BETTER_LOG))).verdict).toBe('verified');
  const offline = await reconnect({ offline: true });
  expect((await offline.call('test_rewrite', logSaying(BETTER_LOG))).verdict).toBe('passes');
});
