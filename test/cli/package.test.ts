import { exec, execSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { deadLinksOfDiagnostics } from '../release/support';
import { folderWith, repository } from '../support/folders';
import { greedyGarden } from '../support/garden';

test('the npm package scans with the built-in router and serves an editor, far from the checkout', async () => {
  const root = folderWith({ ...greedyGarden, 'package.json': '{}' });
  const run = (command: string) => execSync(command, { cwd: root, encoding: 'utf8' });
  const [{ filename }] = JSON.parse(run(`npm pack --ignore-scripts --json "${repository}"`));
  run(`npm install --offline --no-audit "./${filename}"`);
  expect(run('npm exec --offline -- routelens fix --static --write')).toContain('Rewrote 1 description');
  const report = JSON.parse(run('npm exec --offline -- routelens scan --static --json'));
  expect(report).toMatchObject({ model: 'builtin', summary: { passed: 4 } });
  expect(run(`node -p "require('routelens/schemas/report.schema.json').title"`)).toContain(
    'routelens report',
  );
  expect(deadLinksOfDiagnostics(path.join(root, 'node_modules/routelens'))).toEqual([]);

  const hello = JSON.stringify({
    jsonrpc: '2.0',
    id: 1,
    method: 'initialize',
    params: { capabilities: {}, initializationOptions: { model: 'lexical' } },
  });
  const lsp = spawn(process.execPath, ['node_modules/routelens/dist/cli.js', 'lsp'], { cwd: root });
  lsp.stdin.write(`Content-Length: ${hello.length}\r\n\r\n${hello}`);
  let said = '';
  for await (const chunk of lsp.stdout) if ((said += chunk).includes('"serverInfo"')) lsp.stdin.end();
  expect(said).toMatch(/^Content-Length: [^]*"serverInfo":\{"name":"routelens"/);
});

// npm clones the last commit, and builds it there.
test.skipIf(!fs.existsSync(path.join(repository, '.git')))(
  'a global install from a git URL scans',
  { timeout: 600_000 },
  async () => {
    const [root, prefix] = [folderWith(greedyGarden), folderWith()];
    const run = async (command: string) => (await promisify(exec)(command, { cwd: root })).stdout;
    const url = `git+${pathToFileURL(repository).href}#${execSync('git rev-parse HEAD', { cwd: repository }).toString().trim()}`;
    await run(`npm install --global --prefix "${prefix}" --prefer-offline --no-audit "${url}"`);
    const routelens = path.join(prefix, process.platform === 'win32' ? '' : 'bin', 'routelens');
    const scanned = await run(`"${routelens}" scan --static --json`).catch(({ stdout }) => stdout);
    expect(JSON.parse(scanned)).toMatchObject({
      model: 'builtin',
      summary: { prediction: { conflicts: 1 } },
    });
  },
);
