// Packages the extension and runs the editor suite on the installed .vsix.
// An argument selects tests by name: npm run test:editor -- "quick fix"
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findInstallation } from './harness/installation.mjs';
import { packageExtension } from './harness/vsix.mjs';

const [pattern] = process.argv.slice(2);
const files = fs
  .readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith('.e2e.mjs'))
  .map((name) => path.join(import.meta.dirname, name));

try {
  await packageExtension();
  const installation = await findInstallation();
  console.log(`Testing in ${installation.name}`);

  const selection = pattern ? [`--test-name-pattern=${pattern}`] : [];
  const node = [process.execPath, '--test', '--test-concurrency=1', '--test-reporter=spec', ...selection];
  const [command, ...args] = [...installation.wrapper, ...node, ...files];
  const env = { ...process.env, ...installation.env };
  const { status, error } = spawnSync(command, args, { env, stdio: 'inherit' });
  if (error) throw error;
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
