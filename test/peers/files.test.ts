import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { appendIntent } from '../../src/core/suite/append';
import { bindSuite } from '../../src/core/suite/bind';
import { suitesInForce } from '../../src/core/suite/files';
import { parseSuite } from '../../src/core/suite/parse';
import { Workspace } from '../../src/files/workspace';
import { detectServers } from '../../src/servers/detect';
import { readSnapshot } from '../../src/servers/snapshot';
import { gardener, serverWith, tools as gardenTools } from '../engine/generate/support';
import { cliJson, startCli } from '../support/cli';
import { folderWith, linkModules } from '../support/folders';
import { gardenIntents, gardenServer } from '../support/garden';
import { startWorker } from '../support/lsp';
import { inProcess, peerFile } from './support';

const queries = peerFile('queries.yaml');
const menu = readSnapshot('tools.json', peerFile('tools.json')).tools;
const mock = ['--snapshot', 'tools.json', '--model', 'mock'];
const bound = (text: string, listed = menu, mode: 'host' | 'select' = 'host') =>
  bindSuite(parseSuite('queries.yaml', text), { listed, labels: { isJoint: false, leftOut: [] } }, mode);

/** A server whose tools are in no file. */
const LISTER = `import readline from 'node:readline';
const tools = JSON.parse(Buffer.from(process.env.TOOLS, 'base64'));
for await (const line of readline.createInterface({ input: process.stdin })) {
  const { id, params } = JSON.parse(line);
  const result = { ...params, capabilities: { tools: {} }, serverInfo: { name: 'library', version: '1' }, tools };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
}`;

test("routeproof's suite gives routeproof's result on the same answers", async () => {
  const { results } = JSON.parse(peerFile('routeproof.report.json'));
  const server = await serverWith(
    ({ query, sample }) =>
      results.find(({ intent }) => intent.query === query).samples[sample].picked ?? 'none',
  );
  const root = folderWith({ 'intents.yaml': peerFile('intents.yaml'), 'tools.json': peerFile('tools.json') });
  const model = ['--model', 'claude-haiku-4-5-20251001', '--samples', '3', '--no-diagnose', '--json'];
  const { code, json } = await inProcess(
    root,
    ['intents.yaml', '--snapshot', 'tools.json', ...model],
    server.env,
  );
  expect([code, json.summary.passed]).toEqual([1, 7]);
  expect(json.results.map(({ id, pick, status, escalation }) => [id, pick, status, escalation])).toEqual(
    results.map(({ intent, pick, pass, flaky, escalation }) => [
      intent.id,
      pick ?? 'none',
      flaky ? 'flaky' : pass ? 'pass' : 'misroute',
      escalation !== undefined,
    ]),
  );
});

test("a registry is read without routeproof's adapter, and a suite may have any name and paths from the root", async () => {
  const registry = JSON.parse(peerFile('agents.registry.json'));
  const agents = registry.tools ?? registry;
  const suite = {
    server: 'node node_modules/routeproof/examples/registry-adapter.mjs data/agents.json',
    mode: 'select',
    intents: [{ query: agents[1].description, expect: agents[1].name }],
  };
  const root = folderWith({
    'data/agents.json': peerFile('agents.registry.json'),
    'evals/routes': JSON.stringify(suite, null, '\t'),
  });
  const { code, json } = await inProcess(root, ['evals/routes', '--model', 'mock', '--json']);
  expect([code, json.mode, json.summary.passed]).toEqual([0, 'select', 1]);
  expect(json.tools.map(({ name, source }) => [name, source.file])).toEqual(
    agents.map(({ name }) => [name, 'data/agents.json']),
  );
});

test("the peers' reports repeat descriptions, but are the source of none", async () => {
  const report = peerFile('routeproof.report.json');
  const root = folderWith({
    'base.json': peerFile('mispick.base.json'),
    'run.json': report,
    'drift.json': `{ "report": ${report}, "comparison": {} }`,
    'server.mjs': LISTER,
  });
  const listing = Buffer.from(JSON.stringify(menu)).toString('base64');
  const { json } = await cliJson(root, ['tools', '--server', 'node server.mjs', `--env=TOOLS=${listing}`]);
  expect(json.tools.map(({ source }) => source)).toEqual(menu.map(() => null));
});

test("mispick's snapshot holds the same tools as the listing", () => {
  const facts = (tools) =>
    Object.fromEntries(tools.map((tool) => [tool.name, [tool.description, tool.inputSchema]]));
  expect(facts(readSnapshot('s.json', peerFile('mispick.snapshot.json')).tools)).toEqual(facts(menu));
});

test.each([
  ['.mispick/queries.yaml', []],
  ['kept/queries.yaml', ['--cache-dir', 'kept']],
  ['kept/mine.yml', ['kept/mine.yml']],
])("mispick's queries are found at %s, go by `expected`, and are left alone", async (file, args) => {
  const root = folderWith({
    [file]: queries,
    'tools.json': peerFile('tools.json'),
    '.gitignore': '.mispick',
  });
  const { json } = await inProcess(root, ['run', ...args, ...mock, '--json']);
  expect(json.results.map(({ id, expect: [tool] }) => `${id} ${tool}`)).toEqual([
    'catalog_availability#straightforward.1 catalog_availability',
    'catalog_availability#hard_negative.1 loan_renew',
    'catalog_search#straightforward.1 catalog_search',
    'loan_create#straightforward.1 loan_create',
    'loan_list#paraphrased.1 loan_list',
    'loan_renew#paraphrased.1 loan_renew',
    'member_delete#straightforward.1 member_delete',
    '(none)#1 none',
  ]);
  expect(json.diagnostics.map(({ code }) => code)).not.toContain('stale-queries');
  expect(fs.readFileSync(path.join(root, file), 'utf8')).toBe(queries);
});

test('"2>&1 | head" does not change the exit code', async () => {
  const root = folderWith({ '.mispick/queries.yaml': queries, 'tools.json': peerFile('tools.json') });
  const { child, done } = startCli(root, ['run', ...mock, '--fail-under', '0', '--out', 'report.md']);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  expect([(await done).code, fs.existsSync(path.join(root, 'report.md'))]).toEqual([0, true]);
});

test('new and vanished tools are told', async () => {
  const tools = [
    ...menu.filter(({ name }) => name !== 'member_delete'),
    { name: 'room_book', description: 'Reserve a desk.' },
  ];
  const root = folderWith({ '.mispick/queries.yaml': queries, 'tools.json': JSON.stringify(tools) });
  const text = (await inProcess(root, mock)).stdout.replace(/\s+/g, ' ');
  expect(text).toContain('There are no queries for room_book.');
  expect(text).toContain('Skipped 1 generated intent, as nothing on the menu is named "member_delete" now.');
});

test("a typo, or another server's queries, are errors and not skipped", () => {
  expect(bound(queries.replace('expected: loan_list', 'expected: loan_lsit')).findings).toMatchObject([
    { code: 'unknown-tool', replacement: 'loan_list', location: { start: { line: 37, column: 17 } } },
  ]);
  expect(bound(queries, gardenTools).faults.size).toBe(7);
  expect(bound(queries, menu, 'select').intents).toHaveLength(7);
  expect(parseSuite('queries.yaml', queries.replace('version: 1', 'version: 2')).findings[0].message).toMatch(
    /version 2/,
  );
});

test("edits leave mispick's file fit for mispick", () => {
  expect(() => appendIntent('q.yaml', queries, { query: 'hi', expect: ['none'] })).toThrow(
    "q.yaml is mispick's",
  );
  const [finding] = bound(queries.replace('expected: null', 'expected: nnoe')).findings;
  expect([finding.code, finding.replacement]).toEqual(['unknown-tool', undefined]);
});

test("the user's suite comes before mispick's queries, and those before the generated suite", () => {
  const kept = ['.mispick/queries.yaml', '.routelens/generated.intents.yaml'];
  expect(suitesInForce(kept)).toEqual([kept[0]]);
  expect(suitesInForce([...kept, 'test/intents.yaml'])).toEqual(['test/intents.yaml']);
});

test("--regenerate and --promote write beside mispick's queries", async () => {
  const server = await serverWith(gardener);
  const root = folderWith({ '.mispick/queries.yaml': queries, 'tools.json': JSON.stringify(gardenTools) });
  const model = ['--snapshot', 'tools.json', '--model', 'openai/gpt-4.1-mini', '--no-diagnose', '--json'];
  const { json } = await inProcess(root, ['run', '--regenerate', ...model], server.env);
  expect([json.suite, json.summary.accuracy]).toEqual(['.routelens/generated.intents.yaml', 1]);
  const promoted = await inProcess(root, ['fuzz', '--promote', json.results[0].id, '--json']);
  expect(promoted.json.file).toBe('intents.yaml');
  expect(fs.readFileSync(path.join(root, '.mispick/queries.yaml'), 'utf8')).toBe(queries);
});

test.each([
  { stdio: 'node server.mjs --fast', provider: 'anthropic' },
  { serverCommand: 'node server.mjs --fast' },
  { server: 'garden', command: 'node', args: ['server.mjs', '--fast'] },
  { defaults: { stdio: ['node', 'server.mjs', '--fast'] } },
  { model: 'claude', launch: 'node server.mjs --fast' },
])('the command is found in .toolscorerc.json: %j', (settings) => {
  const root = folderWith({
    '.toolscorerc.json': JSON.stringify(settings),
    'server.mjs': '',
    '.gitignore': '.*',
  });
  const { servers, sure } = detectServers(new Workspace(root), '');
  expect([sure, servers[0].resolve()]).toMatchObject([
    true,
    { command: 'node', args: ['server.mjs', '--fast'] },
  ]);
});

test('.toolscorerc.json selects no model, and the editor asks before it starts its command', async () => {
  const root = linkModules(
    folderWith({
      '.toolscorerc.json':
        '{ "stdio": "node server.mjs --saved", "provider": "anthropic", "model": "claude-x" }',
      'server.mjs': `import fs from 'node:fs'; fs.writeFileSync('started', '');\n${gardenServer}`,
      'intents.yaml': gardenIntents,
    }),
  );
  const worker = await startWorker(root);
  const asked: string[] = [];
  worker.connection.onRequest('routelens/consent', ({ command }) => (asked.push(command), false));
  expect(await worker.request('scan')).toBe(false);
  expect([asked, fs.existsSync(path.join(root, 'started'))]).toEqual([['node server.mjs --saved'], false]);
  const { json } = await cliJson(root, ['scan']);
  expect([json.evidence, fs.existsSync(path.join(root, 'started'))]).toEqual(['predicted', true]);
});
