import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { inProcess } from '../peers/support';
import { folderWith } from '../support/folders';

test('--at routes the descriptions of a revision, without the intents of newer tools', async () => {
  const water = { name: 'water_bed', description: 'Start the sprinklers.' };
  const root = folderWith({
    'menu.json': JSON.stringify([water, { name: 'bed_log', description: 'Records.' }]),
    'intents.yaml': `snapshot: menu.json
intents:
  - { id: old, query: past runs of the sprinklers, expect: bed_log }
  - { id: new, query: buy seeds, expect: order_seeds }`,
  });
  const identity = '-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  execSync(`git init -q && git add . && git ${identity} commit -qm Start`, { cwd: root, stdio: 'pipe' });
  const today = [
    water,
    { name: 'bed_log', description: 'Past runs of the sprinklers.' },
    { name: 'order_seeds', description: 'Buy seeds.' },
  ];
  fs.writeFileSync(`${root}/menu.json`, JSON.stringify(today));

  expect((await inProcess(root, ['--model', 'lexical'])).code).toBe(0);
  const { code, json } = await inProcess(root, ['--model', 'lexical', '--at', 'HEAD', '--json']);
  expect([code, json.results, json.notes, json.revisionGaps]).toMatchObject([
    1,
    [{ id: 'old', pick: 'water_bed' }],
    ['Left out 1 intent for tools that HEAD lacks.'],
    { unread: [], leftOut: 1 },
  ]);

  const save = ['--model', 'lexical', '--save-baseline', `${root}/base.json`, '--json'];
  await inProcess(root, save);
  const saved = fs.readFileSync(`${root}/base.json`, 'utf8');
  expect((await inProcess(root, [...save, '--at', 'HEAD'])).json.gates[0].message).toContain(
    'holds 1 intent that this run skipped: new.',
  );
  expect(fs.readFileSync(`${root}/base.json`, 'utf8')).toBe(saved);
  await expect(inProcess(root, ['--model', 'lexical', '--at', 'nowhere'])).rejects.toThrow(
    'cannot be read as a git revision',
  );
});
