import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type CodeAction,
  type InitializeResult,
} from 'vscode-languageserver/node';
import { serverWith } from '../engine/generate/support';
import { folderWith, linkModules, repository } from '../support/folders';
import { gardenServer, greedyGarden as garden } from '../support/garden';
import { emptyHome } from '../support/home';
import { SECRET, startOAuthServer, visit } from '../support/oauthServer.mjs';
import { installed } from '../toolchains/toolchains';

const cliFile = path.join(repository, 'dist/cli.js');

/** A client with no capabilities, no workspace folders and none of our requests. */
async function bareClient(root: string, initializationOptions: object, env = {}) {
  const child = spawn(process.execPath, [cliFile, 'lsp', '--stdio'], {
    env: { ...process.env, ...emptyHome(), ...env },
  });
  onTestFinished(() => void child.kill());
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const heard: { method: string; params }[] = [];
  const faults: unknown[] = [];
  connection.onNotification((method, params) => void heard.push({ method, params }));
  connection.onError((fault) => faults.push(fault));
  connection.listen();
  const rootUri = pathToFileURL(root).href;
  const { capabilities } = await connection.sendRequest<InitializeResult>('initialize', {
    processId: null,
    rootUri,
    capabilities: {},
    initializationOptions,
  });
  await connection.sendNotification('initialized', {});
  const last = (wanted: string) => heard.findLast(({ method }) => method === wanted)?.params;
  const scan = () => connection.sendRequest('workspace/executeCommand', { command: 'routelens.scan' });
  return { child, connection, capabilities, heard, faults, last, scan };
}

test('a bare client gets diagnostics, only actions that it can run, no hang, and a clean end', async () => {
  const client = await bareClient(linkModules(folderWith(garden)), { model: 'lexical' });
  const { uri, diagnostics } = await vi.waitUntil(
    () => client.last('textDocument/publishDiagnostics'),
    60_000,
  );
  expect(diagnostics).toMatchObject([{ code: 'misroute' }]);
  const actions = await client.connection.sendRequest<CodeAction[]>('textDocument/codeAction', {
    textDocument: { uri },
    range: diagnostics[0].range,
    context: { diagnostics },
  });
  const commands = actions.map(({ command }) => command.command);
  expect(commands).toEqual(expect.arrayContaining(['routelens.applyRewrite', 'routelens.scan']));
  expect(commands).not.toContain('routelens.findRewrite');
  expect(client.capabilities.executeCommandProvider.commands).toEqual(expect.arrayContaining(commands));

  await client.scan();
  const shown = client.heard.filter(({ method }) => method === 'window/showMessage');
  expect(shown.slice(-2).map(({ params }) => params.message)).toEqual([
    expect.stringContaining('this editor cannot ask'),
    expect.stringContaining('Nothing was scanned'),
  ]);
  expect(client.heard.filter(({ method }) => method.startsWith('routelens/'))).toEqual([]);
  await client.connection.sendRequest('shutdown');
  await client.connection.sendNotification('exit');
  expect([await once(client.child, 'exit'), client.faults]).toEqual([[0, null], []]);
});

test("a key goes only to the environment's endpoint, after a yes", async () => {
  const server = await serverWith({});
  const root = linkModules(folderWith(garden));
  const settings = { model: 'openai/gpt-4.1-mini', modelFolder: root };
  const client = await bareClient(
    root,
    { ...settings, endpoint: { openai: `${server.url}/other` } },
    server.env,
  );
  const questions: string[] = [];
  client.connection.onRequest(
    'window/showMessageRequest',
    ({ message, actions }) => (questions.push(message), actions[0]),
  );
  await client.scan();
  expect([client.last('window/showMessage').message, server.requests]).toEqual([
    expect.stringContaining('so the key was not sent'),
    [],
  ]);

  await client.connection.sendNotification('workspace/didChangeConfiguration', {
    settings: { routelens: { endpoint: { openai: server.baseUrl } } },
  });
  await client.scan();
  expect(questions).toEqual([
    expect.stringContaining('node server.mjs'),
    expect.stringContaining('Measure with openai/'),
  ]);
  expect(client.last('window/showMessage').message).toBe('Scanned. 1 of 4 intents pass.');
  client.child.stdin.end();
  await once(client.child, 'exit');
});

test("a bare client signs in by a link, and the sign-in is the command line's", async () => {
  const server = await startOAuthServer();
  onTestFinished(server.stop);
  const root = folderWith({
    'intents.yaml': `url: ${server.url}\nintents: [{ query: water a plot, expect: water_plot }]`,
  });
  const env = { ROUTELENS_DATA_DIR: folderWith() };
  const client = await bareClient(root, { model: 'lexical' }, env);
  client.connection.onRequest('window/showMessageRequest', ({ actions }) => actions[0]);
  const scan = client.scan();
  await visit(
    await vi.waitUntil(() => /http\S+/.exec(client.last('window/showMessage')?.message)?.[0], 60_000),
  );
  await scan;
  expect(client.last('window/showMessage').message).toMatch(/^Scanned. 1 of 1/);
  expect(JSON.stringify(client.heard)).not.toContain(SECRET);
  expect(fs.readdirSync(path.join(env.ROUTELENS_DATA_DIR, 'sign-ins'))).toHaveLength(1);
  client.child.stdin.end();
  await once(client.child, 'exit');
});

const USER = `
local function found() return vim.diagnostic.get(0) end
assert(vim.wait(90000, function() return #found() > 0 end), 'no diagnostic')
io.write(found()[1].code, ' on line ', found()[1].lnum + 1)
vim.api.nvim_win_set_cursor(0, { found()[1].lnum + 1, found()[1].col })
vim.ui.select = function(items, _, choose) choose(items[1], 1) end
vim.lsp.buf.code_action()
assert(vim.wait(90000, function() return #found() == 0 end), 'the quick fix did not mend it')
vim.cmd('silent write')
`;

test(
  'Neovim, set up as the docs say, shows a misroute and mends it',
  { timeout: 300_000 },
  async (context) => {
    const nvim = await installed(context, 'nvim', 'nvim>=0.11');
    const [, setUp] = /```lua\n([^]*?)```/.exec(
      fs.readFileSync(path.join(repository, 'docs/editor-reference.md'), 'utf8'),
    )!;
    const home = folderWith({
      'init.lua': setUp
        .replace("{ 'routelens',", `{ [[${process.execPath}]], [[${cliFile}]],`)
        .replace('builtin', 'lexical'),
      'user.lua': `local ok, fault = pcall(function() ${USER} end)\nio.write(fault or '')\nvim.cmd('qall!')`,
    });
    const root = folderWith(garden);
    const env = {
      ...process.env,
      ...emptyHome(),
      XDG_STATE_HOME: home,
      VIMRUNTIME: path.join(nvim, '../../share/nvim/runtime'),
    };
    const args = [
      '--headless',
      '-n',
      '-i',
      'NONE',
      '-u',
      `${home}/init.lua`,
      'server.mjs',
      '-c',
      `luafile ${home}/user.lua`,
    ];
    const { stdout } = await promisify(execFile)(nvim, args, { cwd: root, env });
    expect(stdout).toBe('misroute on line 8');
    expect(fs.readFileSync(path.join(root, 'server.mjs'), 'utf8')).toBe(gardenServer);
  },
);
