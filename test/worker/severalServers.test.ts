import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { parse } from 'yaml';
import { eventually, linesOf } from '../servers/support';
import { folderWith } from '../support/folders';
import { startWorker } from '../support/lsp';

/** The source reads as an SDK's. It answers by itself, as the SDK takes a second to load. */
const server = (name: string, description: string) => `
import fs from 'node:fs';
import readline from 'node:readline';
fs.appendFileSync('starts', '${name}\\n');
if (fs.existsSync('fault.mjs')) await import('./fault' + '.mjs');
class McpServer {
  tools = [];
  registerTool(name, rest) { this.tools.push({ name, ...rest, inputSchema: { type: 'object' } }); }
  async connect() {
    for await (const line of readline.createInterface({ input: process.stdin })) {
      const { id } = JSON.parse(line);
      if (id) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { tools: this.tools } }));
    }
  }
}
const server = new McpServer();
server.registerTool('search', { description: '${description}' }, () => {});
server.registerTool('add_${name}', { description: 'Add to the ${name}.' }, () => {});
await server.connect();
`;

const TWO = {
  'books.mjs': server('books', 'Search the books.'),
  'films.mjs': server('films', 'Search the films.'),
  '.vscode/mcp.json': JSON.stringify({
    servers: {
      books: { command: 'node', args: ['books.mjs'] },
      films: { command: 'node', args: ['films.mjs'] },
    },
  }),
};
const TOGETHER = 'All together: books and films';
const COLLISION = '"search" is a name in books and films.';
const suite = (target: string, ...tools: string[]) =>
  `${target}\nintents:\n${tools.map((tool) => `  - { query: "${tool} please", expect: "${tool}" }\n`).join('')}`;

async function open(files: Record<string, string>, refused: string[] = []) {
  const root = folderWith(files);
  const worker = await startWorker(root);
  const asked: string[] = [];
  worker.connection.onRequest(
    'routelens/consent',
    ({ command }) => (asked.push(command), !refused.includes(command)),
  );
  const rows = () => worker.connection.sendRequest<never[]>('routelens/servers');
  return {
    ...worker,
    root,
    asked,
    rows,
    states: async () => (await rows()).map(({ name, state }) => `${name} ${state}`),
    /** Gives the labels that were offered. */
    async choosing(label: string, method: string, file = '') {
      let labels = [];
      worker.connection.onRequest('routelens/choose', ({ choices }) => {
        labels = choices.map((choice) => choice.label);
        return labels.indexOf(label);
      });
      await worker.request(method, { subject: worker.uri(file) });
      return labels;
    },
  };
}

test('both servers of a config have a row, can be tested together, and can be chosen among again', async () => {
  const { root, uri, request, states, choosing } = await open(TWO);
  expect(await states()).toEqual(['books source', 'films leftOut']);
  expect(await choosing(TOGETHER, 'scan')).toEqual(['node books.mjs', 'node films.mjs', TOGETHER]);
  expect(await states()).toEqual(['books listed', 'films listed']);
  expect((await request('matrix', { subject: uri() })).reason).toContain(COLLISION);

  await choosing('node films.mjs', 'chooseServers');
  expect(await states()).toEqual(['books leftOut', 'films listed']);
  await choosing(TOGETHER, 'chooseServers');
  await request('saveIntent', { subject: uri(), query: 'search the films', expect: 'films:search' });
  expect(parse(fs.readFileSync(path.join(root, 'intents.yaml'), 'utf8'))).toMatchObject({
    config: '.vscode/mcp.json',
    intents: [{ expect: 'films:search' }],
  });
  const { view } = await request('matrix');
  expect([view.summary.passed, view.notes]).toEqual([1, expect.arrayContaining([COLLISION])]);
});

test('a created suite names the config, and a new choice takes the place of that line', async () => {
  const { uri, request, text, states, choosing } = await open(TWO);
  await choosing(TOGETHER, 'chooseServers');
  await request('createSuite', { subject: uri() });
  const created = text('intents.yaml');
  expect(created).toContain('\nconfig: .vscode/mcp.json\n');
  await choosing('node films.mjs', 'chooseServers', 'intents.yaml');
  expect(text('intents.yaml')).toBe(created.replace('config: .vscode/mcp.json', 'server: node films.mjs'));
  expect(await states()).toEqual(['books leftOut', 'films source']);
});

test('the first saved request keeps the choice of one server', async () => {
  const { uri, request, states, choosing } = await open(TWO);
  await choosing('node films.mjs', 'chooseServers');
  await request('saveIntent', { subject: uri(), query: 'add a western', expect: 'add_films' });
  expect(await states()).toEqual(['books leftOut', 'films source']);
});

test('consent is asked for each server, and a refusal is said and stops no other', async () => {
  const files = { ...TWO, 'intents.yaml': suite('config: .vscode/mcp.json', 'add_films') };
  const { root, request, rows, states, asked, messages } = await open(files, ['node books.mjs']);
  expect(await request('scan')).toBe(true);
  expect(asked.splice(0)).toEqual(['node books.mjs', 'node films.mjs']);
  expect(await states()).toEqual(['books source', 'films listed']);
  expect(messages).toEqual(['The scan left out books, which you did not let start.']);

  const [books, films] = await rows();
  expect(await request('scan', { server: films.id })).toBe(true);
  expect(await request('scan', { server: books.id })).toBe(false);
  expect(messages.slice(1)).toEqual([expect.stringMatching(/^Nothing was scanned, .* Allow one/)]);
  expect(asked).toEqual(['node films.mjs', 'node books.mjs']);
  expect(linesOf(root, 'starts')).toEqual(['films', 'films']);
});

test("a tool's count covers every suite, and no two rows have one name", async () => {
  const snapshot = JSON.stringify([{ name: 'search', description: 'Search.' }]);
  const { rows } = await open({
    ...TWO,
    'a.intents.yaml': suite('server: node books.mjs', 'search'),
    'b.intents.yaml': suite('config: .vscode/mcp.json', 'books:search', 'add_books'),
    'old.json': snapshot,
    'new.json': snapshot,
    'old.intents.yaml': suite('snapshot: old.json', 'search'),
    'new.intents.yaml': suite('snapshot: new.json', 'search'),
  });
  const all = await rows();
  expect(all.map(({ name }) => name)).toEqual([
    'workspace (new.json)',
    'workspace (old.json)',
    'books',
    'films',
  ]);
  expect(all[2].tools).toMatchObject([
    { name: 'search', intents: 2 },
    { name: 'add_books', intents: 1, passed: 1 },
  ]);
});

test('the cause of a failure leads, and a cancelled scan leaves the failure standing', async () => {
  const { root, uri, connection, request, rows } = await open({
    ...TWO,
    'intents.yaml': suite('server: node books.mjs', 'search'),
  });
  const fault = (code: string) => fs.writeFileSync(path.join(root, 'fault.mjs'), code);
  await request('scan');
  for (const [code, cause] of [
    ["console.log('Books 1.0\\nBOOKS_KEY is not set'); process.exit(1);", 'BOOKS_KEY is not set'],
    [
      "Error.stackTraceLimit = 400; (function down(n) { if (!n) throw new Error('no shelf'); down(n - 1); })(400);",
      'Error: no shelf',
    ],
  ]) {
    fault(code);
    await expect(request('scan')).rejects.toThrow(
      `The server \`node books.mjs\` said "${cause}", and exited with code 1`,
    );
    expect((await rows())[0]).toMatchObject({ state: 'failed', brief: `${cause} (exited with code 1)` });
  }

  fault('await new Promise((done) => setTimeout(done, 1e6));');
  const cancel = new CancellationTokenSource();
  const scan = connection.sendRequest('routelens/scan', { subject: uri('intents.yaml') }, cancel.token);
  await eventually(() => linesOf(root, 'starts')).toHaveLength(4);
  cancel.cancel();
  await expect(scan).rejects.toThrow('Cancelled');
  expect((await rows())[0].state).toBe('failed');
});
