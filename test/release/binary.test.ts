import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { builtinRouter } from '../../src/engine/scan/predictors';
import { modelCacheFolder } from '../../src/routers/builtin/modelFiles';
import { copyOf } from '../examples/copy';
import { caller } from '../mcp/support';
import { assetsFolder, folderWith, repository } from '../support/folders';
import { deadLinksOfDiagnostics, run } from './support';

test(
  'with no Node on the PATH, the binary scans the example, and serves an agent and an editor',
  { timeout: 180_000 },
  async () => {
    // Fetches the model where no other test has yet.
    await builtinRouter({ assetsFolder, download: true });
    const [home, cwd] = [folderWith(), copyOf('library')];
    const binary = path.join(home, process.platform === 'win32' ? 'routelens.exe' : 'routelens');
    expect(await run(process.execPath, ['scripts/binary.mjs', binary], { cwd: repository })).toMatchObject({
      code: 0,
    });
    const env = {
      PATH: home,
      HOME: home,
      ROUTELENS_CACHE_DIR: path.join(home, 'cache'),
      ROUTELENS_MODEL_DIR: modelCacheFolder(),
    };

    const scanned = await run(binary, ['scan', '--static', '--json'], { cwd, env });
    expect([scanned.code, scanned.stderr]).toEqual([1, '']);
    expect(JSON.parse(scanned.stdout)).toMatchObject({
      model: 'builtin',
      summary: { prediction: { conflicts: 3 } },
    });

    const unpacked = fs.readdirSync(env.ROUTELENS_CACHE_DIR).find((name) => name.startsWith('program-'))!;
    expect(deadLinksOfDiagnostics(path.join(env.ROUTELENS_CACHE_DIR, unpacked))).toEqual([]);
    // As a cleaner of caches might.
    fs.rmSync(path.join(env.ROUTELENS_CACHE_DIR, unpacked, 'dist/assets'), { recursive: true });
    await run(binary, ['setup', 'claude-code'], { cwd, env: { ...env, PATH: '' } });
    const { command, args } = JSON.parse(fs.readFileSync(path.join(cwd, '.mcp.json'), 'utf8')).mcpServers
      .routelens;
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StdioClientTransport({ command, args: [...args, '--static'], cwd, env }));
    onTestFinished(() => client.close());
    expect((await caller(client).call('get_menu')).count).toBe(10);

    const params = { capabilities: {}, initializationOptions: { model: 'lexical' } };
    const hello = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
    const lsp = spawn(binary, ['lsp'], { cwd, env });
    lsp.stdin.write(`Content-Length: ${hello.length}\r\n\r\n${hello}`);
    let said = '';
    for await (const chunk of lsp.stdout) if ((said += chunk).includes('"serverInfo"')) lsp.stdin.end();
    expect(said).toContain('"serverInfo":{"name":"routelens"');
  },
);
