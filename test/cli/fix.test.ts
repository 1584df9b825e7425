import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliJson } from '../support/cli';
import { folderWith, linkModules } from '../support/folders';
import { garden, gardenServer } from '../support/garden';

const windowsServer = `\uFEFF${gardenServer.replaceAll('\n', '\r\n')}`;
const windowsGarden = () => linkModules(folderWith({ ...garden, 'server.mjs': windowsServer }));
const serverIn = (root: string) => fs.readFileSync(path.join(root, 'server.mjs'), 'utf8');

test('--write leaves a server that starts, and a new scan confirms every claim', async () => {
  const root = windowsGarden();
  const { code, json } = await cliJson(root, ['fix', '--write']);
  expect(code).toBe(0);
  expect(json).toMatchObject({
    model: 'builtin',
    rewrites: [{ verdict: 'passes', fixed: ['harvest'], broke: [], written: true }],
  });
  expect(serverIn(root)).toMatch(/^\uFEFF[^]*'Show a bed\\'s records\. [^\n]*'/);
  expect(serverIn(root)).not.toMatch(/[^\r]\n/);

  const after = await cliJson(root, ['scan']);
  expect([after.code, after.json.diagnostics]).toEqual([0, []]);
  for (const edit of json.rewrites[0].edits) {
    expect(after.json.tools.find(({ name }) => name === edit.tool).description).toBe(edit.after);
  }
});

test('--patch changes nothing, and git applies it to the same effect as --write', async () => {
  const [patched, written] = [windowsGarden(), windowsGarden()];
  await cli(patched, ['fix', '--model', 'lexical', '--patch', 'fix.diff']);
  expect(serverIn(patched)).toBe(windowsServer);
  execFileSync('git', ['apply', '--whitespace=nowarn', 'fix.diff'], { cwd: patched });
  await cli(written, ['fix', '--model', 'lexical', '--write']);
  expect(serverIn(written)).not.toBe(windowsServer);
  expect(serverIn(patched)).toBe(serverIn(written));
});

test('a rewrite that would break another intent is not written', async () => {
  const twins =
    '- { id: a, query: start the sprinklers in the garden greenhouse, expect: water_bed }\n- { id: b, query: start the sprinklers in the garden greenhouse, expect: bed_log }';
  const root = linkModules(folderWith({ ...garden, 'intents.yaml': twins }));
  const { code, json } = await cliJson(root, ['fix', '--model', 'lexical', '--static', '--write']);
  expect(code).toBe(0);
  expect(json.rewrites.map(({ verdict }) => verdict)).toEqual([
    expect.stringMatching(/rejected|inconclusive/),
  ]);
  expect(serverIn(root)).toBe(gardenServer);
});

test('where the source is elsewhere, the text is offered and nothing is claimed as written', async () => {
  const server = path.join(linkModules(folderWith(garden)), 'server.mjs');
  const root = folderWith({ 'intents.yaml': garden['intents.yaml'] });
  const { json } = await cliJson(root, [
    'fix',
    '--model',
    'lexical',
    '--server',
    `node "${server}"`,
    '--write',
  ]);
  expect(json.rewrites).toMatchObject([
    { verdict: 'passes', written: false, obstacle: expect.stringMatching(/by hand/) },
  ]);
  expect(json.after.passed).toBe(json.before.passed);
  expect(fs.readFileSync(server, 'utf8')).toBe(gardenServer);
});
