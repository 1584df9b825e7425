import { marked } from 'marked';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NAME_LEGEND } from '../../src/app/language/colours';
import { markdownText } from '../../src/protocol/plainText';
import { LensRefresh } from '../../src/worker/language/lensRefresh';
import { linkModules } from '../support/folders';
import { garden, gardenIntents, gardenServer } from '../support/garden';
import { asking, languageWorker } from './languageSupport';
import { measuring, PATIENTLY } from './measuring';

const HARVEST = 'show the harvest weights from the garden sprinklers trial';

test('a suite explains itself and leads to the source, where a description shows what it wins, loses and steals', async () => {
  const suite = `mode: host\ntiers: { "water_bed": write }\n${gardenIntents}    forbid: [order_seeds, 'bed_log']\n`;
  const { hover, ask, type, textAt, uri } = await languageWorker(garden);
  await type('intents.yaml', suite.replaceAll('\n', '\r\n'));
  expect(await hover('intents.yaml', 'expect')).toMatch(/^The right answer/);
  expect(await hover('intents.yaml', 'host')).toMatch(/may answer with no tool/);
  expect(await hover('intents.yaml', 'none')).toMatch(/^No tool/);
  expect(await hover('intents.yaml', 'water_bed')).toMatch(
    /^\*\*water_bed\*\* · about \d+ tokens.*\n\nStart the sprinklers/,
  );
  expect([await hover('intents.yaml', 'tomatoes'), await hover('intents.yaml', 'start')]).toEqual([
    undefined,
    undefined,
  ]);

  expect((await ask('definition', 'intents.yaml', 'bed_log')).map(textAt)).toEqual([
    "Show a bed\\'s records.",
  ]);
  expect(await ask('definition', 'intents.yaml', 'none')).toEqual([]);
  for (const [file, place] of [
    ['server.mjs', 'records'],
    ['server.mjs', 'bed_log'],
    ['intents.yaml', 'bed_log'],
  ]) {
    const places = await ask('references', file, place);
    expect(places.map(textAt)).toEqual(['bed_log', 'bed_log']);
    expect(places).toMatchObject(
      [8, 15].map((line) => ({ uri: uri('intents.yaml'), range: { start: { line } } })),
    );
  }
  expect(await ask('references', 'server.mjs', 'registerTool')).toEqual([]);

  // A description that is underlined whole leaves the hover to its diagnostic, and its results to its name.
  expect(await hover('server.mjs', 'bed_log')).toContain(
    `with its schema\n\n0 of 1 pass · predicted by the lexical router\n\n**Loses**\n- "${HARVEST}" to water_bed\n\n---\n\n**What a model sees**\n\nShow a bed's records.`,
  );
  expect(await hover('server.mjs', 'sprinklers')).toContain(
    `**Steals**\n- "${HARVEST}", meant for bed_log\n\n**Wins**\n- "start the sprinklers for the tomatoes"`,
  );
  for (const place of ['records', 'water_bed', 'description', 'registerTool', 'done);'])
    expect(await hover('server.mjs', place)).toBeUndefined();
});

test('the names of tools are coloured in a suite, also while it is half typed, and in no other file', async () => {
  const capabilities = { textDocument: { semanticTokens: { dynamicRegistration: true } } };
  const suite = `intents:
  - query: "expect: not_this"
    expect: [water_bed, 'bed_log']
    via: [none, { tool: find, returns: { tool: nor_this } }]
    history: [{ call: order_seeds, args: { call: nor_this } }]
    args: { expect: nor_this }
  - { query: b, forbid: last }
`;
  const { ask, type, text } = await languageWorker({ ...garden, 'domain.yml': suite }, capabilities);
  const coloured = async (file: string) => {
    const { data = [] } = (await ask('semanticTokens/full', file, 0)) ?? {};
    const [lines, words] = [text(file).split('\n'), []];
    for (let at = 0, line = 0, column = 0; at < data.length; at += 5) {
      [line, column] = [line + data[at], (data[at] > 0 ? 0 : column) + data[at + 1]];
      words.push(
        `${NAME_LEGEND.tokenTypes[data[at + 3]]} ${lines[line].slice(column, column + data[at + 2])}`,
      );
    }
    return words.join();
  };
  const names =
    "function water_bed,function 'bed_log',keyword none,function find,function order_seeds,function last";
  for (const typed of [suite, suite.replace('not_this', 'not this one'), `${suite}  - query: "half`]) {
    await type('intents.yaml', typed);
    expect(await coloured('intents.yaml')).toBe(names);
  }
  await type('domain.yml', suite);
  expect(await coloured('domain.yml')).toBe('');
});

test('lenses give the tally and the rival, outlast half-typed text, and are refreshed', async () => {
  const capabilities = {
    workspace: { codeLens: { refreshSupport: true } },
    experimental: { routelens: { schemaServedIn: [], suggestCommand: '' } },
  };
  const { lenses, ask, type, request, textAt, connection } = await languageWorker(garden, capabilities);
  const refresh = vi.fn(() => null);
  connection.onRequest('workspace/codeLens/refresh', refresh);
  expect(await lenses('server.mjs')).toEqual([
    '6: 1 of 1 pass (predicted)',
    '6: may steal 1 meant for bed_log',
    '7: 0 of 1 pass (predicted)',
    '7: may lose 1 to water_bed',
    '8: 1 of 1 pass (predicted)',
  ]);
  const [, , tally, rival] = await ask('codeLens', 'server.mjs', 0);
  expect(rival.command.command).toBe('routelens.showMatrix');
  expect((await request('intentsOfTool', tally.command.arguments[0])).intents.map(textAt)).toEqual([
    'bed_log',
  ]);

  const words = async () => (await ask('codeLens', 'server.mjs', 0)).map(({ command }) => command);
  const before = (await words()).map((command) => ({
    ...command,
    title: command.title.replace('(predicted)', '(predicted, out of date)'),
  }));
  await type('intents.yaml', `# Ours.\n${garden['intents.yaml']}  - query: "half`);
  await type('server.mjs', `\n${gardenServer}`);
  expect(await words()).toEqual(before);
  await type('server.mjs', `\n${gardenServer.replace("records.'", 'records.')}`);
  expect(await words()).toEqual(before);

  refresh.mockClear();
  await type('intents.yaml', garden['intents.yaml'].replace(/ {2}- id: seeds\n.*\n.*\n/, ''));
  await vi.waitFor(() => expect(refresh).toHaveBeenCalled(), PATIENTLY);
  expect((await ask('codeLens', 'server.mjs', 0)).at(-1).command).toMatchObject({
    title: 'no intents yet',
    command: 'routelens.tryRequest',
    arguments: [{ tool: 'order_seeds' }],
  });
});

test('the editor is asked for lenses again only when their words have changed', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lens = (line, title) => ({ range: { start: { line } }, command: { title } });
  let current = lens(1, '1 of 2 pass');
  const refresh = vi.fn();
  const lenses = new LensRefresh(() => [current], refresh);
  lenses.serve('server.mjs');
  const refreshesAfter = (next) => {
    current = next;
    lenses.onResults();
    vi.runAllTimers();
    return refresh.mock.calls.length;
  };
  expect(
    [lens(2, '1 of 2 pass'), lens(2, '2 of 2 pass'), lens(3, '2 of 2 pass')].map(refreshesAfter),
  ).toEqual([0, 1, 1]);
});

test('the setting turns the lenses off and leaves the hover', async () => {
  const { lenses, hover } = await languageWorker(garden, {}, { codeLens: false });
  expect([await lenses('server.mjs'), await hover('server.mjs', 'bed_log')]).toEqual([
    [],
    expect.stringContaining('Loses'),
  ]);
});

test('a suite that cannot be read is not taken for one with no intents, and no lens stands inside a string', async () => {
  const { lenses, type } = await languageWorker({
    ...garden,
    'intents.yaml': `${gardenIntents}  - query: "half`,
  });
  expect(await lenses('server.mjs')).toEqual([]);
  await type('intents.yaml', 'intents:');
  expect(await lenses('server.mjs')).toEqual([6, 7, 8].map((line) => `${line}: no intents yet`));
  await type('server.mjs', gardenServer.replace(/'(Order seed.*?)'/, '`\n\n  $1\n`'));
  expect((await lenses('server.mjs')).at(-1)).toBe('8: no intents yet');
});

test('two suites on one server each have a lens, unless one has nothing to say', async () => {
  const more = 'server: node server.mjs\nintents: [{ query: order seed packets, expect: order_seeds }]';
  const { lenses } = await languageWorker({ ...garden, 'more.intents.yaml': more });
  expect((await lenses('server.mjs')).slice(3)).toEqual([
    '7: may lose 1 to water_bed',
    '8: intents.yaml: 1 of 1 pass (predicted)',
    '8: more.intents.yaml: 1 of 1 pass (predicted)',
  ]);
});

test('a measured result says so, and an edit takes that back', async () => {
  const opened = await measuring(garden, { script: { [HARVEST]: 'order_seeds' } });
  linkModules(opened.root);
  const { request, lenses, hover, type } = asking(opened);
  await request('scan');
  expect(await lenses('server.mjs')).toEqual(
    expect.arrayContaining(['7: 0 of 1 pass (measured)', '7: loses 1 to order_seeds']),
  );
  expect(await hover('server.mjs', 'bed_log')).toContain('measured on compatible/m');
  await type('server.mjs', gardenServer.replace('records.', 'harvest records.'));
  expect((await lenses('server.mjs')).find((lens) => lens.startsWith('7'))).toMatch(/\(predicted\)$/);
});

const MARKUP =
  '<img src=x> **b** _i_ `c` [run](command:x) ![p](http://x.test/p) $(zap) ~~s~~ &amp; www.x.test a@x.test | \\';

/** What a renderer makes of Markdown: the kinds of element, and the words that a reader sees. */
function rendered(markdown: string) {
  const html = marked.parse(markdown, { async: false });
  const entities = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'", '&amp;': '&' };
  return {
    tags: [...new Set(html.match(/(?<=<)\w+/g))].sort(),
    text: html
      .replace(/<[^>]*>|\u2060/g, '')
      .replace(/&[#\w]+;/g, (entity) => entities[entity])
      .trim(),
  };
}

test.each([
  MARKUP,
  '# h',
  '- a',
  '1. a',
  '> q',
  '---',
  '===',
  '```',
  '[a]: http://x.test',
  '<!-- a',
  '__a__',
  'a_b_',
])('%s is shown as it is', (text) => expect(rendered(markdownText(text))).toEqual({ tags: ['p'], text }));

test('markup in a name, a description, a parameter or a query stays text', async () => {
  const name = '[n](command:x)$(zap)<b>';
  const inputSchema = { type: 'object', properties: { [name]: { enum: [name], description: MARKUP } } };
  const tools = [
    { name, description: `Zebras. ${MARKUP}\n# h\n\n    code`, inputSchema },
    { name: 'calm', description: 'Does little.' },
  ];
  const query = `zebras ${MARKUP}`.slice(0, 95);
  const suite = `snapshot: menu.json\nintents:\n  - query: ${JSON.stringify(query)}\n    expect: calm\n`;
  const { hover, lenses, complete, type, ask, run, messages } = await languageWorker({
    'menu.json': JSON.stringify(tools, null, 2),
    'intents.yaml': suite,
  });
  const [own, rival] = [await hover('menu.json', 'Zebras'), await hover('menu.json', 'calm')];
  expect(rendered(own).tags).toEqual(['br', 'hr', 'li', 'p', 'strong', 'ul']);
  for (const text of [name, MARKUP, query]) expect(rendered(own).text).toContain(text);
  expect(rendered(rival).text).toContain(`to ${name}`);
  const titles = await lenses('menu.json');
  expect(titles.join().replaceAll('\u2060', '')).toContain(`may lose 1 to ${name}`);

  const shown = name.replace('$(', '$\u2060(');
  const tool = (await complete(`${suite}    via: ‸`)).item(shown);
  const argument = (await complete(`${suite.replace('calm', JSON.stringify(name))}    args: { ‸ }`)).item(
    shown,
  );
  expect(rendered(tool.documentation.value).tags).toEqual(['br', 'li', 'p', 'strong', 'ul']);
  expect(rendered(argument.documentation.value).tags).toEqual(['p', 'strong']);
  expect(JSON.stringify([own, rival, titles, tool.detail, argument.detail])).not.toMatch(/\$\(/);

  await type(
    'intents.yaml',
    `${suite.replace('calm', '&shared calm')}  - { query: little, expect: *shared }\n`,
  );
  await run((await ask('codeAction', 'intents.yaml', 'zebras')).at(-1));
  expect(messages).toEqual([expect.stringContaining('no safe place for [n]\u2060(command:x)')]);
});
