// What has been released keeps working. The two JSON files beside this one only ever grow.
import { expect, test } from 'vitest';
import { readDismissals } from '../../src/engine/project/dismissals';
import { Project } from '../../src/engine/project/project';
import { cliJson } from '../support/cli';
import { assetsFolder, folderWith } from '../support/folders';
import released from './names.json';
import { publicNames } from './publicNames';
import stored from './stored.json';

test('no released command, flag, code, setting or input is gone', () => {
  const now = publicNames();
  const gone = Object.entries(released).flatMap(([place, names]) =>
    now[place]
      ? names
          .split(' ')
          .filter((name) => name && !now[place].includes(name))
          .map((name) => `${place}: ${name}`)
      : place,
  );
  expect(gone).toEqual([]);
});

test('the files of format version 1 open whole, and their cached answers are still found', async () => {
  const root = folderWith(stored.files);
  const offline = [
    '--snapshot',
    'tools.json',
    '--model',
    'compatible/garden',
    '--base-url',
    stored.baseUrl,
    '--samples',
    '2',
    '--no-diagnose',
    '--offline',
  ];
  const saved = JSON.parse(stored.files['report.json']);

  const scan = await cliJson(root, ['scan', ...offline, '--baseline', 'routelens.baseline.json']);
  expect(scan.code).toBe(0);
  expect(scan.json).toMatchObject({
    summary: saved.summary,
    results: saved.results,
    baseline: { drifts: [] },
  });
  expect((await cliJson(root, ['report', 'report.json'])).json).toMatchObject(saved);

  const generated = '.routelens/generated.intents.yaml';
  const fuzz = await cliJson(root, ['scan', generated, ...offline]);
  expect(fuzz.json.summary).toMatchObject({
    intents: stored.files[generated].match(/query:/g).length,
    errors: 0,
  });
  expect(readDismissals(new Project(root, assetsFolder), 'intents.yaml')).toMatchObject([
    { expected: 'bed_log', picked: 'water_bed' },
  ]);
});

test('so do files with steps, recorded picks and conflicts', async () => {
  const { files, baseUrl } = stored.withSteps;
  const root = folderWith(files);
  const model = ['--model', 'compatible/garden', '--base-url', baseUrl, '--samples', '2', '--no-diagnose'];
  const { summary, results } = JSON.parse(files['report.json']);
  const scan = await cliJson(root, ['scan', ...model, '--offline', '--baseline', 'routelens.baseline.json']);
  expect(scan.json).toMatchObject({ summary, results, baseline: { drifts: [] } });
  for (const file of ['report.json', 'predicted.json'])
    expect((await cliJson(root, ['report', file])).json).toMatchObject(JSON.parse(files[file]));
});
