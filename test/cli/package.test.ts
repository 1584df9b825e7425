import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { folderWith, repository } from '../support/folders';
import { garden } from '../support/garden';

test('the npm package scans with the built-in router, far from the checkout', () => {
  const root = folderWith({ ...garden, 'package.json': '{}' });
  const run = (command: string) => execSync(command, { cwd: root, encoding: 'utf8' });
  const [{ filename }] = JSON.parse(run(`npm pack --ignore-scripts --json "${repository}"`));
  run(`npm install --offline --no-audit "./${filename}"`);
  const report = JSON.parse(run('npm exec --offline -- routelens fix --static --json'));
  expect(report).toMatchObject({ model: 'builtin', after: { passed: 4 } });
});
