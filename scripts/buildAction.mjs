// The Action's first steps. dist/ is not committed, so this runs with nothing installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** What npm and the bundler need. Their code is other people's, and the job's keys are in the environment. */
const INHERITED =
  /^(?:PATH|PATHEXT|HOME|USERPROFILE|(?:LOCAL)?APPDATA|COMSPEC|SYSTEMROOT|TE?MP|TMPDIR|(?:HTTPS?|NO)_PROXY|SSL_CERT_(?:FILE|DIR)|NODE_EXTRA_CA_CERTS|VOLTA_HOME|NPM_CONFIG_\w+)$/i;

function refuseOldNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  const cause = `routelens needs Node 20.19 or later, and this job has ${process.versions.node}`;
  process.stdout.write(`::error title=routelens::${cause}. Set the input "node-version".\n`);
  process.exit(2);
}

function sourceDigest() {
  const inFolders = ['src', 'webview'].flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file)),
  );
  const hash = createHash('sha256');
  for (const file of ['package.json', 'package-lock.json', 'esbuild.mjs', ...inFolders.sort()])
    if (fs.statSync(file).isFile()) hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex').slice(0, 20);
}

function identify() {
  refuseOldNode();
  const digest = sourceDigest();
  const folder = path.join(process.env.RUNNER_TEMP, 'routelens', digest);
  fs.appendFileSync(process.env.GITHUB_OUTPUT, `digest=${digest}\nbuild=${folder}\n`);
}

function build() {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  if (!fs.existsSync('dist/action.js')) execSync(`${install} && node esbuild.mjs`, { env, stdio: 'inherit' });
  const filter = (file) => !file.endsWith('.map');
  fs.cpSync('dist', process.env.ROUTELENS_BUILD, { recursive: true, filter });
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (process.argv[2] === 'identify') identify();
else build();
