import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { importIntents } from '../../src/app/importIntents';
import { init } from '../../src/app/init';
import { standingOf } from '../../src/app/gates';
import { merge } from '../../src/app/merge';
import { scanProject } from '../../src/app/scan';
import { saveSnapshot } from '../../src/app/snapshot';
import { bindSuite } from '../../src/core/suite/bind';
import { parseSuite } from '../../src/core/suite/parse';
import { Project } from '../../src/engine/project/project';
import { menuBefore } from '../../src/engine/rewrites/revision';
import { loadMenuAlone } from '../../src/app/listServers';
import { digest } from '../../src/core/util/digest';
import { jsonText } from '../../src/report/json/json';
import { gardener, serverWith, tools } from '../engine/generate/support';
import { complaint, plainServer } from '../servers/support';
import { cliJson } from '../support/cli';
import { assetsFolder, folderWith } from '../support/folders';

const INTENTS = `intents:
  - { id: water, query: start the sprinklers, expect: water_bed, via: bed_log, forbid: order_seeds }
  - { id: log, query: show when the sprinklers ran, expect: bed_log }
  - { id: seeds, query: order seed packets, expect: order_seeds }
`;

function project(files: Record<string, string>) {
  const root = folderWith(files);
  const yes = async () => true;
  const ui = { confirmStart: yes, confirmSpend: yes, progress() {}, say() {}, remedies: {} };
  const context = { project: new Project(root, assetsFolder), ui, signal: new AbortController().signal };
  const at = (file: string) => path.join(root, file);
  const scan = async (options = {}) => (await scanProject(context, { model: 'lexical', ...options })).report;
  return { root, context, at, scan };
}

const garden = (keys = '', intents = INTENTS) =>
  project({
    'menu.json': JSON.stringify({ tools }),
    'intents.yaml': `snapshot: menu.json\n${keys}\n${intents}`,
  });

const ids = ({ results }) => results.map(({ id }) => id);
const said = ({ diagnostics }) =>
  diagnostics
    .filter(({ code }) => code !== 'easy-suite')
    .map(({ code, severity, message }) => `${code} ${severity}: ${message}`);

test.each([
  ['exclude: bed_log', {}, ['water', 'seeds']],
  ['include: ["*bed*"]\nexclude: bed_*', {}, ['water']],
  ['include: bed_log', { include: ['order_*'] }, ['seeds']],
  ['exclude: bed_log', { exclude: ['order_*'] }, ['water']],
  ['include: []\nexclude:', {}, ['water', 'log', 'seeds']],
])('%j with the flags %j routes %j', async (keys, flags, routed) => {
  const report = await garden(keys).scan(flags);
  expect([ids(report), report.tools.length, standingOf(report)]).toEqual([routed, routed.length, 'fine']);
});

test('a tool that is off is no unknown tool anywhere in a suite, but a misspelt one still is', async () => {
  const keys = 'include: water_bed\ntiers: { order_seeds: write }';
  expect(said(await garden(keys).scan())).toEqual([
    'turned-off information: Skipped 2 intents that expect what is turned off.',
    'turned-off information: Turned off 2 of 3 tools: bed_log and order_seeds.',
  ]);
  const slip = await garden(keys, INTENTS.replace('expect: bed_log', 'expect: bed_lgo')).scan();
  expect([standingOf(slip), said(slip)[0]]).toEqual([
    'notDone',
    expect.stringMatching(/^unknown-tool error/),
  ]);
});

test.each([
  ['bed_lgo', 'Did you mean "bed_log"?'],
  ['bed_log,water_bed', 'Give each pattern by itself.'],
  ['bed_.*', 'The only wildcard is *.'],
  ['fruit_*', 'Correct it, or remove it.'],
])('the pattern %s is said to match nothing', async (glob, wayOut) => {
  const { scan } = garden();
  expect(said(await scan({ exclude: [glob] }))).toEqual([
    `turned-off warning: No tool matches "${glob}" of "exclude". ${wayOut}`,
  ]);
  expect(await complaint(scan({ include: [glob] }))).toMatch(/^Everything is turned off.* No tool matches/);
});

test.each(['', '{ query: hello, expect: none }'])('a run with only [%s] left does not pass', async (left) => {
  const report = await garden(
    'exclude: bed_log',
    `intents: [{ query: when, expect: bed_log }, ${left}]`,
  ).scan();
  expect([standingOf(report), report.summary.noGrade.why]).toEqual([
    'notDone',
    expect.stringContaining('nothing is tested'),
  ]);
});

test("in a config, a pattern may have a label, the checks see only what is on, and the config's own filter skips too", async () => {
  const entry = { command: 'node', args: ['server.mjs'] };
  const listing = `[tool('search'), { ...tool('add'), description: 'Use the find_all tool first.' }, tool('find_all'), tool('drop')]`;
  const { scan } = project({
    'server.mjs': plainServer(`return { result: { tools: ${listing} } };`),
    '.gemini/settings.json': JSON.stringify({
      mcpServers: { a: { ...entry, excludeTools: ['drop'] }, b: entry },
    }),
    'intents.yaml': `config: .gemini/settings.json\nexclude: ['b:*', find_all]\nintents:\n${['a:search', 'b:search', 'drop', 'a:drop'].map((name) => `  - { id: "${name}", query: search ${name}, expect: "${name}" }\n`).join('')}`,
  });
  const [both, one] = [await scan(), await scan({ only: ['a'] })];
  expect([ids(both), ids(one), one.turnedOff]).toEqual([['a:search'], ['a:search'], ['find_all', 'drop']]);
  expect(said(both).filter((line) => !line.includes('Turned off'))).toEqual([
    expect.stringContaining('Skipped 3 intents'),
    'absent-tool warning: a:add refers to "find_all", which is turned off. Turn it on, or remove the reference.',
  ]);
  expect(said(one).join()).not.toMatch(/warning|error/);
});

test('skills are turned off alike', async () => {
  const skill = (name: string) => [
    `skills/${name}/SKILL.md`,
    `---\nname: ${name}\ndescription: Use when asked to ${name}.\n---\n`,
  ];
  const { scan } = project({
    ...Object.fromEntries(['prune', 'sow'].map(skill)),
    'intents.yaml':
      'skills: skills\nintents: [{ id: a, query: prune, expect: prune }, { id: b, query: sow, expect: sow }]',
  });
  const report = await scan({ exclude: ['sow'] });
  expect([ids(report), report.turnedOff]).toEqual([['a'], ['sow']]);
  const said = (await scan({ exclude: ['sow', 'reap'] })).diagnostics
    .map(({ message }) => message)
    .join('\n');
  expect(said).toMatch(/No skill matches "reap"[^]*1 of 2 skills/);
  expect(said).not.toContain('tool');
});

test('a baseline knows a skipped intent from one that has left, also after a merge', async () => {
  const { context, at, scan } = garden();
  await scan({ saveBaseline: at('base.json') });
  const [exclude, baseline] = [['bed_log'], at('base.json')];
  const files = [at('1.json'), at('2.json')];
  for (const [place, file] of files.entries())
    fs.writeFileSync(file, jsonText(await scan({ exclude, shard: { index: place + 1, count: 2 } })));
  for (const report of [await scan({ exclude, baseline }), await merge(context, { files, baseline })]) {
    expect(standingOf(report)).toBe('fine');
    expect(report.baseline.drifts.map(({ message }) => message)).toEqual([
      'log, which expected bed_log, was not routed, as that is turned off.',
    ]);
  }
  expect(standingOf(await scan({ exclude, baseline, failOnCoverageDrop: true }))).toBe('failed');
});

test('a narrower run never replaces a baseline, and a save names the intents that have left', async () => {
  const { context, at, scan } = garden();
  const saveBaseline = at('base.json');
  await scan({ saveBaseline });
  const whole = fs.readFileSync(saveBaseline, 'utf8');
  const [exclude, files] = [['bed_log'], [at('1.json')]];
  const saved = await scan({ exclude, shard: { index: 1, count: 1 } });
  fs.writeFileSync(files[0], jsonText(saved));
  // A stored shard may lack the labels.
  delete saved.shard.part.menu.labels;
  saved.shard.check = digest(saved.shard.part);
  fs.writeFileSync(at('stored.json'), jsonText(saved));
  for (const report of [
    await merge(context, { files: [at('stored.json')], saveBaseline }),
    await scan({ exclude, saveBaseline }),
    await scan({ include: ['water_*', 'order_*'], saveBaseline }),
    await merge(context, { files, saveBaseline }),
  ]) {
    expect(standingOf(report)).toBe('notDone');
    expect(report.gates[0].message).toContain('not saved, as it holds 1 intent that this run skipped: log.');
    expect(fs.readFileSync(saveBaseline, 'utf8')).toBe(whole);
  }
  for (let times = 0; times < 2; times++)
    expect((await scan({ exclude, saveBaseline: at('part.json') })).gates).toMatchObject([
      { status: 'passed', message: expect.stringContaining('Its menu lacks bed_log') },
    ]);

  const suite = fs.readFileSync(at('intents.yaml'), 'utf8');
  context.project.workspace.write('intents.yaml', suite.replace(/.*id: seeds.*\n/, ''));
  expect((await scan({ saveBaseline, mode: 'select' })).gates[0].message).toMatch(
    /It replaces one that was saved on lexical\. It drops 1 intent that this run did not have: seeds\.$/,
  );
});

test('a run on one server of a config does not replace the baseline of all', async () => {
  const serving = (name: string) => plainServer(`return { result: { tools: [tool('${name}')] } };`);
  const { context, at, scan } = project({
    'a.mjs': serving('prune'),
    'b.mjs': serving('sow'),
    'mcp.json': JSON.stringify({
      mcpServers: { a: { command: 'node', args: ['a.mjs'] }, b: { command: 'node', args: ['b.mjs'] } },
    }),
    'intents.yaml':
      'config: mcp.json\nintents: [{ id: p, query: prune, expect: "a:prune" }, { id: s, query: sow, expect: "b:sow" }]',
  });
  const saveBaseline = at('base.json');
  await scan({ saveBaseline });
  const [only, files] = [['a'], [at('1.json')]];
  fs.writeFileSync(files[0], jsonText(await scan({ only, shard: { index: 1, count: 1 } })));
  for (const report of [await scan({ saveBaseline, only }), await merge(context, { files, saveBaseline })])
    expect(report.gates[0].message).toContain('that this run skipped: s.');
});

test("a snapshot follows the flags and not the suite, and as an earlier menu it gets today's choice", async () => {
  const { context, at } = garden('exclude: bed_log');
  const names = (menu) => menu.map(({ name }) => name);
  const saved = await saveSnapshot(context, { output: at('saved.json'), exclude: ['order_*'] });
  expect(names(saved)).toEqual(['water_bed', 'bed_log']);
  const before = await menuBefore(context.project, await loadMenuAlone(context, {}), at('saved.json'));
  expect(names(before.menu)).toEqual(['water_bed']);
});

test('an import keeps the rows of a tool that is off', async () => {
  const { context, at } = garden('exclude: bed_log');
  fs.writeFileSync(at('evals.csv'), 'query,tool\nrecap last week,mcp__garden__bed_log\n');
  await importIntents(context, { files: [at('evals.csv')] });
  expect(parse(fs.readFileSync(at('intents.yaml'), 'utf8')).intents.at(-1)).toMatchObject({
    expect: 'bed_log',
    query: 'recap last week',
  });
});

test('intents are written only for the tools that are on, and the new file records the choice', async () => {
  const { root, context, at } = project({ 'menu.json': JSON.stringify({ tools }) });
  const server = await serverWith(gardener);
  const model = ['--model', 'compatible/scribe', '--base-url', server.baseUrl, '--no-diagnose'];
  const flags = [
    '--snapshot',
    'menu.json',
    '--include',
    '*bed*',
    '--include',
    'order_*',
    '--exclude',
    'bed_log',
  ];
  const { json } = await cliJson(root, [...flags, ...model], server.env);
  const choice = { include: ['*bed*', 'order_*'], exclude: ['bed_log'] };
  const written = parse(fs.readFileSync(at(json.suite), 'utf8'));
  expect(written).toMatchObject(choice);
  expect(new Set(written.intents.map((intent) => intent.expect))).toEqual(
    new Set(['water_bed', 'order_seeds', 'none']),
  );
  expect(parse((await init(context, { model: 'lexical', dryRun: true })).text)).toMatchObject(choice);
});

test('--regenerate keeps the intents of a tool that is off', async () => {
  const { root, at } = project({ 'menu.json': JSON.stringify({ tools }) });
  const server = await serverWith(gardener);
  const flags = ['--snapshot', 'menu.json', '--model', 'compatible/scribe', '--base-url', server.baseUrl];
  const { json } = await cliJson(root, flags, server.env);
  const intents = () => parse(fs.readFileSync(at(json.suite), 'utf8')).intents.map(({ id }) => id);
  const before = intents().filter((id) => id.includes('order_seeds'));
  const again = await cliJson(root, [...flags, '--regenerate', '--exclude', 'order_seeds'], server.env);
  expect([before.length, intents().slice(0, 3)]).toEqual([3, before]);
  expect(again.json.notes.join()).toMatch(/The old suite is in/);
  expect(again.json.notes.join()).not.toMatch(/that you added/);
});

test('a step whose tool is off is not planned for', async () => {
  const menu = await loadMenuAlone(garden('exclude: bed_log').context, {});
  const via = [{ tool: 'bed_log', returns: 'dry' }];
  const suite = parseSuite('intents.json', JSON.stringify([{ query: 'soak it', expect: 'water_bed', via }]));
  expect(bindSuite(suite, menu, 'host').intents).toMatchObject([{ via: [], steps: undefined }]);
});
