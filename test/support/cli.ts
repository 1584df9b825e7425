import { spawn } from 'node:child_process';
import path from 'node:path';
import { repository } from './folders';
import { emptyHome } from './home';

const cliFile = path.join(repository, 'dist/cli.js');

/** Starts the built command line. It is asynchronous, so that a loopback server in the test can answer it. */
export function startCli(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [cliFile, ...args], {
    cwd,
    env: { ...process.env, ...emptyHome(), NO_COLOR: '1', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const done = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on('close', (code) => resolve({ code, ...output })),
  );
  return { child, done };
}

export function cli(cwd: string, args: string[], env?: NodeJS.ProcessEnv) {
  return startCli(cwd, args, env).done;
}

export async function cliJson(cwd: string, args: string[], env?: NodeJS.ProcessEnv) {
  const result = await cli(cwd, [...args, '--json'], env);
  return { ...result, json: JSON.parse(result.stdout) };
}
