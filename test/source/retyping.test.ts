import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../src/core/text/text';
import { siteForms } from './forms';
import { project } from './project';

type Files = Record<string, string>;
type Open = ReturnType<typeof project>;

/** The menu, and the place of each text and of each of its words. */
async function viewOf({ declared, locate, sources }: Open) {
  const tools = await declared();
  const shown = ({ parameters, ...site }, own) => ({
    ...site,
    words: [...site.written.matchAll(/\S+/g)].map(({ 0: word, index }) =>
      sources.locateSpan(own, { start: index, end: index + word.length }),
    ),
    parameters: [...(parameters ?? [])].map(([name, inner]) => [name, shown(inner, inner)]),
  });
  return {
    tools,
    sites: [...(await locate(tools))].map(([name, site]) => [name, shown(site as never, site)]),
  };
}

const afresh = (open: Open) =>
  project(Object.fromEntries(open.workspace.list().map((file) => [file, open.read(file)])));

const WATER = 'Water a bed until it is dark.';
const TANGLED: [string, Files][] = [
  [
    'tools on one line',
    {
      'a.ts': `server.tool('water', '${WATER}', { bed: z.string().describe('The bed to water.') }, run); server.tool('weed', 'Pull all the weeds.', run);\n`,
    },
  ],
  [
    'a constant that is a title and a nested description too',
    {
      'a.ts': `import { BED, WATER } from './texts.js';
const bed = { type: 'string', description: BED };
server.registerTool('water', { description: WATER + ' Then wait a day.', inputSchema: { type: 'object', properties: { bed } } }, run);
server.registerTool('weed', { title: WATER, description: \`Pull all weeds. \${WATER}\`,
  inputSchema: { type: 'object', properties: { where: { type: 'object', description: 'Where to pull them.', properties: { bed } } } } }, run);\n`,
      'texts.ts': `export const WATER = '${WATER}', BED = 'The bed to work in.';\n`,
    },
  ],
  [
    'a helper that adds words',
    {
      'a.ts': `function add(name, text) { server.tool('bed_' + name, \`In the garden only. \${text} Be quick about it.\`, run); }
add('water', '${WATER}');\nadd('weed', 'Pull all the weeds.');\n`,
    },
  ],
  [
    "a model's fields, which are read as the class's and as parameters",
    {
      'a.py': `class Water(BaseModel):\n    bed: str = Field(description="The bed to water.")\n    hour: Annotated[int, Field(description="The hour to start.")]\n\nTool(name="water", description="${WATER}", inputSchema=Water.model_json_schema())\n`,
    },
  ],
  [
    'a docstring with sections',
    {
      'a.py': `from fastmcp import FastMCP\n\n@mcp.tool\ndef water(bed: str, slowly: bool):\n    """${WATER}\n\n    Use it on dry days.\n\n    Keyword Args:\n        bed: The bed to water.\n        slowly: Whether to go slowly.\n    """\n\n@mcp.tool(description="Pull %s of the weeds".format(1))\ndef weed(): pass\n`,
    },
  ],
];
const FORMS = siteForms
  .filter(({ file }) => !/(json|yaml)$/.test(file))
  .map(({ name, file, source }): [string, Files] => [name, { [file]: source.replace(/[«»]/g, '') }]);

const keystroke = fc.record({
  /** Mostly the typing goes on where it was. */
  word: fc.option(fc.nat(), { freq: 2, nil: undefined }),
  removed: fc.constantFrom(0, 0, 1, 2),
  text: fc.constantFrom('a', ' ', '', 'é', '. So ', '1', ', ', '_'),
});

function wordEnds(view, { read }: Open) {
  const wordsOf = ([, site]) => [...site.words, ...site.parameters.flatMap(wordsOf)];
  return view.sites.flatMap(wordsOf).flatMap((word) => {
    if (!word) return [];
    const lines = read(word.file).split('\n', word.end.line - 1);
    return { file: word.file, at: lines.reduce((sum, line) => sum + line.length + 1, word.end.column - 1) };
  });
}

test.each([...TANGLED, ...FORMS])('typing in %s shows what a fresh start does', async (name, files) => {
  const typing = fc.asyncProperty(
    fc.nat(),
    fc.array(keystroke, { minLength: 8, maxLength: 8 }),
    async (first, keystrokes) => {
      const open = project(files);
      let view = await viewOf(open);
      let place;
      for (const { word, removed, text } of keystrokes) {
        const ends = wordEnds(view, open);
        if (!place || word !== undefined) place = ends[(word ?? first) % ends.length];
        const before = open.read(place.file);
        const start = /[ a-z]{3}$/.test(before.slice(0, place.at)) ? place.at - removed : place.at;
        open.set(place.file, applyEdits(before, [{ start, end: place.at, text }]));
        place.at = start + text.length;
        view = await viewOf(open);
        expect(view).toEqual(await viewOf(afresh(open)));
      }
    },
  );
  await fc.assert(typing, { numRuns: TANGLED.some(([one]) => one === name) ? 20 : 2, seed: 19 });
});

const TWO = `server.tool('water', '${WATER}', run);\nserver.tool('weed', 'Pull all the weeds.', run);\n`;

test.each<[string, string, string]>([
  ['a.ts', TWO, 'dark'],
  [
    'a.ts',
    `server.registerTool('water', { description: 'Water it.', inputSchema: { properties: { bed: { description: 'The bed that is dark' } } } }, run);\n${TWO.split('\n')[1]}`,
    'dark',
  ],
  [
    'a.py',
    `@mcp.tool()\ndef water(bed):\n    """${WATER}\n\n    Args:\n        bed: A bed.\n    """\n@mcp.tool()\ndef weed():\n    """Pull all the weeds."""\n`,
    'dark',
  ],
])('words that are typed in one description of %s leave the other tools unread', async (file, text, word) => {
  const open = project({ [file]: text });
  const sitesNow = async () => open.locate(await open.declared());
  const before = await sitesNow();
  open.type(file, word, `${word}, or wet`);
  const after = await sitesNow();
  expect(JSON.stringify(await open.declared())).toContain('dark, or wet');
  expect(after.get('weed')).toBe(before.get('weed'));
});

test('nor does typing that moves from one description to another, and back', async () => {
  const open = project({ 'a.ts': `${TWO}server.tool('sow', 'Sow a row of seeds.', run);\n` });
  const sow = async () => (await open.locate(await open.declared())).get('sow');
  const before = await sow();
  for (const word of ['dark', 'weeds', 'bed']) {
    open.type('a.ts', word, `${word} or so`);
    expect(await sow()).toBe(before);
  }
});

test('a rewrite lands in its place after typing, in that description and in the next', async () => {
  for (const index of [0, 1]) {
    const open = project({ 'a.ts': TWO });
    await open.declared();
    open.type('a.ts', 'dark', 'dark and wet');
    const tools = await open.declared();
    expect(await open.rewrite([tools[index]], 'New words.')).toBe(
      TWO.replace('dark', 'dark and wet').replace(tools[index].description, 'New words.'),
    );
  }
});

test('a served tool is followed through typing and then a rename', async () => {
  const open = project({ 'a.ts': TWO });
  const menu = [{ name: 'water', description: WATER, inputSchema: {} }];
  await open.site(menu);
  open.type('a.ts', 'bed until it is dark', 'bed or else a pot');
  await open.site(menu);
  open.type('a.ts', "'water'", "'soak'");
  expect((await open.site(menu)).written).toBe('Water a bed or else a pot.');
});
