import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { staleBuildWarning } from '../../src/servers/build';
import { listTools } from '../../src/servers/list';
import { serverFromCommandLine } from '../../src/servers/spec';
import { linkModules } from '../support/folders';
import { complaint, detected, names, sdkServer } from './support';

const SERVER = sdkServer();
const pkg = (more = {}) => ({
  name: '@desk/library',
  dependencies: { '@modelcontextprotocol/sdk': '1' },
  ...more,
});
const under = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([file, content]) => [`${folder}/${file}`, content]));
const built = {
  'package.json': pkg({ bin: './dist/main.js', scripts: { build: 'tsc' } }),
  'src/main.ts': SERVER,
};
const vsCode = (servers: object) => ({ '.vscode/mcp.json': { servers } });

const FAST = 'from fastmcp import FastMCP\napp = FastMCP("library")\n';
const pyproject = (more = '') => `[project]\nname = "library"\ndependencies = ["mcp[cli]>=1.2"]\n${more}`;
const scripted = {
  'pyproject.toml': pyproject('[project.scripts]\n"desk.library" = "library.server:main"'),
  'src/library/__init__.py': '',
  'src/library/server.py': FAST,
};
const GO_MOD = 'module example.test/library/v2\n\nrequire github.com/modelcontextprotocol/go-sdk v1.0.0\n';
const GO_MAIN = 'package main\n\nfunc main() { mcp.NewServer() }\n';
const POM = `<project><parent><artifactId>boot</artifactId><version>3</version></parent><artifactId>library</artifactId><version>1.0</version>
  <dependencies><dependency><artifactId>spring-ai-starter-mcp-server</artifactId></dependency></dependencies></project>`;
const CSPROJ =
  '<Project><OutputType>Exe</OutputType><PackageReference Include="ModelContextProtocol" /></Project>';

describe.skipIf(process.platform === 'win32')('a manifest gives the command', () => {
  test.each([
    ['node dist/main.js', built],
    ['node --import tsx src/main.ts', { ...built, 'node_modules/tsx/package.json': {} }],
    [
      'node a.js',
      {
        'package.json': pkg({ bin: { setup: 'b.js', 'library-mcp': 'a.js', shelve: 'c.js' } }),
        'a.js': SERVER,
      },
    ],
    [
      'B=*** node a.js --stdio',
      { 'package.json': pkg({ scripts: { start: 'B=north node a.js --stdio' } }), 'a.js': SERVER },
    ],
    [
      'npm run --silent start',
      { 'package.json': pkg({ scripts: { start: 'tsc && node a.js' } }), 'a.ts': SERVER },
    ],
    ['node a.js', { 'package.json': pkg({ main: 'a.js' }), 'a.js': SERVER }],
    [
      'node lib/a.mjs',
      { 'package.json': pkg({ main: 'index.js' }), 'lib/a.mjs': SERVER, 'test/b.mjs': SERVER },
    ],
    ['uv run desk.library', { ...scripted, 'uv.lock': '' }],
    ['poetry run desk.library', { ...scripted, 'poetry.lock': '' }],
    ['PYTHONPATH=src .venv/bin/desk.library', { ...scripted, 'uv.lock': '', '.venv/bin/desk.library': '' }],
    ['PYTHONPATH=src python3 -c "import library.server as m; m.main()"', scripted],
    [
      'PYTHONPATH=src python3 -c "import library.server as m; m.app.run()"',
      { ...scripted, 'pyproject.toml': pyproject() },
    ],
    [
      'venv/bin/python desk.py',
      { 'requirements.txt': 'httpx\r\nfastmcp\r\n', 'desk.py': `${FAST}app.run()`, 'venv/bin/python': '' },
    ],
    ['python3 desk.py', { 'desk.py': `${FAST}app.run()`, 'other.py': 'print(1)' }],
    [
      'python3 a/desk.py',
      { 'fastmcp.json': { source: { path: 'a/desk.py' } }, 'a/desk.py': `${FAST}app.run()` },
    ],
    ['go run .', { 'go.mod': GO_MOD, 'main.go': GO_MAIN }],
    [
      'go run ./cmd/library-mcp stdio',
      {
        'go.mod': GO_MOD,
        'cmd/shelve/main.go': GO_MAIN,
        'cmd/library-mcp/main.go': `${GO_MAIN}var c = C{Use: "stdio"}`,
      },
    ],
    [
      'cargo run --quiet --bin library',
      {
        'Cargo.toml': '[package]\nname = "library"\n[dependencies]\nrmcp = "1"',
        'src/main.rs': 'impl ServerHandler for Library {}',
        'src/bin/migrate.rs': '',
      },
    ],
    [
      'dotnet run --project Library.csproj',
      { 'Library.csproj': CSPROJ, 'Program.cs': '.WithStdioServerTransport()' },
    ],
    ['java -jar target/library-1.0.jar', { 'pom.xml': POM }],
    [
      'java -jar build/libs/a-all.jar',
      {
        'build.gradle.kts': 'implementation(libs.mcp)',
        'gradle/libs.versions.toml': 'mcp = "io.modelcontextprotocol.sdk:mcp"',
        'build/libs/a.jar': '',
        'build/libs/a-all.jar': '',
        'build/libs/a-sources.jar': '',
      },
    ],
  ])('%s (%#)', (display, files) => {
    const { displays, sure, problems, servers } = detected(under('apps/library', files), 'apps/library');
    expect({ displays, sure, problems }).toEqual({ displays: [display], sure: true, problems: [] });
    expect(servers[0]).toMatchObject({ folder: 'apps/library', runsWorkingCopy: true });
  });
});

test('a package is detected on its line, and listed', async () => {
  const { servers, root } = detected({
    'package.json': pkg({ bin: { library: 'main.mjs' } }),
    'main.mjs': SERVER,
  });
  linkModules(root);
  expect(servers).toMatchObject([
    { label: 'library', origin: { file: 'package.json', start: { line: 7, column: 5 } } },
  ]);
  expect(names(await listTools(servers[0].resolve()))).toEqual(['list_overdue']);
});

test('files that only share a name, and projects without an SDK, give nothing', () => {
  const files = {
    'package.json': { bin: 'a.js', keywords: ['fastmcp'] },
    'manifest.json': { manifest_version: 3 },
    'server.json': '{ not ours',
    'go.mod': GO_MOD.replace('v1.0.0', 'v1.0.0 // indirect'),
    'main.go': GO_MAIN,
    'pyproject.toml': '[project]\ndependencies = ["mcpx"]\n[project.scripts]\na = "a:main"',
    'test/fixtures/.mcp.json': '{ broken on purpose',
  };
  expect(detected(files)).toMatchObject({ servers: [], sure: false, problems: [] });
});

test('server.json lends the working copy its arguments and variables', () => {
  const item = {
    registryType: 'npm',
    identifier: 'library',
    version: '${VERSION}',
    runtimeArguments: [
      { type: 'named', name: '-p', value: '3' },
      { type: 'positional', value: 'serve' },
    ],
    packageArguments: [
      { type: 'named', name: '--branch', isRequired: true },
      { type: 'named', name: '--port', default: '80' },
    ],
    environmentVariables: [
      { name: 'DESK_KEY', isRequired: true, isSecret: true },
      { name: 'DESK_URL', isRequired: true },
      { name: 'LOG' },
    ],
  };
  const registry = {
    'server.json': { $schema: 'https://static.modelcontextprotocol.io/server.schema.json', packages: [item] },
  };
  const { servers, sure } = detected({ ...built, 'dist/main.js': '', ...registry });
  expect([sure, ...servers.map(({ runsWorkingCopy }) => runsWorkingCopy)]).toEqual([true, true, false]);
  expect(servers.map((server) => server.resolve({ branch: 'north' }))).toMatchObject([
    {
      args: ['dist/main.js', 'serve', '--branch', 'north'],
      env: { DESK_KEY: 'not-a-real-key', DESK_URL: '' },
    },
    { command: 'npx', args: ['--yes', 'library', 'serve', '--branch', 'north'] },
  ]);
  expect(detected(registry).sure).toBe(false);
});

test("a bundle's manifest comes before the package's", () => {
  const mcp_config = {
    command: 'node',
    args: ['${__dirname}/dist/main.js', '${user_config.floor}'],
    env: { K: '${user_config.key}' },
  };
  const user_config = { floor: { default: 2 }, key: { title: 'Desk key', sensitive: true, required: true } };
  const manifest = { name: 'library', server: { entry_point: 'dist/main.js', mcp_config }, user_config };
  const { servers, sure, root } = detected({ ...built, 'dist/main.js': '', 'manifest.json': manifest });
  expect(sure).toBe(true);
  expect(servers[0].inputs[1]).toMatchObject({ id: 'key', description: 'Desk key', password: true });
  expect(servers[0].resolve({ key: 'k' })).toMatchObject({
    args: [`${root}/dist/main.js`, '2'],
    env: { K: 'k' },
  });
});

describe('the choice among servers', () => {
  const published = { command: 'npx', args: ['-y', 'library@latest', '${workspaceFolder}'] };
  const local = (...args: string[]) => ({ command: 'node', args });
  const monorepo = { ...under('apps/books', built), ...under('apps/films', built) };
  const choice = (files: object, near = '') => {
    const { servers, sure } = detected(files, near);
    return [sure ? 'sure' : 'unsure', ...servers.map(({ origin }) => origin.file)];
  };

  test('the working copy beats the published one', () => {
    expect(choice({ ...built, ...vsCode({ published }) })).toEqual([
      'sure',
      'package.json',
      '.vscode/mcp.json',
    ]);
  });

  test('a config that runs the working copy beats the manifest', () => {
    const config = vsCode({ library: local('dist/main.js', '--all') });
    expect(choice({ ...built, ...config })).toEqual(['sure', '.vscode/mcp.json', 'package.json']);
  });

  test('one server written down three times is one', () => {
    const config = {
      ...vsCode({ a: local('${workspaceFolder}/dist/main.js') }),
      '.mcp.json': { b: local('./dist/main.js') },
    };
    expect(choice({ ...built, ...config })).toEqual(['sure', '.vscode/mcp.json']);
  });

  test('two ways to run it need a pick', () => {
    expect(choice({ 'a.js': '', ...vsCode({ a: local('a.js'), b: local('a.js', '--read-only') }) })[0]).toBe(
      'unsure',
    );
  });

  test.each([
    ['apps/films/evals', ['sure', 'apps/films/package.json', 'apps/books/package.json']],
    ['apps/books', ['sure', 'apps/books/package.json', 'apps/films/package.json']],
    ['', ['unsure', 'apps/books/package.json', 'apps/films/package.json']],
  ])('in a monorepo, a suite in "%s" gets the nearest', (near, expected) => {
    expect(choice(monorepo, near)).toEqual(expected);
  });

  test("a root config for a neighbour does not take a package's suite", () => {
    const config = vsCode({ books: local('apps/books/dist/main.js') });
    expect(choice({ ...monorepo, ...config }, 'apps/films')).toEqual([
      'sure',
      'apps/films/package.json',
      '.vscode/mcp.json',
    ]);
  });

  test('a published server beside the suite puts a distant working copy in doubt', () => {
    expect(choice({ ...monorepo, ...under('evals', vsCode({ published })) }, 'evals')[0]).toBe('unsure');
    expect(choice({ ...built, ...under('evals', vsCode({ published })) }, 'evals')[0]).toBe('unsure');
    expect(choice({ ...under('apps/books', built), ...vsCode({ published }) })[0]).toBe('sure');
  });

  test('a binary that only a packed extension has gives way to the manifest', () => {
    const extension = { mcpServers: { library: { command: '${extensionPath}${/}library' } } };
    const files = { 'go.mod': GO_MOD, 'main.go': GO_MAIN, 'gemini-extension.json': extension };
    expect(choice(files)).toEqual(['sure', 'go.mod', 'gemini-extension.json']);
  });

  test('a package that only uses the SDK as a client is never taken unasked', () => {
    const client = {
      'package.json': pkg({ bin: 'a.js' }),
      'a.js': `import '@modelcontextprotocol/sdk/client/index.js';`,
    };
    expect(choice(client)).toEqual(['unsure', 'package.json']);
    expect(choice({ ...client, ...under('examples/books', built) })).toEqual([
      'sure',
      'examples/books/package.json',
      'package.json',
    ]);
  });
});

describe('a build', () => {
  test('that is missing is named, with the command that makes it', async () => {
    const [server] = detected({ ...under('apps/books', built), 'pnpm-lock.yaml': '' }).servers;
    expect(await complaint(() => server.resolve())).toBe(
      'apps/books/package.json:6:3: apps/books/dist/main.js does not exist, so the server is not built yet. Run `pnpm run build` in apps/books first.',
    );
  });

  test('is not sought for paths that belong to a container or to the server', () => {
    const servers = {
      boxed: { command: 'docker', args: ['run', 'library', 'node', 'dist/main.js'] },
      published: { command: 'npx', args: ['library', '--out', 'logs/run.js'] },
    };
    const found = detected(vsCode(servers)).servers;
    expect(found.map((server) => [server.runsWorkingCopy, server.resolve().command])).toEqual([
      [false, 'docker'],
      [false, 'npx'],
    ]);
  });

  test('is stale once a source is newer than all of it', () => {
    const { workspace, root } = detected({
      ...built,
      'dist/main.js': '',
      'dist/tools/a.js': '',
      'src/a.test.ts': '',
    });
    const touch = (file: string, time: number) => fs.utimesSync(workspace.absolute(file), time, time);
    const warning = () => staleBuildWarning(serverFromCommandLine('node dist/main.js', root), workspace);
    for (const file of ['dist/main.js', 'dist/tools/a.js', 'dist/tools']) touch(file, 1000);
    touch('src/main.ts', 2000);
    expect(warning()).toBe(
      'src/main.ts has changed since dist/main.js was built. Run `npm run build` to serve it.',
    );
    touch('dist/tools/a.js', 3000);
    expect(warning()).toBeUndefined();
  });
});

test.each([
  ['spring.ai.mcp.server.stdio=true', true],
  ['# spring.ai.mcp.server.stdio=true', false],
])('a Spring web server with "%s" is taken for a stdio server: %s', (setting, sure) => {
  const files = {
    'pom.xml': '<dependencies><artifactId>spring-ai-starter-mcp-server-webflux</artifactId></dependencies>',
    'src/main/resources/application.properties': setting,
  };
  expect(detected(files, '').sure).toBe(sure);
});
