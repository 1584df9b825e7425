// Builds routelens when npm installs it. `npm install --global` from a git URL needs two repairs, because the
// install that npm runs in its temporary clone inherits --global: it skips the build tools, and it links the
// clone into the place where the package is about to be unpacked.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

function installBuildTools() {
  const flags = '--global=false --location=project --include=dev --ignore-scripts --no-audit --no-fund';
  execSync(`npm ci ${flags}`, { stdio: 'inherit' });
}

/** npm prepares its clone twice: during that inner install, which still needs its link, and then to pack it. */
function isPackingGitClone() {
  return /_cacache[\\/]tmp[\\/]git-clone[^\\/]*$/.test(process.cwd()) && !process.env._PACOTE_NO_PREPARE_;
}

/** Otherwise the package is unpacked through the link, and is deleted with the clone. */
function replaceLinkToClone(prefix) {
  const place = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'routelens');
  if (!fs.existsSync(place) || fs.realpathSync(place) !== fs.realpathSync('.')) return;
  fs.unlinkSync(place);
  fs.mkdirSync(place);
}

if (!fs.existsSync('node_modules/esbuild')) installBuildTools();
await import('../esbuild.mjs');
const prefix = process.env.npm_config_global_prefix;
if (prefix && isPackingGitClone()) replaceLinkToClone(prefix);
