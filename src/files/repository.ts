import fs from 'node:fs';
import path from 'node:path';

function topOf(folder: string): string | undefined {
  if (fs.existsSync(path.join(folder, '.git'))) return folder;
  const parent = path.dirname(folder);
  return parent === folder ? undefined : topOf(parent);
}

/** A folder as its repository names it, with `/`. Undefined for the top itself, and outside any repository. */
export function folderInRepository(folder: string): string | undefined {
  const real = fs.realpathSync(folder);
  // A runner without git checks out an archive.
  const top = topOf(real) ?? (process.env.GITHUB_WORKSPACE || real);
  const parts = path.relative(top, real).split(path.sep);
  return parts[0] === '' || parts[0] === '..' ? undefined : parts.join('/');
}
