import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinCommandLine, splitCommandLine } from '../../src/servers/commandLine';
import {
  scopeOf,
  serverFromCommandLine,
  serverFromUrl,
  serverIdentity,
  withVariables,
} from '../../src/servers/spec';
import { complaint, workspaceWith } from './support';

describe('a command line', () => {
  test.each([
    [
      'win32',
      String.raw`node "my tools\main.js" --branch "north side"`,
      ['node', 'my tools\\main.js', '--branch', 'north side'],
    ],
    [
      'win32',
      String.raw`node C:\O'Neil\main.js "D:\books\" \\nas\share`,
      ['node', "C:\\O'Neil\\main.js", 'D:\\books\\', '\\\\nas\\share'],
    ],
    ['win32', `node 'my tools/main.js'`, ['node', 'my tools/main.js']],
    [
      'linux',
      String.raw`node "my tools\main.js" a\ b "say \"hi\""`,
      ['node', 'my tools\\main.js', 'a b', 'say "hi"'],
    ],
    ['linux', `  node\t--name='a b' "" $HOME *.js "&&" `, ['node', '--name=a b', '', '$HOME', '*.js', '&&']],
  ] as const)('on %s splits %s', (platform, line, words) => {
    expect(splitCommandLine(line, platform)).toEqual(words);
  });

  test('is shown in a form that splits into the same words', () => {
    const word = fc.string({ unit: fc.constantFrom(...`ab "'$=é`) });
    const roundTrip = (words: string[]) =>
      void expect(splitCommandLine(joinCommandLine(words), 'linux')).toEqual(words);
    fc.assert(fc.property(fc.array(word), roundTrip), { seed: 1 });
  });

  test.each([
    [' ', 'is empty'],
    ['node "main.js', 'no closing one'],
    ['npm run build && node main.js', '"&&", which needs a shell'],
    ['node main.js 2>log', '"2>log", which needs a shell'],
  ])('%j is refused', async (line, cause) => {
    expect(await complaint(() => serverFromCommandLine(line, '.'))).toContain(cause);
  });

  test('takes variables before the command only', () => {
    expect(serverFromCommandLine('BRANCH="north side" node main.js FLOOR=2', 'app')).toMatchObject({
      env: { BRANCH: 'north side' },
      command: 'node',
      args: ['main.js', 'FLOOR=2'],
      cwd: path.resolve('app'),
    });
  });

  test('cannot pass on a variable that is not set', async () => {
    const spec = serverFromCommandLine('node main.js', '.');
    expect(await complaint(() => withVariables(spec, ['NO_SUCH_SHELF']))).toContain(
      'NO_SUCH_SHELF is not set',
    );
  });
});

test.each([
  ['node "my tools/main.js" --branch north', 'node "my tools/main.js" --branch north'],
  ['DB=s3 node a.js --token s3 --api-key=s4', 'DB=*** node a.js --token *** --api-key=***'],
  ['serve postgres://desk:s3@db/books', 'serve postgres://desk:***@db/books'],
  ['bridge --header "Authorization: Bearer s3"', 'bridge --header "Authorization: ***"'],
  ['node --no-auth dist/auth.js --keyboard on', 'node --no-auth dist/auth.js --keyboard on'],
])('%s is displayed without its secrets', (line, display) => {
  expect(serverFromCommandLine(line, '.').display).toBe(display);
});

test('a URL is displayed without its secrets', () => {
  expect(serverFromUrl('https://example.test/mcp?token=s3&branch=north', { 'X-Key': 's4' }).display).toBe(
    'https://example.test/mcp?token=***&branch=north (X-Key: ***)',
  );
});

test('the identity changes with all that decides what runs, and with nothing else', () => {
  const spec = serverFromCommandLine('A=1 B=2 node a b', '/app');
  const url = 'https://example.test/mcp';
  const changes = [{}, { command: 'bun' }, { args: ['a b'] }, { cwd: '/other' }, { env: { A: '1', B: '3' } }];
  const specs = [
    ...changes.map((change) => ({ ...spec, ...change })),
    serverFromUrl(url),
    serverFromUrl(url, { A: '1' }),
  ];
  expect(new Set(specs.map(serverIdentity)).size).toBe(specs.length);
  expect(serverIdentity(serverFromCommandLine('B=2 A=1  node "a" b', '/app'))).toBe(serverIdentity(spec));
});

test.each([
  ['node apps/books/dist/main.js data', '', 'apps/books', ['apps/books/dist/main.js']],
  ['node dist/main.js', 'apps/books', 'apps/books', ['apps/books/dist/main.js']],
  ['node apps/books/build/unbuilt.js', '', 'apps/books', []],
  ['npm --prefix apps/books start', '', 'apps/books', []],
  ['node scripts/loose.js', '', '', ['scripts/loose.js']],
  ['node node_modules/published/main.js ../outside.js', '', '', []],
  ['uv --directory=py run python -m shelf', '', 'py', ['py/src/shelf/__main__.py']],
  ['py/.venv/bin/shelf', '', 'py', []],
  ['go run ./go/cmd/shelf', '', 'go', []],
])('the scope of `%s` from "%s" is "%s"', (line, cwd, folder, entryFiles) => {
  const files = `package.json apps/books/package.json apps/books/dist/package.json apps/books/dist/main.js data/a.txt
    scripts/loose.js node_modules/published/main.js py/pyproject.toml py/src/shelf/__main__.py py/.venv/bin/shelf
    go/go.mod go/cmd/shelf/main.go`;
  const workspace = workspaceWith(Object.fromEntries(files.split(/\s+/).map((file) => [file, ''])));
  expect(scopeOf(serverFromCommandLine(line, workspace.absolute(cwd)), workspace)).toEqual({
    folder,
    entryFiles,
  });
});
