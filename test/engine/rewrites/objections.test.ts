import { expect, test } from 'vitest';
import { withEdits } from '../../../src/engine/rewrites/edits';
import { objectionTo } from '../../../src/engine/rewrites/objections';

const usual = 'Remove a loan after 30 days. This cannot be undone.';
const long = 'Remove a loan. '.repeat(150);
const requests = ['Please get rid of that old loan, thanks', 'remove old loans'];

function objection(
  after: string,
  { before = usual, by = 'writer' as 'writer' | 'author', parameter = undefined as string | undefined } = {},
) {
  const old = [
    {
      name: 'library:remove_loan',
      server: 'library',
      description: before,
      inputSchema: { properties: { member_id: {} } },
    },
    { name: 'library:find_member', server: 'library', description: 'Find a member.', inputSchema: {} },
  ];
  const edits = [{ tool: 'library:remove_loan', parameter, before, after }];
  return objectionTo(edits, by, { old, menu: withEdits(old, edits), requests });
}

test.each([
  [`${usual} ${'Very long. '.repeat(40)}`, /too long/],
  [`${usual} For "please, get rid of that old loan".`, /copies the request "Please get rid/],
  [`${usual} Get the id from \`lookup_member\` first.`, /names "lookup_member"/],
  [`${usual} Takes a loan_id.`, /names "loan_id"/],
  ['Remove a loan after 30 days.', /drops the author's warning/],
  ['Remove a loan. This cannot be undone.', /drops the author's "30"/],
  [' ', /is empty/],
])('%j is rejected untested', (after, reason) => {
  expect(objection(after)).toMatch(reason);
});

test('real names, short phrases and a reworded warning are fine', () => {
  expect(
    objection('Permanently remove old loans after 30 days. Get `member_id` from `find_member`.'),
  ).toBeUndefined();
  expect(objection(`${usual} Returns its due_date.`, { by: 'author' })).toBeUndefined();
  expect(objection('Text.', { parameter: 'member' })).toMatch(
    /member in library:remove_loan, which is not on/,
  );
});

test("deciding words must stand before a host's cut", () => {
  expect(objection(`${long}Not for renewals.`, { before: long })).toMatch(
    /past the 2,048 characters that Claude Code/,
  );
  expect(objection(`Not for renewals. ${long}`, { before: long })).toBeUndefined();
});
