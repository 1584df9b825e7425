import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/folders';
import { bundleLister, linesOf, plainServer, tool } from './support';

/** Runs the real code as if on Windows. cmd.exe and taskkill are scripts that write down their arguments. */
function listAsWindows(line: string, shims: string[]) {
  const answer = `return { result: { tools: [tool(Object.keys(process.env).filter((name) => /^branch$|^path$/i.test(name)).sort().join())] } };`;
  const root = folderWith({
    'windows.cjs': `Object.defineProperty(process, 'platform', { value: 'win32' });`,
    'server.mjs': plainServer(answer),
    'cmd.exe': `#!/bin/sh\nprintf '%s\\n' "$@" >cmd.log\n[ -f bin/npx.cmd ] && exec "${process.execPath}" server.mjs\nexit 1\n`,
    'bin/taskkill': `#!/bin/sh\necho "$@" >taskkill.log\nkill -9 "$2"\n`,
    ...Object.fromEntries(shims.map((shim) => [`bin/${shim}`, '@echo off'])),
  });
  for (const script of ['cmd.exe', 'bin/taskkill']) fs.chmodSync(path.join(root, script), 0o755);
  const env = { PATH: path.join(root, 'bin'), PATHEXT: '.exe;.cmd', comspec: path.join(root, 'cmd.exe') };
  const args = ['--require', './windows.cjs', bundleLister(root), line];
  return { root, output: execFileSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' }) };
}

describe.skipIf(process.platform === 'win32')('on Windows', () => {
  test('npx.cmd starts through cmd.exe with its arguments intact, and its tree is ended', () => {
    const { root, output } = listAsWindows(String.raw`BRANCH=north npx "my tools\main.js" "a&b"`, [
      'npx.cmd',
    ]);
    expect(JSON.parse(output)).toEqual([tool('BRANCH,PATH')]);
    expect(linesOf(root, 'cmd.log').at(-1)).toMatch(
      /npx\.cmd.* \^*"my\^* tools\\main\.js\^*" \^*"a\^*&b\^*""$/,
    );
    expect(linesOf(root, 'taskkill.log')).toEqual([expect.stringMatching(/^\/pid \d+ \/T \/F$/)]);
  });

  test('a missing command is named, though cmd.exe itself starts', () => {
    expect(listAsWindows('npx library', []).output).toMatch(/"npx" was not found.*PATH searched: .*bin/s);
  });
});
