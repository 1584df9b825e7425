import { expect, test } from 'vitest';
import { listTools } from '../../src/servers/list';
import { complaint, linesOf, listingOf, names, plainServer, serverIn } from './support';

const secondSdk = (serve: string) => `
  import { McpServer } from '@modelcontextprotocol/server';
  import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
  function library() {
    const server = new McpServer({ name: 'library', version: '2.1.0' }, { instructions: 'For library staff.' });
    server.registerTool('list_overdue', { description: 'Late loans.' }, () => ({ content: [] }));
    return server;
  }
  ${serve};
`;

test.each([
  ['await library().connect(new StdioServerTransport())', '2025-11-25'],
  ['serveStdio(library)', '2025-11-25'],
  [`serveStdio(library, { legacy: 'reject' })`, '2026-07-28'],
])('the 2.x SDK gives one menu with %s', async (serve, protocolVersion) => {
  expect(await listingOf(secondSdk(serve))).toMatchObject({
    tools: [{ name: 'list_overdue', description: 'Late loans.' }],
    serverInfo: { name: 'library', version: '2.1.0' },
    instructions: 'For library staff.',
    protocolVersion,
    warnings: [],
  });
});

const LIST = `if (method === 'tools/list') return { result: { tools: [tool('list_overdue')] } };`;
const UNKNOWN = `return { error: { code: -32601, message: 'Method not found' } };`;
const WELCOME = `return { result: { protocolVersion: params.protocolVersion } };`;
const OLD_WAY = ['initialize', 'notifications/initialized', 'tools/list'];

test.each([
  [
    'has no initialize, and dies if the two handshakes are mixed',
    `if (method === 'initialize') { ${UNKNOWN} } if (seen.includes('initialize') || !params._meta) process.exit(1); return { result: {} };`,
    ['initialize', 'server/discover', 'tools/list'],
  ],
  ['exits when it is probed', `if (method === 'server/discover') process.exit(1); ${WELCOME}`, OLD_WAY],
  [
    'refuses initialize after a probe',
    `if (seen.includes('server/discover')) { ${UNKNOWN} } ${WELCOME}`,
    OLD_WAY,
  ],
  [
    'takes only an old revision',
    `if (params.protocolVersion === '2024-11-05') { ${WELCOME} }
     return { error: { code: -32602, message: 'Unsupported', data: { supported: ['2024-11-05'] } } };`,
    ['initialize', ...OLD_WAY],
  ],
])('a server that %s is listed', async (_, answer, methods) => {
  const { root, spec } = serverIn(plainServer(LIST + answer));
  expect(names(await listTools(spec))).toEqual(['list_overdue']);
  expect(linesOf(root, 'methods')).toEqual(methods);
});

test('where both handshakes fail, the answer to initialize is reported', async () => {
  const answer = `if (method !== 'initialize') process.exit(1); return { error: { code: -32603, message: 'no licence' } };`;
  expect(await complaint(listingOf(plainServer(answer)))).toContain(
    'initialize with error -32603: "no licence"',
  );
});
