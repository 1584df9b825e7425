import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { cli, cliJson } from '../support/cli';
import { folderWith, repository } from '../support/folders';
import { startModelServer } from '../support/modelServer';

const peer = (name: string) => fs.readFileSync(path.join(repository, 'test/fixtures/peers', name), 'utf8');
const read = (root: string, file: string) => fs.readFileSync(path.join(root, file), 'utf8');
const lexical = ['--model', 'lexical'];

const TOOLS = [
  { name: 'loan_list', description: 'List the loans of a member, overdue or not, with their dates.' },
  { name: 'catalog_search', description: 'Search the catalog for books.' },
  { name: 'loan_renew', description: 'Extend a loan.' },
];
const INTENTS = [
  { id: 'late', query: 'what is overdue?', expect: 'loan_list' },
  { id: 'find', query: 'search for books on bees', expect: 'catalog_search' },
  { id: 'longer', query: 'keep the books longer', expect: 'loan_renew' },
];
const menuText = (tools) => JSON.stringify({ tools }, null, 2);
const suiteText = (intents) => JSON.stringify({ snapshot: 'menu.json', intents }, null, 2);
const library = () => folderWith({ 'menu.json': menuText(TOOLS), 'intents.json': suiteText(INTENTS) });

test("a new tool that takes an old one's request fails the gate, and a known failure does not", async () => {
  const root = library();
  const saved = await cli(root, [...lexical, '--save-baseline', 'b.json']);
  expect([saved.code, saved.stdout]).toEqual([0, expect.stringContaining('1 known failure')]);
  expect((await cli(root, [...lexical, '--baseline', 'b.json', '-o', 'base.json'])).code).toBe(0);

  const rival = { name: 'loan_report', description: 'Report what is overdue.' };
  fs.writeFileSync(path.join(root, 'menu.json'), menuText([...TOOLS, rival]));
  const outputs = ['-o', 'head.json', '-o', 'notes.log'];
  const { code, stdout } = await cli(root, [...lexical, '--baseline', 'b.json', ...outputs]);
  expect(code).toBe(1);
  expect(stdout.replace(/\s+/g, ' ')).toContain(
    'late passed in the baseline, but now loan_list loses "what is overdue?" to loan_report.',
  );
  const { baseline, diagnostics } = JSON.parse(read(root, 'head.json'));
  expect(baseline.drifts).toMatchObject([{ id: 'late', kind: 'broke', after: { pick: 'loan_report' } }]);
  expect(
    Object.fromEntries(diagnostics.map(({ tool, severity, message }) => [tool, `${severity} ${message}`])),
  ).toEqual({
    loan_list: expect.stringMatching(/^error Broke since the baseline \(late\)/),
    loan_renew: expect.stringMatching(/^information Known from the baseline/),
  });
  expect(read(root, 'notes.log').match(/^::error file=.*/gm)).toEqual([
    expect.stringMatching(/^::error file=menu.json,line=5,.*late.*loan_report/),
  ]);

  const compared = await cli(root, ['compare', 'base.json', 'head.json', '--max-drop', '33']);
  expect(compared.code).toBe(1);
  expect(compared.stdout).toMatch(/67 → 33[^]*New confusions\W+loan_list → loan_report/);
  const back = await cliJson(root, ['compare', 'head.json', 'base.json', '--max-drop', '0', '-o', 'c.md']);
  expect([back.code, back.json.change, back.json.fixed[0].id]).toEqual([0, 34, 'late']);
  expect(read(root, 'c.md')).toMatch(/Resolved confusions\W+loan_list → loan_report/);
});

test('a gate is never silently ignored', async () => {
  const root = library();
  await cli(root, [...lexical, '--save-baseline', 'b.json']);
  fs.writeFileSync(path.join(root, 'fewer.intents.json'), suiteText(INTENTS.slice(1)));
  fs.writeFileSync(
    path.join(root, 'other.intents.json'),
    suiteText([{ id: 'x', query: 'y', expect: 'none' }]),
  );
  const bare = folderWith({ 'menu.json': menuText(TOOLS) });
  const cases: [string, string[], number, RegExp][] = [
    [
      root,
      ['fewer.intents.json', '--baseline', 'b.json', '--fail-on-coverage-drop'],
      1,
      /left the suite: late/,
    ],
    [root, ['--fail-on-coverage-drop'], 2, /Add --baseline/],
    [root, ['other.intents.json', '--baseline', 'b.json'], 2, /no intent in common/],
    [root, ['--baseline', 'b.json', '--select'], 2, /saved in host mode.*--mode host/],
    [root, ['--fail-under', '67'], 0, /67 is not under 67/],
    [bare, ['--snapshot', 'menu.json', '--fail-under', '1'], 2, /no grade/],
  ];
  for (const [folder, flags, code, words] of cases) {
    const result = await cli(folder, [...flags, ...lexical]);
    expect([flags, result.code, result.stdout + result.stderr]).toEqual([
      flags,
      code,
      expect.stringMatching(words),
    ]);
  }
});

test('the lexical router does not stand in for the built-in one against a baseline', async () => {
  const root = library();
  await cli(root, [...lexical, '--save-baseline', 'b.json']);
  fs.writeFileSync(path.join(root, 'b.json'), read(root, 'b.json').replace('"lexical"', '"builtin"'));
  const { code, stderr } = await cli(root, [
    '--baseline',
    'b.json',
    '--offline',
    '--model-dir',
    folderWith(),
  ]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/lexical one .* is another model/)]);
});

test("routeproof's baseline gates on its own model, survives a stray sample, and is never replaced", async () => {
  const intents = parse(peer('intents.yaml')).intents;
  const picks = Object.fromEntries(intents.map(({ query, expect: tool }) => [query, tool]));
  const [{ query: subject }, , , { query: dueDate }] = intents;
  picks[dueDate] = 'loan_renew';
  const server = await startModelServer({
    script: ({ query, sample }) => (query === subject && sample === 1 ? 'member_delete' : picks[query]),
  });
  onTestFinished(() => server.close());
  const file = 'routeproof.baseline.json';
  const root = folderWith(
    Object.fromEntries([file, 'intents.yaml', 'tools.json'].map((name) => [name, peer(name)])),
  );
  const common = ['--snapshot', 'tools.json', '--samples', '3', '--no-diagnose'];
  const haiku = [...common, '--model', 'claude-haiku-4-5-20251001'];
  const run = (...flags: string[]) => cliJson(root, [...haiku, ...flags], server.env);

  const other = await cli(root, [...common, '--model', 'claude-haiku-5-5', '--baseline', file], server.env);
  expect([other.code, other.stderr]).toEqual([
    2,
    expect.stringContaining('--model anthropic/claude-haiku-4-5-20251001'),
  ]);
  const over = await run('--save-baseline', file);
  expect([over.code, over.json.error, read(root, file)]).toEqual([
    2,
    expect.stringContaining("is routeproof's"),
    peer(file),
  ]);
  expect(server.requests).toEqual([]);

  const cutShort = await run('--save-baseline', 'new.json', '--max-requests', '6');
  expect([cutShort.code, fs.existsSync(path.join(root, 'new.json'))]).toEqual([2, false]);

  const unsure = await run('--baseline', file, '--max-requests', '18');
  expect([unsure.code, unsure.json.summary.errors, unsure.json.baseline.drifts]).toEqual([2, 0, []]);
  expect(unsure.json.gates).toMatchObject([
    { status: 'skipped', message: expect.stringContaining('find-subject') },
  ]);
  expect(unsure.json.notes.join()).toMatch(/could not be checked.*18/);

  const checked = await run('--baseline', file);
  expect([checked.code, checked.json.usage.requests, checked.json.baseline.drifts]).toEqual([0, 7, []]);
  expect((await run('--baseline', file, '--offline')).code).toBe(0);

  const strict = await run('--baseline', file, '--fail-on-escalation');
  expect([strict.code, strict.json.gates[1].message]).toEqual([
    1,
    expect.stringMatching(/^1 intent escalates \(due-date\)/),
  ]);
});

test('a merge is gated as the whole scan is, and no shard misses the intents of another', async () => {
  const root = library();
  await cli(root, [...lexical, '--save-baseline', 'b.json']);
  const rival = { name: 'loan_report', description: 'Report what is overdue.' };
  fs.writeFileSync(path.join(root, 'menu.json'), menuText([...TOOLS, rival]));
  const gates = ['--baseline', 'b.json', '--fail-on-coverage-drop', '--fail-under', '30'];
  const shards = await Promise.all(
    [1, 2].map((index) => cli(root, [...lexical, ...gates, '--shard', `${index}/2`, '-o', `${index}.json`])),
  );
  expect(shards.map(({ code }) => code).sort()).toEqual([0, 1]);
  const whole = await cliJson(root, [...lexical, ...gates]);
  const merged = await cliJson(root, ['merge', '1.json', '2.json', ...gates]);
  expect([merged.code, ...merged.json.gates.map(({ status }) => status)]).toEqual([
    1,
    'failed',
    'passed',
    'passed',
  ]);
  for (const key of ['gates', 'baseline', 'diagnostics']) expect(merged.json[key]).toEqual(whole.json[key]);
});

test("mispick's reports are compared", async () => {
  const root = folderWith({ 'base.json': peer('mispick.base.json'), 'head.json': peer('mispick.head.json') });
  const { code, json } = await cliJson(root, ['compare', 'base.json', 'head.json', '--max-drop', '0']);
  expect([code, json.obstacles, json.notes]).toEqual([1, [], []]);
  expect(json.newConfusions).not.toEqual([]);
});
