import { expect, test } from 'vitest';
import { addVia } from '../../src/core/suite/addVia';
import { applyEdits } from '../../src/core/text';

const added = (text: string, file = 'intents.yaml') =>
  applyEdits(text, addVia(file, text, ['intent-1'], 'find'));

test.each([
  [
    '- query: a\n  expect: b # why\n- query: c\n  expect: d\n',
    '- query: a\n  expect: b # why\n  via: [find]\n- query: c\n  expect: d\n',
  ],
  ['- expect: b\r\n  query: |\r\n    a\r\n', '- expect: b\r\n  query: |\r\n    a\r\n  via: [find]\r\n'],
  ['- { query: a, expect: b }', '- { query: a, expect: b, via: [find] }'],
  ['- { query: a, via: x, expect: b }', '- { query: a, via: [x, find], expect: b }'],
  ['- { query: a, via: [], expect: b }', '- { query: a, via: [find], expect: b }'],
  ['- { query: a, via: [x], expect: b }', '- { query: a, via: [x, find], expect: b }'],
  ['- via:\n    - x\n  query: a\n  expect: b', '- via:\n    - x\n    - find\n  query: a\n  expect: b'],
])('%j', (before, after) => expect(added(before)).toBe(after));

test('JSON stays JSON', () => {
  const text = JSON.stringify([{ query: 'a', expect: 'b' }], null, '\t');
  expect(added(text, 'intents.json')).toBe(text.replace('"b"', '"b",\n\t\t"via": ["find"]'));
});

test('a list that other intents share is left alone', () => {
  const text = '- { query: a, expect: b, via: &v [x] }\n- { query: c, expect: b, via: *v }';
  expect(() => added(text)).toThrow(/by hand/);
});
