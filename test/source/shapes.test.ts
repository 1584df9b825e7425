import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Workspace } from '../../src/files/workspace';
import { Sources } from '../../src/source/sources';
import { cli } from '../support/cli';
import { assetsFolder, folderWith } from '../support/folders';
import { menuOf, project } from './project';

const WATER = 'Water a bed until its soil is dark.';
const WEED = 'Pull the weeds from a bed.';
const BOTH = { water: WATER, weed: WEED };

type Files = Record<string, string>;

async function read(files: Files, folder = '') {
  const opened = project(files, { folder });
  const tools = await opened.declared();
  const doubts = await opened.sources.doubts({ folder, entryFiles: [] });
  const texts = Object.fromEntries(tools.map(({ name, description }) => [name, description]));
  return { ...opened, tools, texts, doubts: doubts.map(({ message }) => message) };
}

/** Each tool is on the menu once, with no doubt, and can be edited where its own words stand. */
async function expectMenu(files: Files, menu: Record<string, string>, folder = '') {
  const { texts, doubts, tools, locate, underlined } = await read(files, folder);
  expect([texts, doubts]).toEqual([menu, []]);
  for (const listed of [tools, menuOf(menu)]) {
    const sites = await locate(listed);
    for (const [name, text] of Object.entries(menu)) {
      const own = [WATER, WEED].find((words) => text.includes(words));
      expect([underlined(sites.get(name)!.location), sites.get(name)!.editable]).toEqual([own, true]);
    }
  }
}

const each = (write: (name: string, text: string) => string) =>
  Object.entries(BOTH)
    .map(([name, text]) => write(name, text))
    .join('\n');
const functions = each((name, text) => `def ${name}(bed: str):\n    """${text}"""\n`);

test.each<[string, Files]>([
  [
    'objects that a helper registers',
    {
      'index.ts': `import { attachTool } from './attach.js';\nimport * as all from './garden.js';
attachTool({ server, spec: all.water });\nattachTool({ server, spec: all.weed });`,
      'attach.ts': `export function attachTool({ server, spec }) {
  const options = { description: spec.description, inputSchema: spec.parameters };
  server.registerTool(spec.name, options, spec.execute);\n}`,
      'garden.ts': each(
        (name, text) => `export const ${name} = { name: '${name}', description: '${text}' };`,
      ),
    },
  ],
  [
    'a helper that takes a title before the text',
    {
      'a.ts': `const tool = (name, title, description, run) => { server.registerTool(name, { title, description }, run); };
${each((name, text) => `tool('${name}', 'Do it', '${text}', run);`)}`,
    },
  ],
  [
    'a loop over lists',
    {
      'a.ts': `const first = [{ key: 'water', text: '${WATER}' }];
for (const { key, text } of [...first, { key: 'weed', text: '${WEED}' }].filter(isOn)) server.tool(key, text, run);`,
    },
  ],
  [
    'the entries of a table, and what a factory makes',
    {
      'a.ts': `const make = (about) => ({ config: { description: about } });
const table = { water: make('${WATER}'), weed: make('${WEED}') };
Object.entries(table).forEach(([name, one]) => server.registerTool(name, one.config, run));`,
    },
  ],
  [
    'classes whose base registers them',
    {
      'base.ts': `export abstract class Action {
  constructor(readonly name: string) {}
  install(server) { const config = { description: this.about, inputSchema: {} }; server.registerTool(this.name, config, run); }\n}`,
      'tools/all.ts': `import { Action } from '../base';\n// Each is registered by its base.
${each((name, text) => `class Do${name} extends Action { about = '${text}'; constructor() { super('${name}'); } }`)}`,
    },
  ],
  [
    "classes of a dependency's base",
    {
      'a.ts': `class Water extends MCPTool<Input> { name = 'water'; description = '${WATER}'; }
class Weed extends BaseTool { constructor() { super({ name: 'weed', description: '${WEED}' }); } }`,
    },
  ],
  [
    'a config beside the name',
    {
      'a.ts': `class Water extends Provided { getName() { return 'water'; } getConfig() { return { description: '${WATER}', inputSchema }; } }
export const tool = { name: 'weed', config: { description: '${WEED}', inputSchema } };`,
    },
  ],
  [
    'texts that are looked up by name',
    {
      'a.ts': `const TEXTS = { water: '${WATER}', weed: '${WEED}' };
for (const name of Object.keys(TEXTS)) server.tool(name, TEXTS[name], run);`,
    },
  ],
  [
    'decorated methods',
    {
      'a.ts': `class Garden {\n${each((name, text) => `@Tool({ name: '${name}', description: '${text}' })\nasync do${name}() {}`)}
@Prompt({ name: 'plan', description: 'Plan a season.' })\nplan() {}\n}`,
    },
  ],
  [
    'tools with an id, which a server takes under keys',
    {
      'a.ts': `const a = createTool({ id: 'water', description: '${WATER}' });
const b = createTool({ id: 'pull', description: '${WEED}', inputSchema: z.object({}) });
new MCPServer({ name: 'garden', tools: { water: a, weed: b } });`,
    },
  ],
  [
    'one file for each tool',
    Object.fromEntries(
      Object.entries(BOTH).map(([name, text]) => [
        `src/tools/${name}.ts`,
        `export const metadata = { name: '${name}', description: '${text}' };\nexport default async function () {}`,
      ]),
    ),
  ],
  [
    'a helper that takes the server first',
    { 'a.ts': each((name, text) => `registerAppTool(server, '${name}', { description: '${text}' }, run);`) },
  ],
  [
    'wrapped functions',
    {
      'a.py': `from jobs import water, weed, timed\nmcp.tool(tags={'a'})(timed(water))\nmcp.add_tool(traced(weed))`,
      'jobs.py': `${functions}\ndef timed(fn):\n    @functools.wraps(fn)\n    def inner(): ...\n    return inner`,
    },
  ],
  [
    'functions in a loop, inside a command',
    {
      'a.py': `${functions}\ndef add(app, one):\n    app.add_tool(one, annotations=None)
@cli.command()\ndef main():\n    for one in [water] + [weed]:\n        add(mcp, one)`,
    },
  ],
  [
    "a decorator of the server's own",
    {
      'a.py': `def expose(name=None):\n    def apply(fn):\n        return mcp.tool(name=name or fn.__name__)(fn)\n    return apply
@expose()\ndef water():\n    """${WATER}"""\n@expose(name="weed")\ndef pull():\n    """${WEED}"""`,
    },
  ],
  [
    'a name that a base class keeps',
    {
      'a.py': `class Job:\n    def __init__(self, name):\n        self.name = name\n${each(
        (name, text) => `class Do${name}(Job):\n    def __init__(self):\n        super().__init__("${name}")
    def spec(self):\n        return Tool(name=self.name, description="${text}", inputSchema={})`,
      )}`,
    },
  ],
  [
    'methods that a base class asks for',
    {
      'a.py': `class Job:\n    def __init__(self):\n        self.name = self.key()\n        self.about = self.text()\n${each(
        (name, text) =>
          `class Do${name}(Job):\n    def key(self):\n        return "${name}"\n    def text(self):\n        return "${text}"`,
      )}\nJOBS = {"a": Dowater(), "b": Doweed()}\ntools = [Tool(name=one.name, description=one.about) for one in JOBS.values()]`,
    },
  ],
  [
    'a table in Go, beside a hook',
    {
      'test_runs.go': `package main
var jobs = []job{{key: "water", about: "${WATER}"}, {key: "weed", about: "${WEED}"}}
func main() {
  hooks.AddBeforeCallTool(func(c context.Context, r *mcp.CallToolRequest) {})
  for _, one := range jobs { s.AddTool(mcp.NewTool(one.key, mcp.WithDescription(one.about)), nil) }\n}`,
    },
  ],
])('%s', (_, files) => expectMenu(files, BOTH));

test('what a helper adds to a name and a text is on the menu, and the edit lands in the words of the tool', async () => {
  const files = {
    'a.ts': `import { tools } from './tools';\nfor (const one of tools) server.tool(\`garden_\${one.name}\`, '[beta] ' + one.description, run);`,
    'tools.ts': `export const tools = [${each((name, text) => `{ name: '${name}', description: '${text}' },`)}];`,
  };
  await expectMenu(files, { garden_water: `[beta] ${WATER}`, garden_weed: `[beta] ${WEED}` });
  const { tools, rewrite, declared } = await read(files);
  expect(await rewrite(tools, '[beta] Soak a bed.')).toBe(files['tools.ts'].replace(WATER, 'Soak a bed.'));
  expect((await declared())[0].description).toBe('[beta] Soak a bed.');
});

test('mounted servers give their prefixes, also to the tools that a function registers on them', async () => {
  const files = {
    'beds.py': `beds = FastMCP('beds')\n@beds.tool\ndef tend():\n    """${WATER}"""`,
    'paths.py': `def fill(app):\n    @app.tool\n    def tend():\n        """${WEED}"""`,
    'main.py': `from beds import beds\nfrom paths import fill\npaths = FastMCP('paths')\nfill(paths)
yard = FastMCP('yard')\nyard.mount('paths', paths)\napp = FastMCP('all')\napp.mount(beds, namespace='beds')
app.mount(yard, prefix='yard')\nweb.mount('/mcp', app.http_app())`,
  };
  const { texts, doubts, tools, site, type, declared } = await read(files);
  expect([texts, doubts]).toEqual([{ beds_tend: WATER, yard_paths_tend: WEED }, []]);
  expect((await site(tools, 'yard_paths_tend')).location.file).toBe('paths.py');
  type('main.py', "namespace='beds'", "namespace='plots'");
  expect((await declared()).map(({ name }) => name)).toEqual(['plots_tend', 'yard_paths_tend']);
});

test.each([
  ['mcp.WithReadOnlyHintAnnotation(true), mcp.WithTitleAnnotation("Look")'],
  ['mcp.WithToolAnnotation(mcp.ToolAnnotation{Title: "Look", ReadOnlyHint: mcp.ToBoolPtr(true)})'],
])("Go's options give annotations: %s", async (options) => {
  const code = `package a\nvar shared = []mcp.ToolOption{mcp.WithDescription("${WATER}"), ${options}}\nvar a = mcp.NewTool("water", shared...)`;
  const { tools } = await read({ 'a.go': code });
  expect(tools).toMatchObject([{ description: WATER }]);
  expect(tools[0].annotations).toEqual({ title: 'Look', readOnlyHint: true });
});

describe('in a monorepo', () => {
  const registering = (name: string, text: string) =>
    `export function ${name}(server) { server.registerTool('${name}', { description: '${text}' }, run); }`;
  const scripts = {
    'package.json': '{ "workspaces": ["packages/*"] }',
    'packages/app/package.json': '{ "name": "app", "dependencies": { "@garden/core": "*" } }',
    'packages/app/src/main.ts':
      "import { water } from '@garden/core';\nimport {\r\n  weed, // the newest\r\n} from '#more/weed';",
    'packages/app/tsconfig.json': '{ "compilerOptions": { "paths": { "#more/*": ["../more/*"] } }, }',
    'packages/core/package.json':
      '{ "name": "@garden/core", "exports": { ".": { "import": "./dist/index.js" } } }',
    'packages/core/src/index.ts': "export * from './water.js';\nexport { prune } from './prune.js';",
    'packages/core/src/water.ts': registering('water', WATER),
    'packages/core/src/prune.ts': registering('prune', 'Cut a hedge back.'),
    'packages/more/weed.ts': registering('weed', WEED),
  };

  test('a server has the tools that it takes from other packages, and no others', () =>
    expectMenu(scripts, BOTH, 'packages/app'));

  test('a library that is taken for the server names the packages that use it', async () => {
    expect((await read(scripts, 'packages/core')).doubts).toEqual([
      expect.stringContaining('library of packages/app'),
    ]);
  });

  test('a package whose source cannot be told from its build is named', async () => {
    const files = { ...scripts, 'packages/app/src/main.ts': "import { all } from '@garden/core/bundled';" };
    expect((await read(files, 'packages/app')).doubts).toEqual([
      expect.stringContaining('followed into @garden/core'),
    ]);
  });

  test('its imports are followed as they are typed', async () => {
    const { type, declared } = await read(scripts, 'packages/app');
    type('packages/app/src/main.ts', '{ water }', '{ prune }');
    expect((await declared()).map(({ name }) => name)).toEqual(['prune', 'weed']);
  });

  test.each<[string, Files]>([
    [
      'Python',
      {
        'app/pyproject.toml': '[project]\nname = "app"\ndependencies = ["garden-core>=1"]',
        'app/main.py': 'from garden_core import jobs',
        'core/pyproject.toml': '[project]\nname = "garden-core"',
        'core/src/garden_core/__init__.py': '',
        'core/src/garden_core/jobs.py': functions.replaceAll('def ', '@mcp.tool()\ndef '),
      },
    ],
    [
      'Go',
      {
        'app/go.mod': 'module example.com/app',
        'app/main.go': 'package main\nimport "example.com/garden/jobs"',
        'core/go.mod': 'module example.com/garden',
        'core/jobs/all.go': `package jobs\n${each((name, text) => `var ${name} = mcp.Tool{Name: "${name}", Description: "${text}"}`)}`,
      },
    ],
  ])('so in %s', (_, files) => expectMenu(files, BOTH, 'app'));

  test('packages beside the root are read, and not edited', async () => {
    const root = path.join(folderWith(scripts), 'packages/app');
    const sources = new Sources(new Workspace(root), assetsFolder);
    const scope = { folder: '', entryFiles: [] };
    const sites = await sources.locate(await sources.declaredTools(scope), scope);
    expect([...sites].map(([name, { location, editable }]) => [name, location.file, editable])).toEqual([
      ['water', '../core/src/water.ts', false],
      ['weed', '../more/weed.ts', false],
    ]);
  });
});

describe('beside a tool', () => {
  const water = { 'src/water.ts': `server.tool('water', '${WATER}', run);` };

  test.each<[string, Files]>([
    ['an example', { 'examples/agent/tools/ask.py': '@tool\ndef ask():\n    """Ask it."""' }],
    [
      'a log line',
      { 'a.ts': "logTool('weed', 'was called just now');\ndisableTool('weed', 'not on this plan');" },
    ],
    [
      'a prompt, a command and a group of tools',
      {
        'src/tools/more.ts': `const prompts = [{ name: 'plan', description: 'Plan it.', schema, handler }];
const serve = defineCommand({ name: 'serve', description: 'Serve it.', args, run });
function describeTool() { params.push({ name: 'confirm', required: false, description: 'Say yes.', schema }); }
export const group = { name: 'beds', description: 'Tools for beds.' };`,
      },
    ],
  ])('%s is none', async (_, files) => {
    expect((await read({ ...water, ...files })).texts).toEqual({ water: WATER });
  });

  test.each<[string, Files, RegExp]>([
    [
      'a list out of sight',
      { 'a.ts': 'for (const one of await load()) server.tool(one.name, one.about, run);' },
      /computed name/,
    ],
    ['a wrapper that hides its function', { 'a.py': 'mcp.tool()(backend.weed)' }, /computed name/],
    ['a mounted dependency', { 'a.py': 'app.mount(remote, namespace="far")' }, /mounted here/],
  ])('%s is told of, with an offer to scan', async (_, files, message) => {
    const { texts, doubts } = await read({ ...water, ...files });
    expect([texts, doubts]).toEqual([{ water: WATER }, [expect.stringMatching(message)]]);
    expect(doubts[0]).toContain('scan');
  });

  test('code that calls itself ends', async () => {
    const code = `const a = b.c(), b = a.d();\nclass A extends B {}\nclass B extends A {}
function add(one) { add(one.next); server.tool(one.name, one.about, run); }\nconst make = (x) => make([x, x]);
add(make(a));\nconst all = [...all];\nall.forEach(add);`;
    expect((await read({ ...water, 'a.ts': code })).texts).toEqual({ water: WATER });
  });
});

test('a file of tools that nothing imports is left out, and told of, unless files are loaded by their paths', async () => {
  const names = ['a', 'b', 'c', 'old'];
  const files = Object.fromEntries(
    names.map((name) => [
      `tools/${name}.ts`,
      `export default defineTool({ name: '${name}', description: 'Do it.' });`,
    ]),
  );
  const index =
    "import a from './tools/a';\nimport b from './tools/b';\nimport c from './tools/c';\nregister(a, b, c);";
  const { texts, doubts, set, declared } = await read({ ...files, 'index.ts': index });
  expect([Object.keys(texts), doubts]).toEqual([['a', 'b', 'c'], [expect.stringContaining('tools/old.ts')]]);
  set('index.ts', `${index}\nawait import(extra);`);
  expect(await declared()).toHaveLength(4);
});

test('of the calls of a helper, the one that cannot be followed is told of', async () => {
  const code = `const add = (server, one) => server.tool(one.name, one.about, run);
add(server, { name: 'water', about: '${WATER}' });\nadd(server, plugin());`;
  const { sources, underlined, texts } = await read({ 'a.ts': code });
  const doubts = await sources.doubts({ folder: '', entryFiles: [] });
  expect([texts, doubts.map(({ location }) => underlined(location!))]).toEqual([
    { water: WATER },
    ['add(server, plugin())'],
  ]);
});

test('code that registers what it loads has the tools in its data, and says so', async () => {
  const { texts, doubts } = await read({
    'a.ts': 'load().forEach((one) => server.tool(one.id, one.description, run));',
    'manifests/tools/water.yaml': `id: water\ndescription: ${WATER}`,
  });
  expect([texts, doubts[0]]).toEqual([{ water: WATER }, expect.stringContaining('taken from its data')]);
});

test('a name that a setting can change is taken at its default, and told of', async () => {
  const { texts, doubts } = await read({
    'a.ts': `server.tool(process.env.NAME ?? 'water', '${WATER}', run);`,
  });
  expect([texts, doubts]).toEqual([{ water: WATER }, [expect.stringMatching(/^water has a computed name/)]]);
});

test('a text that its registration may change is told of', async () => {
  const code = `const tools = [{ name: 'water', description: '${WATER}' }];
tools.forEach((one) => server.tool(one.name, one.description + hint(), run));`;
  const { texts, doubts } = await read({ 'a.ts': code });
  expect([texts, doubts]).toEqual([{ water: WATER }, [expect.stringMatching(/of water .* may be changed/)]]);
});

test('a text that a function computes stands at its call', async () => {
  const code = `function old(next) { return \`Deprecated, so use \${next} now. \${load()}\`; }\nserver.tool('water', old(soak), run);\nserver.tool('weed', old(pull), run);`;
  const { tools, site, underlined } = await read({ 'a.ts': code });
  expect(underlined((await site(tools)).location)).toBe('old(soak)');
});

test('a language that is not read is named, with an offer to scan', async () => {
  const root = folderWith({ 'lib/garden.rb': 'class Water < MCP::Tool\nend' });
  const { code, stderr } = await cli(root, ['tools', '--static']);
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/lib\/garden\.rb is in Ruby, .* Scan .* --server/),
  ]);
});

describe("a tool for the server's own model", () => {
  const own = { 'own.ts': `server.tool('water', '${WATER}', run);` };
  const fields = `name: 'weed', description: '${WEED}'`;
  const asked = `client.chat.completions.create({ tools: [{ type: 'function', function: { ${fields}, parameters: {} } }] });`;
  const langchain = `import { DynamicTool } from '@langchain/core/tools';\nconst weed = new DynamicTool({ ${fields}, func });`;
  const weed = `def weed():\n    """${WEED}"""\n`;

  test.each([
    ['a.ts', asked],
    ['a.ts', `client.messages.create({ tools: [{ ${fields}, input_schema: {} }] });`],
    ['a.ts', langchain],
    ['a.py', `from langchain_core.tools import tool\n@tool\n${weed}`],
    ['a.py', `from pydantic_ai import Agent\nagent = Agent()\n@agent.tool\n${weed}`],
    [
      'a.go',
      `package a\nvar own = mcp.NewTool("water")\nvar one = anthropic.ToolParam{Name: "weed", Description: "${WEED}", InputSchema: s}`,
    ],
  ])('is left out, and told of: %s %#', async (file, code) => {
    const { texts, doubts } = await read({ ...own, [file]: code });
    expect([texts, doubts]).toEqual([{ water: WATER }, [expect.stringContaining('leaves out weed,')]]);
  });

  test('is not one of a module that is only named like a library', async () => {
    const { texts } = await read({
      ...own,
      'openai_server.py': 'from fastmcp import FastMCP\napp = FastMCP()',
      'a.py': `from openai_server import app\n@app.tool\n${weed}`,
    });
    expect(texts).toEqual(BOTH);
  });

  test('stays where it is registered too, or where there is no other', async () => {
    const served = `${langchain}\nfor (const one of [weed]) server.tool(one.name, one.description, run);`;
    expect((await read({ ...own, 'a.ts': served })).texts).toEqual(BOTH);
    await expectMenu({ 'a.ts': asked }, { weed: WEED });
  });
});

test.each(['FastMCP.from_openapi(spec)', 'FastMCP.as_proxy(url)', 'FastApiMCP(app)'])(
  'the tools that %s makes are told of',
  async (call) => {
    const { sources, underlined } = await read({
      'a.py': `mcp = ${call}`,
      'b.py': `@mcp.tool\ndef water():\n    """${WATER}"""`,
    });
    const doubts = await sources.doubts({ folder: '', entryFiles: [] });
    expect(doubts.map(({ location }) => underlined(location!))).toEqual([call]);
  },
);

test.each([
  'for (const one of all) server.prompt(one.name, one.description, one.schema, one.handler);',
  'all.forEach((one) => server.registerPrompt(one.name, one, one.handler));',
])("a prompt with a tool's shape is no tool: %s", async (loop) => {
  const code = `const all = [{ name: 'weed', description: '${WEED}', schema: {}, handler }];\n${loop}`;
  await expectMenu({ 'a.ts': `${code}\nserver.tool('water', '${WATER}', run);` }, { water: WATER });
});

test('a list of names and texts for a help screen does not hide the tools that have schemas', async () => {
  const served = `const tools = [{ name: 'water', description: '${WATER}', inputSchema: { type: 'object' } }];
server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));`;
  const beside = (rest: string) =>
    project({
      'a.ts': `function help() { const tools = [{ name: 'water', description: 'Wet a bed.'${rest} }]; }\n${served}`,
    }).declared();
  expect(await beside('')).toMatchObject([{ name: 'water', description: WATER }]);
  expect(await beside(', inputSchema: {}')).toMatchObject([{ unknown: expect.stringContaining('repeated') }]);
});
