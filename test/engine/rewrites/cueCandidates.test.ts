import { expect, test } from 'vitest';
import { cueCandidates } from '../../../src/engine/rewrites/cueCandidates';

const menu = [
  { name: 'track', description: 'Get carrier status.', inputSchema: {} },
  { name: 'search', description: 'Search orders.', inputSchema: {} },
];
const added = (expected: string, ...missed: string[]) =>
  cueCandidates({ menu, confusion: { expected, picked: 'search' }, missed, keep: [] }).map(
    ([{ before, after }]) => after.slice(before.length + 1),
  );

test("cues come first without the rival's words, then with them", () => {
  expect(added('track', 'where is my order right now?', 'has my order shipped yet?')).toEqual([
    'Use when a request mentions "order shipped".',
    'Use when a request mentions "order" or "order shipped".',
  ]);
});

test.each([
  'is "blue vase" with Maria at 10 in a/b.txt?',
  'delivery delayed',
  'wo ist mein Päckchen geblieben?',
  'what is the carrier status?',
])('no value, whole request, other language or known word becomes a cue: %s', (request) =>
  expect(added('track', request)).toEqual([]),
);

test('a request that should reach no tool gets none', () => {
  expect(added('none', 'what are the orders of mammals?')).toEqual([]);
});
