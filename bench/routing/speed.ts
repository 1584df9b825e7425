import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { withDescriptions, type Menu } from '../../src/core/menu';
import { builtinPredictor } from '../../src/routers/builtin/builtin';
import { EmbeddingFile } from '../../src/routers/builtin/embeddingFile';
import { Embeddings } from '../../src/routers/builtin/embeddings';
import { DIMENSIONS, lazyEncoder, type Encoder } from '../../src/routers/builtin/encoder';
import { MeaningScorer } from '../../src/routers/builtin/meaning';
import { profilesOf } from '../../src/routers/builtin/profile';
import { loadModel, modelCacheFolder } from '../../src/routers/builtin/modelFiles';
import { ownWordsMenus } from './data';

const QUERIES = 1000;
const KEYSTROKES = 300;
const SENTENCE = 'Use for questions about stale branches and who last touched them, such as number';
const assetsFolder = 'dist/assets';

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

async function bareEncoding(menu: Menu, queries: string[], encode: Encoder) {
  const texts: string[] = [];
  const record: Encoder = (text) => {
    texts.push(text);
    return Promise.resolve(new Float32Array(DIMENSIONS));
  };
  const scorer = new MeaningScorer(new Embeddings(record, new EmbeddingFile(modelCacheFolder(), 'record')));
  await scorer.columns(profilesOf(menu), queries);
  // The runtime is compiled once a process, and neither side should pay for that alone.
  for (const text of texts.slice(0, 50)) await encode(text);
  return timed(async () => {
    for (const text of texts) await encode(text);
  });
}

async function measure(menu: Menu, queries: string[], modelFolder: string) {
  const options = { assetsFolder, modelFolder, download: false };
  const scan = async () => (await builtinPredictor(options)).rank(menu, queries);
  const encode = lazyEncoder(await loadModel(options), assetsFolder);
  const bare = await bareEncoding(menu, queries, encode);
  const cold = await timed(scan);
  const warm = await timed(scan);

  const predictor = await builtinPredictor(options);
  await predictor.rank(menu, queries);
  const encodings: number[] = [];
  const keystrokes: number[] = [];
  for (let i = 0; i < KEYSTROKES; i++) {
    const { name, description } = menu[Math.floor(i / 30)];
    const edited = withDescriptions(menu, new Map([[name, `${description}\n\n${SENTENCE} ${i}.`]]));
    encodings.push(await timed(() => encode(`${SENTENCE} ${i}.`.replace('Use for questions about ', ''))));
    keystrokes.push(await timed(() => predictor.rank(edited, queries)));
  }
  const row = (milliseconds: number, base: number, against: string) => ({
    ms: Math.round(milliseconds),
    ratio: Number((milliseconds / base).toFixed(3)),
    against,
  });
  console.table({
    'cold rank': row(cold, bare, 'encoding its texts'),
    'warm rank, from disk': row(warm, cold, 'the cold rank'),
    'keystroke, median': row(quantile(keystrokes, 0.5), quantile(encodings, 0.5), 'one encoding, median'),
    'keystroke, p95': row(quantile(keystrokes, 0.95), quantile(encodings, 0.95), 'one encoding, p95'),
  });
}

async function main() {
  const { values } = parseArgs({ options: { menus: { type: 'string' } } });
  if (!values.menus) throw new Error('Usage: npm run bench:routing-speed -- --menus DIR');
  const menus = ownWordsMenus('bench/routing/requests.yaml', values.menus);
  const largest = menus.reduce((a, b) => (b.tools.length > a.tools.length ? b : a)).tools;
  const requests = menus.flatMap((menu) => menu.requests);
  const queries = Array.from({ length: QUERIES }, (_, i) => `${requests[i % requests.length].query} (${i})`);

  await loadModel({ download: true });
  const modelFolder = modelCacheFolder();
  const emptyCache = fs.mkdtempSync(path.join(os.tmpdir(), 'routelens-bench-'));
  process.env.ROUTELENS_CACHE_DIR = emptyCache;
  console.log(`${largest.length} tools, ${queries.length} queries`);
  await measure(largest, queries, modelFolder).finally(() => fs.rmSync(emptyCache, { recursive: true }));
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
