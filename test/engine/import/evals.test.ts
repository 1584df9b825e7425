import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as YAML from 'yaml';
import { parseSuite } from '../../../src/core/suite/parse';
import { REMEDIES } from '../../../src/cli/run/run';
import { complaint } from '../../servers/support';
import { imported, library, lines } from './support';

const [LATE, KEEP] = ['which books are late, and whose?', 'can Zoë keep "Dune" longer'];
const PAIRS = [
  [LATE, 'list_overdue'],
  [KEEP, 'renew_loan'],
];
const rows = (make: (query: string, tool: string) => object) =>
  PAIRS.map(([query, tool]) => make(query, tool));
const plain = rows((query, tool) => ({ query, tool }));
const cell = (text: string) => `"${text.replaceAll('"', '""')}"`;
const csv = (mark: string) =>
  `Prompt${mark}Expected Tool\n${PAIRS.map(([query, tool]) => cell(query) + mark + tool).join('\n')}\n`;

test.each([
  ['a.json', plain],
  [
    'a.json',
    { version: '1.4', suite: { testCases: rows((query, tool) => ({ query, expectedTools: [tool] })) } },
  ],
  [
    'a.json',
    rows((question, name) => ({ question, expected_tool_calls: [{ name, arguments: { query: 'x' } }] })),
  ],
  ['a.json', rows((prompt, tool) => ({ input: { prompt }, expected: { tool, input: 'x' } }))],
  [
    'a.json',
    rows((content, tool) => ({
      messages: [
        { role: 'system', content: 'Help.' },
        { role: 'user', content },
      ],
      tool,
    })),
  ],
  [
    'a.json',
    rows((input, tool) => ({ input, expected_tool: tool, actual_tool: 'search', expected_output: 'Yes.' })),
  ],
  ['a.json', { prompt: 'You are a librarian.', tool: 'search', cases: plain }],
  ['a.json', { evals: { list_overdue: [LATE], renew_loan: { prompts: [KEEP] } } }],
  ['a.json', rows((query, name) => ({ name, examples: [query] }))],
  ['a.json', rows((query, tool) => ({ tool, cases: [{ query }] }))],
  ['a.json', Object.fromEntries(PAIRS)],
  ['a.json', `\uFEFF// by hand\r\n${JSON.stringify(plain, null, 1).replace(/\n]$/, ',]')}`],
  ['a.jsonl', `${lines(...plain)}\n\n`.replaceAll('\n', '\r\n')],
  ['a.jsonl', Buffer.from(`\uFEFF${lines(...plain)}`, 'utf16le')],
  ['a.jsonl', `# by hand\n${lines(...plain).replaceAll('"}', '",}')}`],
  ['a.json', `\`\`\`json\n${JSON.stringify(plain).replace(' ', '\u00a0')}\n\`\`\`\n`],
  ['a.json', rows((prompt, tool) => ({ prompt, tool: `${tool}.`, input: { query: 'an argument' } }))],
  [
    'a.json',
    rows((input, name) => ({ input, expected_tools: [{ name, description: 'Does it.' }], tools_called: [] })),
  ],
  ['a.txt', lines(...plain)],
  ['a.yaml', YAML.stringify({ tests: rows((prompt, tool) => ({ vars: { prompt, expected_tool: tool } })) })],
  ['a.yml', plain.map((row) => `---\n${YAML.stringify(row)}`).join('')],
  ['a.csv', csv(',')],
  ['a.csv', `\uFEFFsep=;\r\nRouting evals;\r\n;\r\n${csv(';').replaceAll('\n', ';\r\n')};;\r\n`],
  ['a.tsv', Buffer.from(`\uFEFF${csv('\t')}`, 'utf16le')],
  ['a.csv', csv(', ').replace('list_overdue', ' List_Overdue() ')],
  [
    'a.md',
    `# Evals\n\n| Tool | Cost |\n|-|-|\n| search | 1 |\n\n| Tool Name | Test Prompt |\n|:--|:--|\n| \`list_overdue\` | "${LATE}" |\n\n` +
      `> **Query** | Tool\n> --- | ---\n> ${KEEP} | **renew\\_loan**\n\n\`\`\`\n| query | tool |\n|-|-|\n| an example | search |\n\`\`\`\n`,
  ],
])('%s gives the same labelled intents (%#)', async (file, content) => {
  const { pairs, reasons, added } = await imported(file, content);
  expect({ pairs, reasons }).toEqual({ pairs: PAIRS, reasons: {} });
  expect(added.some(({ unreviewed }) => unreviewed)).toBe(false);
});

describe('a row that is left out is counted, with its reason and its place', () => {
  test('in a table', async () => {
    const text = [
      'tool,query',
      'search,"two\nlines"',
      'search,an unquoted, comma',
      ',nobody labelled this',
      'search,',
      'gone_tool,old',
      'search, Two  lines. ',
      'renew_loan,two lines',
      'tool,query',
    ].join('\n');
    const { pairs, leftOut } = await imported('a.csv', text);
    expect(pairs).toEqual([['two\nlines', 'search']]);
    expect(Object.fromEntries(leftOut.map(({ reason, examples }) => [reason, examples]))).toEqual({
      extraCells: ['a.csv:4'],
      noTool: ['a.csv:5'],
      noRequest: ['a.csv:6'],
      notOnMenu: ['a.csv:7: "gone_tool"'],
      duplicate: ['a.csv:8'],
      otherTool: ['a.csv:9: "two lines": renew_loan, not search'],
    });
  });

  test.each([
    ['a.md', '| tool | query |\n|-|-|\n| search | a \\| b |\n| search | c | d |', 'extraCells'],
    ['a.md', '| tool | query |\n|-|-|\n| [search](s.md) | a &#124;&nbsp;b |\n| | c |', 'noTool'],
    ['a.yaml', '- {query: a | b, tool: search}\n- query: close issue #5\n  tool: search', 'comment'],
    ['a.yaml', '- {query: a | b, tool: search}\n- query: c\n  tool:', 'noTool'],
    ['a.jsonl', `${lines({ query: 'a | b', tool: 'search' })}{"query": "c", "to`, 'unreadable'],
    ['a.jsonl', lines({ query: 'a | b', tool: 'search' }, { qeury: 'c', tool: 'search' }), 'noRequest'],
    ['a.json', [{ query: 'a | b', tool: 'search' }, null], 'noRequest'],
    ['a.json', { search: [{ query: 'a | b' }, { query: 'c', should_trigger: false }] }, 'negative'],
    ['a.json', { search: { queries: ['a | b'], negative_examples: ['c'] } }, 'negative'],
    ['a.json', { search: ['a | b'], gone_tool: ['c'] }, 'notOnMenu'],
    ['a.json', { search: ['a | b'], force_search: ['c'] }, 'notOnMenu'],
    ['a.json', [{ turns: ['a | b', 'and then?'].map((user) => ({ user, tool: 'search' })) }], 'laterTurn'],
    ['a.csv', 'query,tool,skip\na | b,search,\nc,search,TRUE', 'turnedOff'],
    ['a.csv', Buffer.from('query,tool\na | b,search\ncafé,search', 'latin1'), 'lostBytes'],
  ])('in %s (%#)', async (file, content, reason) => {
    const { pairs, reasons } = await imported(file, content);
    expect({ pairs, reasons }).toEqual({ pairs: [['a | b', 'search']], reasons: { [reason]: 1 } });
  });
});

test('no tool and several tools are read in each spelling', async () => {
  const tools = [
    null,
    [],
    'None',
    '[]',
    ['search', 'renew_loan'],
    'search, renew_loan',
    "['search', 'renew_loan']",
  ];
  const { pairs, notes } = await imported(
    'a.json',
    tools.map((tool, at) => ({ query: `q${at}`, tool })),
  );
  expect(pairs.map(([, tool]) => tool)).toEqual([
    ...Array(4).fill('none'),
    ...Array(3).fill('search,renew_loan'),
  ]);
  expect(notes).toEqual(['3 rows name several tools. Any of them passes as the first pick.']);
});

test("a suite's own keys and a row's earlier turns are kept, and other keys are named", async () => {
  const history = [
    { role: 'user', content: 'what is late?' },
    { role: 'assistant', content: 'Dune.' },
  ];
  const own = {
    id: 'mine',
    query: 'renew the atlas',
    expect: 'renew_loan',
    args: { id: 7 },
    via: ['search'],
  };
  const foreign = {
    id: 2,
    messages: [...history, { role: 'user', content: 'renew it' }],
    tool: 'renew_loan',
    level: 1,
  };
  const project = library({ 'a.json': [own, foreign] });
  expect((await project.run(['a.json'])).notes).toEqual(['Keys that were not imported: "level".']);
  expect(YAML.parse(project.read()).intents).toEqual([
    own,
    { id: 'renew-it', query: 'renew it', expect: 'renew_loan', history },
  ]);
});

describe('keys that are not clear', () => {
  const odd = 'ask,handler\nwhat is late,list_overdue\n';

  test('are asked for, and the advice works', async () => {
    expect(await complaint(imported('a.csv', odd), REMEDIES)).toContain(
      'holds the request. It may be "ask" or "handler". Name it with --query-key.',
    );
    expect(await complaint(imported('a.csv', odd, { queryKey: 'ask' }), REMEDIES)).toContain(
      '"handler". Name it with --expect-key.',
    );
    const { pairs } = await imported('a.csv', odd, { queryKey: 'Ask', expectKey: 'handler' });
    expect(pairs).toEqual([['what is late', 'list_overdue']]);
  });

  test('are not guessed between', async () => {
    const both = [{ prompt: 'You are a librarian.', query: 'what is late', want: { first: 'list_overdue' } }];
    expect(await complaint(imported('a.json', both), REMEDIES)).toContain(
      '"prompt" or "query". Name it with --query-key',
    );
    const { pairs } = await imported('a.json', both, { queryKey: 'query', expectKey: 'want.first' });
    expect(pairs).toEqual([['what is late', 'list_overdue']]);
    expect(await complaint(imported('a.csv', 'query,tool,tool\na,search,renew_loan'), REMEDIES)).toContain(
      '--expect-key',
    );
  });

  test('are put to a front end that can ask', async () => {
    const { pairs } = await library({ 'a.csv': odd }, async () => 0).run(['a.csv']);
    expect(pairs).toEqual([['what is late', 'list_overdue']]);
  });
});

test.each([
  ['a.csv', 'query,tool\n"open,search\nb,search\n', 'cannot be read as CSV'],
  ['a.json', '[{"query": "a",, }]', 'a.json:1:16: This file cannot be read as JSON'],
  ['a.yaml', '- query: a: b', 'a.yaml:1:10: This file cannot be read as YAML'],
  ['a.csv', 'find Dune,search\nkeep it,renew_loan', 'seems to have no header'],
  ['a.yaml', 'a: &a [*a, *a]', 'an alias refers to itself'],
  ['a.csv', 'query,expected,tool\na,It is late.,search', '"expected" or "tool". Name it with --expect-key'],
  ['a.xlsx', Buffer.from('PK\x03\x04\0\0'), 'save it as CSV or JSON'],
  ['a.json', [{ query: 'a', tools: [{ name: 'search', description: 'Finds.' }] }], '--expect-key'],
])('%s with a fault is refused, and nothing is written (%#)', async (file, content, message) => {
  const project = library({ [file]: content, 'sound.json': plain });
  expect(await complaint(project.run(['sound.json', file]), REMEDIES)).toContain(message);
  expect(project.read()).toBeUndefined();
});

test('a file with no rows is refused alone, and named among others', async () => {
  const project = library({
    'a.md': '# Nothing here',
    'b.jsonl': lines({ type: 'summary', leafUuid: 'a' }),
    'c.json': plain,
  });
  expect(await complaint(project.run(['a.md']))).toContain('a.md holds no row');
  const { pairs, notes } = await project.run(['a.md', 'b.jsonl', 'c.json']);
  expect([pairs, notes]).toEqual([
    PAIRS,
    [expect.stringMatching(/^a.md holds no row/), expect.stringMatching(/^b.jsonl holds traffic/)],
  ]);
});

test('requests that name no tool take the one that is given, as the advice says', async () => {
  const triggers = [
    { query: 'find Dune', should_trigger: true },
    { query: 'hello', should_trigger: false },
  ];
  expect(await complaint(imported('a.json', triggers), REMEDIES)).toContain('name that with --tool');
  expect((await imported('a.csv', 'prompt\nfind Dune', { tool: 'search' })).pairs).toEqual([
    ['find Dune', 'search'],
  ]);
  expect(await imported('a.json', triggers, { tool: 'search' })).toMatchObject({
    pairs: [['find Dune', 'search']],
    reasons: { negative: 1 },
  });
});

describe('the suite', () => {
  test('keeps its text, and a second import adds nothing', async () => {
    const own =
      '# mine\r\nintents:\r\n  - query: Which books are late, and whose # why\r\n    expect: list_overdue\r\n';
    const project = library({ 'intents.yaml': own, 'a.json': plain });
    expect(await project.run(['a.json'])).toMatchObject({ pairs: [PAIRS[1]], reasons: { present: 1 } });
    const once = project.read();
    expect(once.startsWith(own)).toBe(true);
    expect(await project.run(['a.json'])).toMatchObject({ pairs: [], reasons: { present: 2 } });
    expect(project.read()).toBe(once);
  });

  test.each(['evals/new.intents.yaml', 'evals/new.intents.json'])(
    '%s is made with its target, but not by a dry run',
    async (file) => {
      const project = library({ 'a.json': plain });
      await project.run(['a.json'], { into: project.at(file), dryRun: true });
      expect(project.read(file)).toBeUndefined();
      await project.run(['a.json'], { into: project.at(file) });
      expect(YAML.parse(project.read(file))).toMatchObject({
        version: 1,
        snapshot: '../menu.json',
        intents: { length: 2 },
      });
    },
  );

  test('in select mode gets no intent that cannot pass', async () => {
    const project = library({
      'intents.yaml': 'mode: select\nintents:\n',
      'a.json': [{ query: 'hi', tool: null }],
    });
    expect((await project.run(['a.json'])).reasons).toEqual({ mustPick: 1 });
  });

  test.each(['intents.yaml', 'intents.json'])('%s gives back any request as it was', async (file) => {
    const marks = fc.constantFrom(
      ...'#:-"\'\n\t {}[]&*!|>%@`\\'.split(''),
      'null',
      '007',
      '😀',
      '\u2028',
      '\u0085',
    );
    const texts = fc.sample(fc.string({ unit: marks, minLength: 1, maxLength: 8 }), {
      seed: 7,
      numRuns: 300,
    });
    const project = library({ 'a.json': texts.map((query) => ({ query, tool: 'search' })) });
    const { added } = await project.run(['a.json'], { into: project.at(file) });
    const queries = parseSuite(file, project.read(file)).suite.intents.map(({ query }) => query);
    expect(queries).toEqual(added.map(({ query }) => query));
    expect(queries.filter((query) => texts.some((text) => text.trim() === query)).length).toBeGreaterThan(
      250,
    );
  });
});
