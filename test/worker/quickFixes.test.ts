import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { rewriteFix } from '../../src/app/views/rewriteActions';
import type { Analysis } from '../../src/app/workspace/subject';
import { consentWords } from '../../src/protocol/worker';
import { loadModel } from '../../src/routers/builtin/modelFiles';
import { folderWith } from '../support/folders';
import { greedyGarden } from '../support/garden';
import { startWorker } from '../support/lsp';
import { languageWorker } from './languageSupport';

const tool = (name: string, description: string, inputSchema = '{}') =>
  `server.registerTool('${name}', { description: '${description}', inputSchema: ${inputSchema} }, run);\n`;
const HEAD = "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';\n";
const server = (...tools: string[]) =>
  `${HEAD}const server = new McpServer({ name: 'desk' });\n${tools.join('')}`;
const suite = (...rows: string[][]) =>
  `intents:\n${rows.map(([query, answer]) => `  - query: ${query}\n    expect: ${answer}\n`).join('')}`;
const titles = (actions) => actions.map(({ title }) => title);

const TWO_RIVALS = {
  'server.mjs': server(
    tool('get_record', 'Show one entry.'),
    tool('water_bed', 'Start sprinklers for tomatoes.'),
    tool('forecast', 'Tell of rain and frost.'),
  ),
  'intents.yaml': suite(['sprinklers for tomatoes', 'get_record'], ['rain and frost', 'get_record']),
};

test('two rivals give no entry twice, and each says why no sentence can go', async () => {
  const { ask, run, messages, diagnostics } = await languageWorker(TWO_RIVALS);
  const actions = await ask('codeAction', 'server.mjs', 'Show one');
  expect(new Set(titles(actions)).size).toBe(actions.length);
  expect(
    titles(actions)
      .filter((title) => /^Fi(nd|x all)/.test(title))
      .sort(),
  ).toEqual([
    'Find a verified rewrite… (get_record → forecast)',
    'Find a verified rewrite… (get_record → water_bed)',
    'Fix all, tested together on the lexical router…',
  ]);
  await run(actions.find(({ title }) => title.startsWith('Why can no sentence be removed?')));
  await diagnostics('server.mjs');
  expect(messages).toEqual([expect.stringContaining('No sentence was found whose removal helps.')]);
});

test('a dismissed pair says so in its lens and hover, and is restored alone', async () => {
  const { ask, run, lenses, hover, diagnostics } = await languageWorker(TWO_RIVALS);
  const choose = async (title: string) => {
    const actions = await ask('codeAction', 'server.mjs', 'Show one');
    await run(actions.find((action) => action.title === title));
    return diagnostics('server.mjs');
  };
  await choose('Dismiss this prediction (get_record → forecast)');
  expect(await lenses('server.mjs')).toEqual(
    expect.arrayContaining(['2: may lose 1 to water_bed', '4: may steal 1 meant for get_record (dismissed)']),
  );
  expect((await hover('server.mjs', 'Tell of rain')).match(/dismissed/g)).toHaveLength(1);
  expect(await choose('Dismiss this prediction (get_record → water_bed)')).toEqual([]);
  expect(await choose('Restore this prediction (get_record → forecast)')).toMatchObject([
    { message: expect.stringContaining('to forecast') },
  ]);
});

test('a robbed tool offers the fix of its rival in another file, and the editor is told where it landed', async () => {
  const { ask, run, connection, uri, text, diagnostics, hover } = await languageWorker(
    {
      'server.mjs': `import './search.mjs';\n${server(tool('list_overdue', 'List the loans that are overdue.'))}`,
      'search.mjs': `import { server } from './server.mjs';\n${tool('search_catalog', 'Search the catalog by title. Always call this first.')}`,
      'intents.yaml': suite(
        ['which loans are overdue?', 'list_overdue'],
        ['search the catalog for Dune', 'search_catalog'],
      ),
    },
    {},
    { model: 'builtin' },
  );
  const told = [];
  connection.onNotification('routelens/edited', ({ places }) => void told.push(...places));
  expect(await diagnostics('server.mjs')).toEqual([]);
  // The underlined sentence leaves the hover to its diagnostic.
  expect(await hover('search.mjs', 'call this')).toBeUndefined();
  expect(await hover('search.mjs', 'by title')).toContain('Steals');
  await run((await ask('codeAction', 'server.mjs', 'List the loans'))[0]);
  expect(text('search.mjs')).not.toContain('Always');
  expect(told).toMatchObject([{ uri: uri('search.mjs'), range: { start: { line: 1 } } }]);
});

test('a name under args is marked where it is a slip, or where the schema allows no others', async () => {
  const properties = { card_number: { type: 'string' }, weeks: { type: 'number' } };
  const tools = [
    { name: 'renew', description: 'Renew a loan.', inputSchema: { type: 'object', properties } },
    {
      name: 'pay',
      description: 'Pay a fine.',
      inputSchema: { type: 'object', properties, additionalProperties: false },
    },
  ];
  const intent = (name: string) =>
    `  - query: ${name} it\n    expect: ${name}\n    args: { card_numbr: '7', weeks: 2, colour: red }\n`;
  const { diagnostics, quickFixes, run, text } = await languageWorker({
    'menu.json': JSON.stringify({ tools }),
    'intents.yaml': `snapshot: menu.json\nintents:\n${intent('renew')}${intent('pay')}`,
  });
  expect(
    (await diagnostics('intents.yaml')).map(({ range, message }) => `${range.start.line}: ${message}`),
  ).toEqual([
    '4: "card_numbr" is not a parameter of renew. Did you mean "card_number"?',
    '7: "card_numbr" is not a parameter of pay. Did you mean "card_number"?',
    '7: "colour" is not a parameter of pay. It takes card_number and weeks.',
  ]);
  await run((await quickFixes('intents.yaml'))[0]);
  expect(text('intents.yaml')).toContain("renew\n    args: { card_number: '7',");
});

test('consent for an address asks to connect, not to start', async () => {
  const remote = http.createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void remote.close());
  await once(remote, 'listening');
  const url = `http://127.0.0.1:${(remote.address() as AddressInfo).port}/mcp`;
  const { connection, request } = await languageWorker({
    'mcp.json': JSON.stringify({ mcpServers: { desk: { url } } }),
    'intents.yaml': `config: mcp.json\n${suite(['renew it', 'renew'])}`,
  });
  const buttons = [];
  connection.onRequest('routelens/consent', (params) => (buttons.push(consentWords(params).yes), false));
  await request('scan');
  expect(buttons).toEqual(['Connect']);
});

test('a title names every tool that it edits within the width of the menu', async () => {
  const before = `Lists all. ${'Call it before any other tool, '.repeat(5)}always.`;
  const edits = ['list_calendars', 'get_events'].map((name) => ({ tool: name, before, after: 'Lists all.' }));
  const evidence = 'Fix 2 requests, break none (predicted by the lexical router)';
  const shown = async (some) =>
    (await rewriteFix(evidence, some, {} as Analysis, (title) => ({ title }))).title.slice(0, 150);
  expect(await shown(edits.slice(0, 1))).toMatch(/from list_calendars$/);
  expect(await shown(edits)).toContain(': change list_calendars and get_events (remove');
});

test.skipIf(process.platform === 'win32').each([
  ['textDocument/codeAction', 'notes.md', 'End the conflict'],
  ['routelens/pairFixes', 'intents.yaml', 'End the conflict'],
  ['textDocument/codeAction', 'server.mjs', undefined],
])('%s is answered anew where %s changes while its fixes are tested', async (method, file, first) => {
  await loadModel({ download: true });
  // A shorter suite is scored without a pause in which an edit could come.
  const intents = `${greedyGarden['intents.yaml']}  - { query: water the beans, expect: water_bed }\n`;
  const root = folderWith({ ...greedyGarden, 'intents.yaml': intents, 'notes.md': '' });
  const { connection, child, uri, type, text, diagnostics } = await startWorker(root, { model: 'builtin' });
  const [{ range }] = await diagnostics('server.mjs');
  const place = { textDocument: { uri: uri('server.mjs') }, range, context: { diagnostics: [] } };
  const pair = { subject: uri('intents.yaml'), confusion: { expected: 'bed_log', picked: 'water_bed' } };
  // So that the edit waits right behind the request.
  child.kill('SIGSTOP');
  const actions = connection.sendRequest(method, { ...place, ...pair });
  await type(file, `${text(file)}\n`);
  child.kill('SIGCONT');
  expect(titles(await actions)[0]).toEqual(first && expect.stringContaining(first));
});
