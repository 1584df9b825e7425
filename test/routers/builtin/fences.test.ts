import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDescription } from '../../../src/routers/builtin/fences';
import { profilesOf } from '../../../src/routers/builtin/profile';
import { sentencesOf, termsOf } from '../../../src/routers/builtin/words';

const others = ['list_overdue', 'search'];
const read = (text) =>
  readDescription(text, (name) => (others.includes(name) ? others.indexOf(name) : undefined));

describe('fences', () => {
  test.each([
    'Not for late fees; use `list_overdue`.',
    'Not for late fees, use list_overdue instead.',
    'Not for late fees (use "list_overdue").',
    'Not for late fees. Use list_overdue.',
    'This tool is not intended for late fees — call list_overdue().',
    'For late fees, use list_overdue instead.',
    'If you need late fees, use the list_overdue tool.',
    'Use `list_overdue` for late fees.',
    'Use list_overdue instead for late fees.',
    'Do not use this for late fees; use list_overdue.',
    "Don't use it for questions about late fees: see list_overdue.",
    '\n\n**Not recommended for:** late fees (use list_overdue)',
    'For late fees, DO NOT use this tool and use list_overdue instead.',
  ])('%j sends the topic to the other tool', (fence) => {
    expect(read(`Lists loans. ${fence}`)).toEqual({
      claims: ['Lists loans.'],
      fences: [{ topic: 'late fees', target: 0 }],
    });
  });

  test.each(['Not for late fees.', 'Do not use this for late fees.', 'Never use this tool for late fees'])(
    '%j turns the topic away',
    (fence) => expect(read(fence)).toEqual({ claims: [], fences: [{ topic: 'late fees' }] }),
  );

  test('a claim in the same sentence is kept', () => {
    expect(read('Lists current loans, not for late fees.').claims).toEqual(['Lists current loans']);
    expect(read('Lists current loans; for late fees use list_overdue.').claims).toEqual([
      'Lists current loans',
    ]);
  });

  test.each([
    'For best results, use quotes.',
    'Always use search terms in English.',
    'Prefer this to list_overdue.',
    'Do not use list_overdue for this.',
    'Lists deprecated packages.',
    'Checks whether or not to renew.',
  ])('%j is no fence', (text) => expect(read(text)).toEqual({ claims: [text], fences: [] }));

  test.each([
    'Deprecated: use search',
    'DEPRECATED. Use `search` instead.',
    'This tool is deprecated in favor of search.',
  ])('%j names a successor', (text) =>
    expect(read(`Finds books. ${text}`)).toEqual({ claims: ['Finds books.'], fences: [], successor: 1 }),
  );

  test('a bare name means the tool of the same server', () => {
    const tool = (name, description = '') => ({ name, description, inputSchema: {} });
    const profiles = profilesOf([tool('a:find'), tool('b:find'), tool('b:list', 'For authors, use `find`.')]);
    expect(profiles.map((profile) => profile.claims)).toEqual([[], ['authors'], []]);
  });

  test('no text makes the reader throw', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('Not for ', '; use ', 'search', '\n', '. '),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) =>
        read(pieces.join('')).fences.every((fence) => fence.topic !== ''),
      ),
      { seed: 1 },
    );
  });
});

describe('words', () => {
  test('identifiers, plurals and stop words', () => {
    expect(termsOf('getHTTPStatus of the overdue_books')).toEqual(termsOf('get http status overdue book'));
  });

  test('wrapped lines are joined and list items are parted', () => {
    expect(sentencesOf('Reads a\r\n  file, e.g. a.txt. Modes:\r\n - head\r\n - tail')).toEqual([
      'Reads a file, e.g. a.txt.',
      'Modes:',
      'head',
      'tail',
    ]);
  });

  test('an endless sentence is cut, and nothing of it is lost', () => {
    const pieces = sentencesOf('x'.repeat(1000) + ' word'.repeat(500));
    expect(Math.max(...pieces.map((piece) => piece.length))).toBeLessThanOrEqual(401);
    expect(pieces.join('').replaceAll(' ', '')).toBe('x'.repeat(1000) + 'word'.repeat(500));
  });
});
