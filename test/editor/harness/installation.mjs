import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { downloadAndUnzipVSCode, SilentReporter } from '@vscode/test-electron';
import { entryOf } from './codeServer.mjs';
import { EDITORS } from './paths.mjs';

/** The tests find their way by the workbench's class names, so both editors are pinned to one release. */
const VS_CODE = '1.114.0';
const CODE_SERVER = '4.114.0';
const CACHED_PREFIX = path.join(EDITORS, 'code-server');
const CREATE = ['create', '-y', '--override-channels', '-c', 'conda-forge', `code-server=${CODE_SERVER}`];

/**
 * An editor to test in, fetched if need be. `env` names it, so that a child process finds it at once;
 * `wrapper` is the command under which such a process must run.
 */
export async function findInstallation() {
  const { VSCODE_EXECUTABLE, CODE_SERVER_PREFIX } = process.env;
  if (VSCODE_EXECUTABLE) return desktop(VSCODE_EXECUTABLE, displayWrapper());
  if (CODE_SERVER_PREFIX) return inBrowser(CODE_SERVER_PREFIX);
  // It is there only if VS Code could not be had before.
  if (fs.existsSync(entryOf(CACHED_PREFIX))) return inBrowser(CACHED_PREFIX);
  try {
    const wrapper = displayWrapper();
    return desktop(await download(), wrapper);
  } catch (error) {
    console.log(`Desktop VS Code is not available (${error.message}); using code-server.`);
    return inBrowser(installCodeServer());
  }
}

function desktop(executable, wrapper) {
  return { name: `VS Code (${executable})`, wrapper, env: { VSCODE_EXECUTABLE: executable } };
}

function inBrowser(prefix) {
  if (!fs.existsSync(entryOf(prefix))) throw noEditor(`${prefix} holds no code-server`);
  return {
    name: `code-server (${prefix})`,
    wrapper: [],
    env: { CODE_SERVER_PREFIX: prefix, CHROMIUM: findChromium() },
  };
}

function displayWrapper() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return [];
  if (!onPath('xvfb-run')) throw new Error('no display and no xvfb-run');
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
}

async function download() {
  const options = { version: VS_CODE, cachePath: EDITORS, reporter: new SilentReporter(), timeout: 5000 };
  const executable = await downloadAndUnzipVSCode(options).catch((cause) => {
    throw new Error('it could not be downloaded', { cause });
  });
  if (process.platform === 'linux' && spawnSync('ldd', [executable]).stdout?.includes('not found')) {
    throw new Error('system libraries that it needs are missing');
  }
  return executable;
}

function installCodeServer() {
  const conda = ['micromamba', 'mamba', 'conda'].map(onPath).find(Boolean);
  if (!conda) throw noEditor('none of micromamba, mamba and conda is on PATH to install code-server');
  install('code-server', conda, [...CREATE, '-p', CACHED_PREFIX]);
  return CACHED_PREFIX;
}

export function findChromium() {
  const { CHROMIUM } = process.env;
  if (CHROMIUM && !fs.existsSync(CHROMIUM))
    throw noEditor(`CHROMIUM names ${CHROMIUM}, which does not exist`);
  const search = () => ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
  if (!CHROMIUM && !search() && process.getuid?.() === 0 && onPath('apt-get')) {
    install('the package lists', 'apt-get', ['update']);
    install('Chromium', 'apt-get', ['install', '-y', '--no-install-recommends', 'chromium']);
  }
  const found = CHROMIUM || search();
  if (!found) throw noEditor('Chromium was not found');
  return found;
}

function install(what, command, args) {
  console.log(`Installing ${what} with ${path.basename(command)}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const { status, stderr, error } = spawnSync(command, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0) throw noEditor(`installing ${what} failed:\n${error?.message ?? stderr}`);
}

function onPath(program) {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find((file) => fs.existsSync(file));
}

function noEditor(cause) {
  return new Error(`The editor suite cannot run: ${cause}.
Give it one of these:
  - desktop VS Code: network access and a display (on Linux, xvfb-run will do), or VSCODE_EXECUTABLE
  - code-server and Chromium: micromamba ${CREATE.join(' ')} -p FOLDER,
    then set CODE_SERVER_PREFIX=FOLDER and CHROMIUM=the browser's executable`);
}
