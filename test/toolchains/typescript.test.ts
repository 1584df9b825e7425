import path from 'node:path';
import { buildSync } from 'esbuild';
import { test } from 'vitest';
import { folderWith, linkModules } from '../support/folders';
import { expectWholeJourney } from './journey';

const TOOLS = `const RENEW: string = \`Extend a loan by three weeks.\`;

export function register(server): void {
  server.registerTool(
    'list_overdue',
    { description: 'List the loans that are late. ' + 'Doesn\\'t renew them.' },
    () => ({ content: [] }),
  );
  server.registerTool('renew_loan', { description: RENEW }, () => ({ content: [] }));
}
`;

const FIRST_SDK = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { register } from './tools.js';

const server = new McpServer({ name: 'library', version: '1.0.0' });
register(server);
await server.connect(new StdioServerTransport());
`;

const SECOND_SDK = `import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { register } from './tools.js';

function library(): McpServer {
  const server = new McpServer({ name: 'library', version: '1.0.0' });
  register(server);
  return server;
}
serveStdio(library, { legacy: 'reject' });
`;

test.each([
  ['1.x', '@modelcontextprotocol/sdk', FIRST_SDK],
  ['2.x', '@modelcontextprotocol/server', SECOND_SDK],
])('a server on the TypeScript SDK %s serves what was written into it', async (version, sdk, main) => {
  const manifest = { name: 'library', type: 'module', bin: 'dist/main.js', dependencies: { [sdk]: version } };
  const root = linkModules(
    folderWith({ 'package.json': JSON.stringify(manifest), 'src/main.ts': main, 'src/tools.ts': TOOLS }),
  );
  const build = () =>
    void buildSync({ entryPoints: [path.join(root, 'src/*.ts')], outdir: path.join(root, 'dist') });
  await expectWholeJourney(root, 'src/tools.ts', build);
});
