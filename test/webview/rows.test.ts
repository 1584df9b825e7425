import { describe, expect, test } from 'vitest';
import { buildRows, PAGE_SIZE, selectSheet } from '../../webview/rows';

function rowsOf(names, routes) {
  return buildRows({
    tools: names.map((name) => ({ name })),
    requests: routes.map(([expected, picked]) => ({
      query: 'a request',
      expected,
      picked,
      passed: expected === picked,
    })),
  });
}

const expectedOf = (sheet) => sheet.rows.map((row) => row.expected);

describe('a small menu', () => {
  test('keeps its order, with a straight diagonal and "no tool" last', () => {
    const routes = [
      ['b', 'none'],
      ['b', 'made_up'],
      ['b', 'b'],
      ['a', 'a'],
    ];
    const sheet = selectSheet(rowsOf(['a', 'b', 'c'], routes), '', 0);
    expect(sheet.rows.map((row) => [row.expected, row.passed, row.total])).toEqual([
      ['a', 1, 1],
      ['b', 1, 3],
      ['c', 0, 0],
    ]);
    expect(sheet.columns).toEqual(['a', 'b', 'c', 'made_up', 'none']);
  });
});

describe('a menu of 300 tools', () => {
  const names = Array.from({ length: 300 }, (_, index) => `tool_${index}`);
  const routes = [
    ...names.map((name) => [name, name]),
    ['tool_100', 'tool_299'],
    ['tool_250', 'tool_299'],
    ['tool_250', 'none'],
  ];
  const rows = rowsOf(names, routes);

  test('starts with the rows that lose most, and the columns that they lose to', () => {
    const sheet = selectSheet(rows, '', 0);
    expect(expectedOf(sheet).slice(0, 3)).toEqual(['tool_250', 'tool_100', 'tool_0']);
    expect(sheet.columns).toEqual(['tool_299', 'none', ...expectedOf(sheet)]);
  });

  test('shows every request on exactly one page', () => {
    const shown = Array.from({ length: 300 / PAGE_SIZE }, (_, page) => selectSheet(rows, '', page)).flatMap(
      (sheet) => sheet.rows.flatMap((row) => sheet.columns.flatMap((name) => row.cells.get(name) ?? [])),
    );
    expect(shown).toHaveLength(routes.length);
    expect(new Set(shown).size).toBe(routes.length);
  });

  test('a filter finds a tool and those that lose to it, whatever page was open', () => {
    const sheet = selectSheet(rows, ' TOOL_299 ', 9);
    expect(expectedOf(sheet)).toEqual(['tool_250', 'tool_100', 'tool_299']);
    expect(sheet.page).toBe(0);
    expect(selectSheet(rows, 'nothing', 9)).toEqual({ rows: [], columns: [], page: 0, matches: 0 });
  });
});
