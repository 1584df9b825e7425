import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';
import { UserError, describeError } from '../../src/core/util/errors';
import { Workspace } from '../../src/files/workspace';
import { detectServers } from '../../src/servers/detect';
import { listTools } from '../../src/servers/list';
import { serverFromCommandLine } from '../../src/servers/spec';
import { folderWith, linkModules, repository } from '../support/folders';

export const tool = (name: string) => ({
  name,
  description: `Does ${name}.`,
  inputSchema: { type: 'object' },
});

export const names = (listing: { tools: { name: string }[] }) => listing.tools.map(({ name }) => name);

/**
 * A server on the 1.x SDK. `list` answers tools/list and sees `cursor`, `tool` and `server`; `before` runs
 * before it connects. It notes its process id in `pids`, and every method that it receives in `methods`.
 */
export function sdkServer({ list = `({ tools: [tool('list_overdue')] })`, before = '' } = {}) {
  return `
    import fs from 'node:fs';
    import { Server } from '@modelcontextprotocol/sdk/server/index.js';
    import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
    import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
    fs.appendFileSync('pids', process.pid + '\\n');
    const tool = ${tool.toString()};
    const server = new Server(
      { name: 'library', version: '2.1.0' },
      { capabilities: { tools: {} }, instructions: 'For library staff.' },
    );
    server.setRequestHandler(ListToolsRequestSchema, async ({ params: { cursor } = {} }) => ${list});
    ${before}
    const transport = new StdioServerTransport();
    transport.onmessage = ({ method }) => method && fs.appendFileSync('methods', method + '\\n');
    await server.connect(transport);
  `;
}

/** A server with no SDK, for what no SDK would do. `answer` sees `method` and `params`, and gives the reply's body. */
export function plainServer(answer: string) {
  return `
    import fs from 'node:fs';
    import readline from 'node:readline';
    const tool = ${tool.toString()};
    const seen = [];
    for await (const line of readline.createInterface({ input: process.stdin })) {
      const { id, method, params } = JSON.parse(line);
      seen.push(method);
      fs.appendFileSync('methods', method + '\\n');
      const answer = () => { ${answer} };
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer() }));
    }
  `;
}

export function serverIn(source: string, command = 'node server.mjs', files = {}) {
  const root = linkModules(folderWith({ 'server.mjs': source, ...files }));
  return { root, spec: serverFromCommandLine(command, root) };
}

export const listingOf = (source: string) => listTools(serverIn(source).spec);

export function linesOf(root: string, file: string) {
  const full = path.join(root, file);
  return fs.existsSync(full) ? fs.readFileSync(full, 'utf8').split('\n').filter(Boolean) : [];
}

/** A zombie has ended: it only waits for a parent to notice, and a container may have none that does. */
function isAlive(pid: string) {
  try {
    if (process.platform === 'win32') return process.kill(Number(pid), 0);
    if (process.platform === 'linux') return !/\) Z/.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return !execFileSync('ps', ['-o', 'state=', '-p', pid], { encoding: 'utf8' }).startsWith('Z');
  } catch {
    return false;
  }
}

export const survivors = (root: string) => linesOf(root, 'pids').filter(isAlive);

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 60_000, interval: 20 });

/** What the user would read. Fails unless the work ends in a `UserError`. */
export async function complaint(work: Promise<unknown> | (() => unknown), remedies = {}) {
  const error = await (typeof work === 'function' ? Promise.resolve().then(work) : work).then(
    () => 'no error',
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(UserError);
  return describeError(error, remedies);
}

/** Objects are saved as JSON. */
export function workspaceWith(files: Record<string, unknown>) {
  const saved = Object.entries(files).map(([file, content]) => [
    file,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
  ]);
  return new Workspace(folderWith(Object.fromEntries(saved)));
}

export function detected(files: Record<string, unknown>, near = '') {
  const workspace = workspaceWith(files);
  const found = detectServers(workspace, near);
  return {
    ...found,
    workspace,
    root: workspace.root,
    displays: found.servers.map(({ consentLine }) => consentLine),
    problems: found.problems.map(describeError),
  };
}

/** A program that lists the server whose command line is its argument, for tests that end the lister. */
export function bundleLister(root: string) {
  const outfile = path.join(root, 'lister.cjs');
  const contents = `
    import { listTools } from './src/servers/list';
    import { serverFromCommandLine } from './src/servers/spec';
    process.on('message', () => process.exit(0)).channel?.unref();
    listTools(serverFromCommandLine(process.argv[2], '.')).then(
      ({ tools }) => console.log(JSON.stringify(tools)),
      (error) => console.log(error.message),
    );
  `;
  const mainFields = ['module', 'main'];
  buildSync({
    stdin: { contents, resolveDir: repository },
    bundle: true,
    platform: 'node',
    mainFields,
    outfile,
  });
  return outfile;
}
