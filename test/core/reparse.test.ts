import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SuiteDocument } from '../../src/core/suite/document';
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
const readingOf = ({ tree, data, syntaxErrors }) => ({ shape: shapeOf(tree.contents), data, syntaxErrors });

test('after any typing, a suite reads as it would afresh, and the reading before stays as it was', () => {
  const keystroke = fc.tuple(fc.nat(500), fc.nat(2), fc.constantFrom(...TYPED));
  let shortcuts = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...SUITES),
      fc.array(keystroke, { maxLength: 4 }),
      ([file, text], keystrokes) => {
        let before = new SuiteDocument(file, text);
        for (const [place, deleted, typed] of keystrokes) {
          const [at, held] = [place % (text.length + 1), readingOf(before)];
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
