import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { stage, standalone } from '../../scripts/pages.mjs';
import { folderWith, repository } from '../support/folders';
import { released, run } from './support';

const BINARY = `routelens-${process.platform === 'darwin' ? 'macos' : 'linux'}-${process.arch}`;
const PROGRAM = '#!/bin/sh\necho 1.2.3\n';

describe.skipIf(process.platform === 'win32')('a release', () => {
  async function install(spoil: (folder: string) => void, program = PROGRAM) {
    const { folder } = await released({ [BINARY]: program });
    spoil(folder);
    const home = folderWith({ 'my bin/routelens': 'old', 'tmp/.keep': '' });
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: `${home}/tmp`,
      ROUTELENS_INSTALL_DIR: `${home}/my bin`,
    };
    const result = await run('sh', [`${folder}/install.sh`], { env });
    expect(fs.readdirSync(home, { recursive: true }).sort()).toEqual([
      'my bin',
      'my bin/routelens',
      'tmp',
      'tmp/.keep',
    ]);
    return { ...result, installed: fs.readFileSync(`${home}/my bin/routelens`, 'utf8') };
  }

  test('is installed by its install.sh', async () => {
    expect(await install(() => undefined)).toMatchObject({
      code: 0,
      installed: PROGRAM,
      stdout: expect.stringContaining('Installed routelens 1.2.3'),
    });
  });

  test.each([
    [/checksum of .* is wrong/, (folder: string) => fs.appendFileSync(`${folder}/${BINARY}`, '#'), PROGRAM],
    [/no checksum/, (folder: string) => fs.writeFileSync(`${folder}/SHA256SUMS`, ''), PROGRAM],
    [/could not be downloaded/, (folder: string) => fs.rmSync(`${folder}/${BINARY}`), PROGRAM],
    [/does not run on this system/, () => undefined, '#!/bin/sh\nexit 127'],
  ])('is not installed where %s, and the old one stays', async (message, spoil, program) => {
    expect(await install(spoil, program)).toMatchObject({
      code: 1,
      installed: 'old',
      stderr: expect.stringMatching(message),
    });
  });

  test('leaves no new folder behind where it does not run', async () => {
    const [{ folder }, home] = [await released({ [BINARY]: '#!/bin/sh\nexit 127' }), folderWith()];
    const env = { PATH: process.env.PATH, HOME: home, ROUTELENS_INSTALL_DIR: `${home}/bin` };
    expect([(await run('sh', [`${folder}/install.sh`], { env })).code, fs.readdirSync(home)]).toEqual([
      1,
      [],
    ]);
  });

  test('is not made under the tag of another version', async () => {
    const { release } = await released({});
    expect(await release('v1.2.4')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('wants v1.2.3'),
    });
  });

  const archiveIn = (folder: string) =>
    path.join(
      folder,
      fs.readdirSync(folder).find((name) => name.endsWith('.tar.gz'))!,
    );

  test.each([
    ['its checksum holds', () => undefined, 'released', /Using the build/],
    [
      'the source differs',
      ({ checkout }) => fs.writeFileSync(`${checkout}/src/a.ts`, 'newer'),
      'built here',
      /no build of this source/,
    ],
    [
      'its checksum is wrong',
      ({ folder }) => fs.appendFileSync(archiveIn(folder), '\0'),
      'built here',
      /::warning.*checksum/,
    ],
    [
      'it is gone',
      ({ folder }) => fs.rmSync(`${folder}/SHA256SUMS`),
      'built here',
      /could not be downloaded/,
    ],
  ])('gives the Action its build only where all is well: %s', async (_, spoil, action, message) => {
    const made = await released({});
    spoil(made);
    fs.rmSync(`${made.checkout}/dist`, { recursive: true });
    const job = folderWith({ 'bin/npm': '#!/bin/sh\nmkdir dist' });
    fs.chmodSync(`${job}/bin/npm`, 0o755);
    const env = { PATH: `${job}/bin:${process.env.PATH}`, ROUTELENS_BUILD: `${job}/build` };
    const { code, stdout } = await run(
      process.execPath,
      [`${made.checkout}/scripts/buildAction.mjs`, 'build'],
      { env },
    );
    expect([code, fs.readFileSync(`${job}/build/action.js`, 'utf8'), stdout]).toEqual([
      0,
      action,
      expect.stringMatching(message),
    ]);
  });
});

test.each(['docs/extension.md', 'CHANGELOG.md'])(
  '%s has no link or picture that is dead in the editor',
  (file) => {
    const text = fs.readFileSync(path.join(repository, file), 'utf8');
    const targetsWith = (address?: string) =>
      [
        ...standalone(file, text, { repository: address, tag: 'v1' }).matchAll(
          /(?:\]\(|(?:src|href)=")([^)"#]*)/g,
        ),
      ].map(([, target]) => target);
    expect(targetsWith(undefined)).toEqual([]);
    const files = targetsWith('https://example.org/r').map(
      (target) => /^https:\/\/example.org\/r\/(?:raw|blob)\/v1\/(.*)/.exec(target)![1],
    );
    expect(files.length).toBeGreaterThan(0);
    expect(files.filter((one) => !fs.existsSync(path.join(repository, one)))).toEqual([]);
  },
);

test.each([undefined, 'https://example.org/r'])(
  'the manual that ships has no dead link, with the repository %s',
  (address) => {
    const docs = fs.readdirSync(path.join(repository, 'docs'), { recursive: true, encoding: 'utf8' });
    const files = docs
      .filter((file) => file.includes('.'))
      .map((file) => `docs/${file.replaceAll('\\', '/')}`);
    const folder = folderWith({});
    stage(repository, files, folder, { repository: address, tag: 'v1' });
    const targets = files
      .filter((file) => file.endsWith('.md'))
      .flatMap((file) => [
        ...fs
          .readFileSync(path.join(folder, file), 'utf8')
          .matchAll(/(?:\]\(|^\[[^\]]+\]: |(?:src|href|srcset)=")([^)"#\s]+)/gm),
      ])
      .map(([, target]) => target);
    const local = targets.filter((target) => !/^[a-z]+:/.test(target));
    expect(local).toContain('router.md');
    expect(local.filter((target) => !fs.existsSync(path.join(folder, 'docs', target)))).toEqual([]);
    expect(targets.includes('https://example.org/r/blob/v1/bench/README.md')).toBe(address !== undefined);
  },
);

test.each([
  'team/routelens',
  'github:team/routelens',
  'git@github.com:team/routelens.git',
  'git+ssh://git@github.com/team/routelens.git',
  'git+https://github.com/team/routelens.git',
])('the repository may be written %s', async (address) => {
  const checkout = folderWith({
    'package.json': JSON.stringify({ version: '1.2.3', repository: address }),
    'scripts/address.mjs': fs.readFileSync(path.join(repository, 'scripts/address.mjs'), 'utf8'),
  });
  const script = "import('./scripts/address.mjs').then(({ downloads }) => console.log(downloads))";
  const { stdout } = await run(process.execPath, ['-e', script], { cwd: checkout });
  expect(stdout).toBe('https://github.com/team/routelens/releases/download/v1.2.3\n');
});
