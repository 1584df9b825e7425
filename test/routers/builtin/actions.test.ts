import { expect, test } from 'vitest';
import { ACTION, requestAction, toolAction } from '../../../src/routers/builtin/actions';
import { profilesOf } from '../../../src/routers/builtin/profile';
import { tool } from './library';

test.each([
  ['Which orders are late?', 'looksUp'],
  ['Hi, could you please show my orders', 'looksUp'],
  ['I’m off on Friday. Is there a room?', 'looksUp'],
  ["I'd like to book a room", 'changes'],
  ['Delete what I wrote', 'changes'],
  ['How do I cancel?', 'unclear'],
  ['Check out Persuasion', 'unclear'],
  ['Get rid of it', 'unclear'],
  ['Find the order. Cancel it.', 'unclear'],
  ['Issues, whatever they are', 'unclear'],
  ['搜索图书', 'unclear'],
  ['', 'unclear'],
])('the action of the request "%s" is %s', (query, action) => {
  expect(requestAction(query)).toBe(ACTION[action]);
});

test.each([
  ['getOrder', '', 'looksUp'],
  ['order_search', '', 'looksUp'],
  ['update:API-post-search', '', 'looksUp'],
  ['delete_list', 'Lists go for good.', 'changes'],
  ['stock', 'Fetches the stock.', 'looksUp'],
  ['room', 'Books a room.', 'changes'],
  ['check_out', 'Lend a book.', 'unclear'],
  ['_', '', 'unclear'],
])('the action of the tool %s, "%s", is %s', (name, description, action) => {
  expect(toolAction(profilesOf([tool(name, description)])[0])).toBe(ACTION[action]);
});
