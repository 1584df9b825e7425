import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { folderWith, repository } from '../support/folders';

/** Gives the exit code too, and does not block the loopback server. */
export async function run(command: string, args: string[], options: object) {
  const {
    code = 0,
    stdout,
    stderr,
  } = await promisify(execFile)(command, args, options).catch((error) => error);
  return { code, stdout: String(stdout), stderr: String(stderr) };
}

/** A small checkout with our real scripts, and its release of `files` on a loopback server. */
export async function released(files: Record<string, string>) {
  const folder = folderWith(files);
  const server = http.createServer((request, response) => {
    const file = path.join(folder, request.url!.replace('/team/routelens/releases/download/v1.2.3/', ''));
    if (fs.existsSync(file)) response.end(fs.readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `git+http://127.0.0.1:${(server.address() as AddressInfo).port}/team/routelens.git`;
  const sources = ['package-lock.json', 'src/a.ts', 'webview/a.ts', 'skills/a.md'];
  const bundles = ['action.js', 'cli.js', 'assets/a.wasm', 'THIRD-PARTY-NOTICES.txt'];
  const checkout = folderWith({
    ...Object.fromEntries(
      [...sources, ...bundles.map((file) => `dist/${file}`)].map((file) => [file, 'released']),
    ),
    'package.json': JSON.stringify({ version: '1.2.3', repository: { url } }),
    'esbuild.mjs': `(await import('node:fs')).writeFileSync('dist/action.js', 'built here');`,
  });
  for (const own of ['scripts', 'install.sh'])
    fs.cpSync(path.join(repository, own), path.join(checkout, own), { recursive: true });
  const release = (tag: string) =>
    run(process.execPath, ['scripts/release.mjs', folder, tag], { cwd: checkout });
  await release('v1.2.3');
  return { folder, checkout, release };
}

/** Of the page that every diagnostic links to, in an installed copy. */
export function deadLinksOfDiagnostics(installed: string) {
  const docs = path.join(installed, 'docs');
  return [...fs.readFileSync(path.join(docs, 'diagnostics.md'), 'utf8').matchAll(/\]\(([\w-]+\.md)/g)]
    .map(([, page]) => page)
    .filter((page) => !fs.existsSync(path.join(docs, page)));
}
