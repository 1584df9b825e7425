import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bindSuite } from '../../src/core/suite/bind';
import { SuiteDocument } from '../../src/core/suite/document';
import { parseSuite } from '../../src/core/suite/parse';
import { reparse } from '../../src/core/suite/reparse';

const YAML_SUITE = `server: node server.js
intents:
  - query: which books are late # by now
    expect: &late list_overdue
  # Renewals
  - id: 7
    query: "renew it"
    expect: [renew, 'extend']
    args: { loan: 12, note: 'it''s due' }

  - { query: hello, expect: none }
  - query: a request
      on two lines
    note: |
      kept
    expect: *late
  - query: spaced ${' '}
    expect: renew${' '}
    # A note
  - query: last`;
const SUITES = [
  ['intents.yaml', YAML_SUITE],
  ['intents.yaml', `${YAML_SUITE}\n`.replaceAll('\n', '\r\n')],
  ['intents.yaml', `%YAML 1.1\n---\n${YAML_SUITE}\n`],
  [
    'intents.json',
    '{ "intents": [\n\t{ "query": "renew it", "expect": "renew" }, // late\n\t{ "query": "hi", "expect": null }\n] }',
  ],
];
const TYPED = ['', ...'aaab  :#,"\'\\-&*![}|>1\n\té😀', ': ', ' #', 'null', 'no'];

/** All that a tree holds, places and comments included. */
const shapeOf = (node) =>
  Array.isArray(node)
    ? node.map(shapeOf)
    : typeof node === 'object' && node !== null
      ? [
          node.constructor.name,
          Object.fromEntries(Object.entries(node).map(([key, value]) => [key, shapeOf(value)])),
        ]
      : node;
const pathsIn = (data, path = []) => [
  path,
  ...(typeof data === 'object' && data !== null
    ? Object.entries(data).flatMap(([key, value]) =>
        pathsIn(value, [...path, Array.isArray(data) ? +key : key]),
      )
    : []),
];
const readingOf = (document) => ({
  places: pathsIn(document.data).map((path) => [document.locate(path), document.locateWhole(path)]),
  shape: shapeOf(document.tree.contents),
  data: document.data,
  syntaxErrors: document.syntaxErrors,
});

test('after any typing, a suite reads as it would afresh, and the reading before stays as it was', () => {
  const keystroke = fc.tuple(fc.nat(500), fc.nat(2), fc.constantFrom(...TYPED));
  let shortcuts = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...SUITES),
      fc.array(keystroke, { maxLength: 4 }),
      ([file, text], keystrokes) => {
        let before = new SuiteDocument(file, text);
        let at = 0;
        for (const [place, deleted, typed] of keystrokes) {
          // Half of the time the typing goes on where it was.
          at = (at > 0 && place % 2 === 0 ? at + 1 : place) % (text.length + 1);
          const held = readingOf(before);
          text = text.slice(0, at) + typed + text.slice(at + deleted);
          const after = new SuiteDocument(file, text, before);
          expect(readingOf(after)).toEqual(readingOf(new SuiteDocument(file, text)));
          expect(readingOf(before)).toEqual(held);
          if (before.syntaxErrors.length === 0 && reparse(before, after.source)) shortcuts++;
          before = after;
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
  expect(shortcuts).toBeGreaterThan(50);
});

test.each([
  ['unquoted', (words) => `- query: renew${words}\n  expect: renew\n`],
  ['unquoted, last in its intent', (words) => `- expect: renew\r\n  query: renew${words}\r\n- query: hi\r\n`],
  ['quoted', (words) => `- query: "renew${words}"\n  expect: renew\n`],
])('no keystroke of a request needs a whole parse: %s', (_, suiteWith) => {
  const words = " my loan,  it's due";
  let before = new SuiteDocument('intents.yaml', suiteWith(''));
  for (let typed = 1; typed <= words.length; typed++) {
    const text = suiteWith(words.slice(0, typed));
    expect(reparse(before, text)).toBeDefined();
    before = new SuiteDocument('intents.yaml', text, before);
    expect(readingOf(before)).toEqual(readingOf(new SuiteDocument('intents.yaml', text)));
  }
});

test('only the intent that changed is checked again, and the faults of the others move with them', () => {
  const menuOf = (...names) => ({
    listed: names.map((name) => ({ name, description: name, inputSchema: {} })),
    labels: { isJoint: false, leftOut: [] },
  });
  const read = (first, args, before?, menu = menuOf('renew', 'lend')) => {
    const text = `${first}
- { query: sound, expect: lend, args: { ${args} } }
- { query: misspelt, expect: lend, nots: x }
- { query: unknown, expect: lent }
- { id: taken, query: twice, expect: lend }`;
    const parsed = parseSuite('intents.yaml', text, before?.parsed);
    const bound = bindSuite(parsed, menu, 'host');
    return {
      parsed,
      bound,
      shown: JSON.stringify([parsed.suite, parsed.findings, bound, [...bound.faults]]),
    };
  };
  const first = '- { query: "renew", expect: renew }';
  const before = read(first, 'a: 1, b: 2');
  const typed = read(first.replace('"renew"', '"renew it"'), 'a: 1, b: 2', before);
  expect(typed.bound.intents[0].query).toBe('renew it');
  expect(typed.bound.intents[1]).toBe(before.bound.intents[1]);
  for (const [line, args, menu] of [
    [`\n${first}`, 'a: 1, b: 2'],
    [first, 'b: 2, a: 1'],
    [`${first}\n${first}`, 'a: 1, b: 2'],
    ['- { id: taken, query: first, expect: renew }', 'a: 1, b: 2'],
    [first, 'a: 1, b: 2', menuOf('renew', 'lent')],
  ])
    expect(read(line, args, before, menu).shown).toBe(read(line, args, undefined, menu).shown);
});
