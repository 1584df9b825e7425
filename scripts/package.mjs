// Packages dist/ as routelens.vsix, with a page that is written for someone who has just installed it.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import * as address from './address.mjs';
import { stage, standalone } from './pages.mjs';

function pageFrom(file, name) {
  fs.mkdirSync('dist/page', { recursive: true });
  fs.writeFileSync(`dist/page/${name}`, standalone(file, fs.readFileSync(file, 'utf8'), address));
  return `dist/page/${name}`;
}

const pages = {
  readmePath: pageFrom('docs/extension.md', 'README.md'),
  changelogPath: pageFrom('CHANGELOG.md', 'CHANGELOG.md'),
};
const files = await listFiles({ packageManager: PackageManager.None, ...pages });
const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'routelens-vsix-'));
try {
  stage('.', [...files, '.vscodeignore'], cwd, address);
  const packagePath = path.resolve('routelens.vsix');
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, ...pages });
} finally {
  fs.rmSync(cwd, { recursive: true });
}
