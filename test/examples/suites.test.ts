import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, linkModules, repository } from '../support/folders';

const PLANTED = [
  'get_account > get_member',
  'list_overdue > search_catalog',
  'search_collection > search_catalog',
];

/** A copy in the same place relative to `node_modules`, so that no test writes into the repository. */
function copyOf(example: string) {
  const root = path.join(linkModules(folderWith()), 'examples', example);
  fs.cpSync(path.join(repository, 'examples', example), root, {
    recursive: true,
    filter: (source) => path.basename(source) !== '.routelens',
  });
  return root;
}

function routelens(root: string, ...args: string[]) {
  const cli = path.join(repository, 'dist/cli.js');
  const run = spawnSync(process.execPath, [cli, ...args, '--root', root, '--json'], { encoding: 'utf8' });
  expect(run.stdout, run.stderr).not.toBe('');
  return { status: run.status, ...JSON.parse(run.stdout) };
}

test("a scan finds the library's planted flaws, by a clear margin, and nothing else", () => {
  const { status, model, confusions, results, summary } = routelens(copyOf('library'), 'scan');
  expect({ status, model }).toEqual({ status: 1, model: 'builtin' });
  expect(confusions.map(({ expected, picked }) => `${expected} > ${picked}`).sort()).toEqual(PLANTED);
  expect(summary.passed).toBe(19);
  expect(summary.lexicalBaseline).toBeLessThan(0.7);
  expect(results.filter(({ margin }) => Math.abs(margin) < 0.03)).toEqual([]);
});

test('each flaw has a passing fix, and the rewritten server passes its whole suite', () => {
  const root = copyOf('library');
  const { rewrites } = routelens(root, 'fix', '--write');
  expect(new Set(rewrites.map(({ verdict }) => verdict))).toEqual(new Set(['passes']));
  expect(rewrites.flatMap(({ fixed }) => fixed).sort()).toEqual([
    'audiobook',
    'balance',
    'checkouts',
    'ebook',
    'late-fees',
    'missed-dates',
  ]);
  expect(routelens(root, 'scan')).toMatchObject({ status: 0, summary: { intents: 25, passed: 25 } });
});

test('the filesystem suite runs on the published server and covers all its tools', () => {
  const root = copyOf('filesystem');
  const { summary, results } = routelens(root, 'scan');
  const tools = routelens(root, 'tools').tools.map(({ name }) => name);
  expect(summary).toMatchObject({ intents: 40, errors: 0 });
  expect(new Set(results.flatMap((result) => result.expect))).toEqual(new Set([...tools, 'none']));
});

test("an agent registry's misroutes stand on its JSON lines, and a fix edits them", () => {
  const root = copyOf('agents');
  const [registry, suite] = ['registry.json', 'intents.yaml'].map((file) => path.join(root, file));
  const before = fs.readFileSync(registry, 'utf8').split('\n');
  const scan = routelens(root, 'scan');
  expect(scan).toMatchObject({ status: 1, mode: 'select', summary: { intents: 15, passed: 12 } });
  expect(scan.diagnostics.filter(({ code }) => code === 'misroute')).toMatchObject([
    { tool: 'access_manager', file: 'registry.json', line: 10, column: 23 },
    { tool: 'expenses', file: 'registry.json', line: 18, column: 23 },
  ]);

  fs.writeFileSync(suite, fs.readFileSync(suite, 'utf8').replace(/^(snapshot|mode):.*$/gm, ''));
  const flags = ['--snapshot', registry, '--select'];
  expect(routelens(root, 'scan', ...flags)).toMatchObject({ mode: 'select', results: scan.results });

  routelens(root, 'fix', '--write', ...flags);
  const after = fs.readFileSync(registry, 'utf8').split('\n');
  expect(after.flatMap((line, index) => (line === before[index] ? [] : index + 1))).toEqual([6, 18]);
  expect(routelens(root, 'scan', ...flags)).toMatchObject({ status: 0, summary: { passed: 15 } });
});
