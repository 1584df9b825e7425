// The Action's first steps. dist/ is not committed, so this runs with nothing installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function sourceDigest() {
  const inFolders = ['src', 'webview'].flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file)),
  );
  const hash = createHash('sha256');
  for (const file of ['package.json', 'package-lock.json', 'esbuild.mjs', ...inFolders.sort()])
    if (fs.statSync(file).isFile()) hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex').slice(0, 20);
}

const digest = sourceDigest();
const build = path.join(process.env.RUNNER_TEMP, 'routelens', digest);

if (process.argv[2] === 'identify') {
  fs.appendFileSync(process.env.GITHUB_OUTPUT, `digest=${digest}\nbuild=${build}\n`);
} else if (!fs.existsSync(path.join(build, 'action.js'))) {
  // No dependency's script may run, as the job's keys are in the environment.
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  if (!fs.existsSync('dist/action.js')) execSync(`${install} && node esbuild.mjs`, { stdio: 'inherit' });
  fs.cpSync('dist', build, { recursive: true, filter: (file) => !file.endsWith('.map') });
}
