import fs from 'node:fs';
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { RESULTS } from './paths.mjs';

/** Packages the extension that offers a scripted model, and gives the package's path. */
export async function packageFakeModel() {
  const packagePath = path.join(RESULTS, 'fake-model.vsix');
  fs.mkdirSync(RESULTS, { recursive: true });
  await createVSIX({
    cwd: path.join(import.meta.dirname, '../fakeModel'),
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  return packagePath;
}

/** The requests that the scripted model has had. */
export function asked(editor) {
  return editor.exists('asked.log') ? editor.read('asked.log').trim().split('\n').map(JSON.parse) : [];
}
