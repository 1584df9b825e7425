import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { appendIntent } from '../../src/core/suite/append';
import { bindSuite } from '../../src/core/suite/bind';
import { isSuiteFile, parseSuite } from '../../src/core/suite/parse';

const intentsOf = (text: string, file = 'intents.yaml') => {
  const { suite, findings } = parseSuite(file, text);
  expect(findings).toEqual([]);
  return suite.intents;
};
const brief = (findings) =>
  findings.map(
    ({ location: { start }, severity, message }) => `${start.line}:${start.column} ${severity} ${message}`,
  );
const mistakes = (text: string) => brief(parseSuite('intents.yaml', text).findings);

describe('reading', () => {
  test('every key of the format', () => {
    const { suite } = parseSuite(
      'intents.yaml',
      `server: node s.js
mode: Select
system: You help.
tiers: { "remove_*": destructive }
intents:
  - id: a
    query: q
    expect: [x, y]
    args: { id: 7, note: 8 }
    via: find
    forbid: [z]
    history: [{ role: user, content: hello }]
`,
    );
    expect(suite).toEqual({
      target: { kind: 'server', value: 'node s.js' },
      mode: 'select',
      system: 'You help.',
      tiers: { 'remove_*': 'destructive' },
      intents: [
        {
          id: 'a',
          query: 'q',
          expect: ['x', 'y'],
          args: { id: 7, note: 8 },
          via: ['find'],
          forbid: ['z'],
          history: [{ role: 'user', content: 'hello' }],
        },
      ],
    });
  });

  const clean = [{ id: '007', query: 'what is out?', expect: ['loans'] }];
  test.each([
    ['a number as id', 'intents:\n  - id: 007\n    query: what is out?\n    expect: loans\n'],
    ['CRLF', 'intents:\r\n  - id: 007\r\n    query: what is out?\r\n    expect: loans\r\n'],
    ['CR', 'intents:\r  - id: 007\r    query: what is out?\r    expect: loans\r'],
    ['a bare list', '- { id: "007", query: what is out?, expect: loans }'],
    ['padding', '- { id: " 007 ", query: " what is out? ", expect: " loans " }'],
    ['document marks', '---\n- { id: 007, query: what is out?, expect: loans }\n---\n'],
    ['a merge key', 'x-base: &b { expect: loans }\nintents:\n  - { <<: *b, id: 007, query: what is out? }'],
    [
      'pasted indentation',
      'intents:\n\u00a0\u00a0- id: 007\n\u00a0 \u00a0 query: what is out?\n    expect: loans',
    ],
  ])('%s changes nothing', (_, text) => expect(intentsOf(text)).toEqual(clean));

  test('JSON may have comments, tabs and trailing commas', () => {
    const text =
      '// ours\n{\n\t"intents": [{ "id": "007", "query": "what is out?", /* ! */ "expect": "loans", },],\n}';
    expect(intentsOf(text, 'intents.json')).toEqual(clean);
  });

  test('an intent with no id is named by its position', () => {
    expect(intentsOf('- { query: a, expect: x }\n- { query: b, expect: x }').map(({ id }) => id)).toEqual([
      'intent-1',
      'intent-2',
    ]);
  });

  test('suites are known by name', () => {
    const names = [
      'intents.yaml',
      'a/b.intents.yml',
      'a/intents.json',
      'myintents.yaml',
      'intents.schema.json',
    ];
    expect(names.map(isSuiteFile)).toEqual([true, true, true, false, false]);
  });
});

describe('mistakes', () => {
  test.each([
    ['- query: a: b\n  expect: x', /^1:10 error .*Put text that holds ": " in quotes/],
    ['- query: a\n  expcet: x', /^2:3 error Unknown key "expcet". Did you mean "expect"\?$/],
    ['- query: a\n  expect: x\n  forbids: y', /^3:3 error .*"forbid"/],
    ['- query: a\n  expect: x\n  owner: y', /^3:3 warning Unknown key "owner" has no effect/],
    ['- query: a\n  expect:', /^2:3 error "expect" must be a tool name/],
    ['- query: a\n  expect: []', /^2:11 error "expect" is empty/],
    ['- expect: x', /^1:3 error "query" is missing/],
    ['- just words', /^1:3 error An intent must have a query and an expect/],
    ['- query: close issue #5 please\n  expect: x', /^1:10 warning YAML reads "#5 please" as a comment/],
    ['- { id: a, query: q, expect: x }\n- { id: a, query: r, expect: x }', /^2:9 error .*intent on line 1/],
    ['mode: auto\nintents: []', /^1:7 error "mode" must be one of host, select/],
    ['server: a\nsnapshot: b\nintents: []', /^2:11 error .*Keep one/],
    ['version: 2\nintents: []', /^1:10 error .*version 2.*Update routelens/],
    ['intents: &a [*a]', /error An alias refers to itself/],
    ['- query: *bold*\n  expect: x', /^1:10 error .*in quotes/],
  ])('%j', (text, message) => expect(mistakes(text)).toEqual([expect.stringMatching(message)]));

  test('deep nesting is refused', () => {
    expect(mistakes('['.repeat(5000))).toEqual([expect.stringMatching(/^1:1 error The file nests deeper/)]);
  });

  test('an alias bomb is refused', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `x-${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
    expect(mistakes(['x-0: &a0 [x]', ...levels, 'intents: []'].join('\n'))).toEqual([
      expect.stringMatching(/alias/),
    ]);
  });

  test('the sound intents survive a bad one', () => {
    const { suite } = parseSuite('intents.yaml', '- { query: a }\n- { query: b, expect: x }');
    expect(suite.intents).toEqual([{ id: 'intent-2', query: 'b', expect: ['x'] }]);
  });
});

describe('names', () => {
  const bind = (expected: string, names: string[], labels = {}, mode: 'host' | 'select' = 'host') =>
    bindSuite(
      parseSuite('intents.yaml', `- query: q\n  expect: ${expected}`),
      {
        listed: names.map((name) => ({ name, description: '', inputSchema: {} })),
        labels: { isJoint: names[0].includes(':'), leftOut: [], ...labels },
      },
      mode,
    );

  test.each(['none', 'None', 'NONE', 'null', '~', '(none)'])('%s means no tool', (spelling) => {
    expect(bind(spelling, ['a']).intents[0].expect).toEqual(['none']);
  });

  test('an unknown tool gets the nearest name, on its own word', () => {
    const { findings, faults } = bind('[find, list_overdeu]', ['find', 'list_overdue', 'list_loans']);
    expect(brief(findings)).toEqual([
      '2:18 error No tool is named "list_overdeu". Did you mean "list_overdue"?',
    ]);
    expect(findings[0].replacement).toBe('list_overdue');
    expect([...faults.keys()]).toEqual(['intent-1']);
  });

  test('a bare name counts only where one server has it', () => {
    const joint = ['books:search', 'films:search', 'films:rent'];
    expect(bind('rent', joint).intents[0].expect).toEqual(['films:rent']);
    expect(bind('search', joint).findings[0].message).toMatch(/Write books:search or films:search/);
  });

  test('with one server of a config, its label may be written and the others are left out', () => {
    const labels = { sole: 'books', leftOut: ['films'] };
    expect(bind('books:search', ['search'], labels).intents[0].expect).toEqual(['search']);
    expect(bind('films:search', ['search'], labels).intents).toEqual([]);
    expect(bind('music:search', ['search'], labels).findings).toHaveLength(1);
    expect(bind('rent', ['search'], labels).findings[0].message).toMatch(
      /films, which this run leaves out, write "films:rent"/,
    );
  });

  test("a dead server's tool is not mended into another's", () => {
    const { findings } = bind('films:search', ['books:search'], { dead: ['films'] });
    expect(findings).toMatchObject([
      { message: expect.stringContaining('films could not be listed'), replacement: undefined },
    ]);
  });

  test('select mode cannot expect none', () => {
    expect(bind('none', ['a'], {}, 'select').findings[0].message).toMatch(/Select mode/);
  });
});

describe('appending', () => {
  const intent = { query: 'Is it in?', expect: ['find'] };
  const added = '- id: is-it-in\n    query: Is it in?\n    expect: find';

  test.each([
    ['', `version: 1\nintents:\n  ${added}\n`],
    ['server: x', `server: x\nintents:\n  ${added}\n`],
    ['intents: [] # soon\n', `intents: # soon\n  ${added}\n`],
    ['intents:\nmode: host\n', `intents:\n  ${added}\nmode: host\n`],
    [
      'intents:\n  - query:   a # why\n    expect: b # so\n# end\nmode: host\n',
      `intents:\n  - query:   a # why\n    expect: b # so\n  ${added}\n# end\nmode: host\n`,
    ],
  ])('to %j keeps what is there', (before, after) => {
    expect(appendIntent('intents.yaml', before, intent).text).toBe(after);
    const crlf = (text: string) => text.replaceAll('\n', '\r\n');
    if (before.includes('\n'))
      expect(appendIntent('intents.yaml', crlf(before), intent).text).toBe(crlf(after));
  });

  test('any request reads back, in any layout', () => {
    const layouts = [
      ['intents.yaml', '- query: a\n  expect: b'],
      ['intents.yaml', 'intents: [{ query: a, expect: b }]'],
      ['intents.yaml', 'intents:\n- expect: b\n  query: |\n    a\n'],
      ['intents.json', '{ "intents": [{ "query": "a", "expect": "b" }] }'],
    ];
    const query = fc
      .string({ unit: fc.constantFrom(...'a :#"\'\\-[{*&|>\n😀') })
      .filter((text) => text.trim() !== '');
    fc.assert(
      fc.property(fc.constantFrom(...layouts), query, ([file, text], words) => {
        const result = appendIntent(file, text, { query: words.trim(), expect: ['none'] });
        expect(intentsOf(result.text, file).map((one) => one.query)).toEqual(['a', words.trim()]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('a very long line before the list is no obstacle', () => {
    const before = `system: ${'word '.repeat(100_000)}\nintents:\n  - { query: a, expect: b }\n`;
    expect(appendIntent('intents.yaml', before, intent).text.slice(before.length)).toBe(`  ${added}\n`);
  });

  test('a suite with broken syntax is left alone', () => {
    expect(() => appendIntent('intents.yaml', 'intents: [', intent)).toThrow(/add the intent again/);
  });
});
