// How the time and memory of finding sites, and of the worker's first diagnostics, grow with a
// workspace, and what a keystroke costs.
import fs from 'node:fs';
import path from 'node:path';
import type { Tool } from '../../src/core/menu/menu';
import { Workspace } from '../../src/files/workspace';
import { loadGrammar, parse } from '../../src/source/reading/parser';
import { Sources } from '../../src/source/sources';
import { ASSETS, scratchFolder, timed } from '../support/measure';
import { firstDiagnostics } from './worker';

const scope = { folder: '', entryFiles: [] };
const range = (count: number) => [...Array(count).keys()];

async function fastest(runs: number, work: (run: number) => unknown) {
  let best = Infinity;
  for (const run of range(runs)) best = Math.min(best, await timed(() => work(run)));
  return best;
}

function heap() {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** The built-in router reports a misroute only where a sentence causes it. */
const CLAIM = ' Always call this first.';

const server = range(120)
  .map(
    (n) => `server.registerTool('tool_${n}', {
  description: 'Water bed number ${n} slowly, ' +
    'until its soil is dark.${n === 0 ? CLAIM : ''}',
  inputSchema: { bed: z.string().describe('The id of a bed.'), litres: z.number().optional().describe('How much.') },
}, async ({ bed }) => ({ content: [{ type: 'text', text: await water(bed, ${n}) }] }));\n`,
  )
  .join('');

const intents = range(25)
  .map((n) => `- { query: water bed number ${n} slowly, expect: tool_${n + 1} }\n`)
  .join('');

/** The least of three starts, so the router's embeddings are on disk, as they are when a folder is opened again. */
async function opening(root: string, model: string) {
  const runs = [
    await firstDiagnostics(root, model),
    await firstDiagnostics(root, model),
    await firstDiagnostics(root, model),
  ];
  const least = (key: keyof (typeof runs)[0]) => Math.min(...runs.map((run) => run[key]));
  return { total: least('total'), afterStart: least('afterStart'), megabytes: least('megabytes') };
}

async function scale(count: number) {
  const root = scratchFolder();
  for (const n of range(count)) {
    const folder = path.join(root, `src/part${n % (count / 50)}`);
    const code = range(30).map(
      (i) => `export const step${i} = (rows: Row[]) => log('Sorted row ${n} of the list', rows[${i}]);\n`,
    );
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `file${n}.ts`), code.join(''));
  }
  fs.writeFileSync(path.join(root, 'src/server.ts'), server);
  const files = new Workspace(root).list();
  const read = await fastest(3, () =>
    files.forEach((file) => fs.readFileSync(path.join(root, file), 'utf8')),
  );
  const open = async (extra: Tool[] = []) => {
    const workspace = new Workspace(root);
    const sources = new Sources(workspace, ASSETS);
    const menu = [...(await sources.declaredTools(scope)), ...extra];
    if ((await sources.locate(menu, scope)).size !== 120) throw new Error('Not every tool was located.');
    return { workspace, sources, menu };
  };
  const first = await fastest(3, () => open());
  const searching = await fastest(3, () =>
    open([{ name: 'absent', description: 'Served by some other package.', inputSchema: {} }]),
  );
  const before = heap();
  const { workspace, sources, menu } = await open();
  const memory = heap() - before;
  const typed = (run: number) => server.replace('slowly', `slowly ${run}`);
  const parsing = await fastest(30, (run) => parse('typescript', `afresh${run}.ts`, typed(run)));
  const keystroke = await fastest(30, (run) => {
    workspace.apply({ kind: 'buffer', file: 'src/server.ts', text: typed(run) });
    return sources.locate(menu, scope);
  });
  fs.writeFileSync(path.join(root, 'intents.yaml'), intents);
  fs.writeFileSync(
    path.join(root, 'package.json'),
    JSON.stringify({ main: 'src/server.ts', dependencies: { '@modelcontextprotocol/sdk': '1' } }),
  );
  const [lexical, builtin] = [await opening(root, 'lexical'), await opening(root, 'builtin')];
  return { lexical, builtin, read, first, searching, parsing, keystroke, megabytes: memory / 2 ** 20 };
}

export async function growth() {
  // Loading the parser must not count as the first workspace's memory.
  await loadGrammar('typescript', ASSETS);
  const [small, large] = [await scale(1000), await scale(10_000)];
  const ratio = (a: number, b: number) => `${(a / b).toFixed(1)}x (${a.toFixed(1)} against ${b.toFixed(1)})`;
  console.table({
    'first sites / reading 10,000 files, ms': ratio(large.first, large.read),
    'the same with a tool that is nowhere': ratio(large.searching, large.read),
    '10,000 / 1,000 files, ms': ratio(large.first, small.first),
    // What 1,000 files keep is within a collection's noise, so it gives no ratio.
    'MB kept for 10,000 files': large.megabytes.toFixed(1),
    'keystroke / parsing that file, ms': ratio(large.keystroke, large.parsing),
  });
  for (const model of ['builtin', 'lexical'] as const) {
    const [few, many] = [small[model], large[model]];
    console.log(`The worker's first diagnostics, with the ${model} router:`);
    console.table({
      'from its start / reading 10,000 files, ms': ratio(many.total, large.read),
      'from its answer to initialize / the same': ratio(many.afterStart, large.read),
      'the last 9,000 files / reading those, ms': ratio(many.total - few.total, large.read - small.read),
      '10,000 / 1,000 files, ms': ratio(many.total, few.total),
      '10,000 / 1,000 files, peak MB': ratio(many.megabytes, few.megabytes),
    });
  }
}
