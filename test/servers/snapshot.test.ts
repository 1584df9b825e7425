import { expect, test } from 'vitest';
import { readSnapshot, snapshotJson } from '../../src/servers/snapshot';
import { complaint, tool } from './support';

const tools = [
  tool('renew_loan'),
  { ...tool('find_member'), title: 'Find', annotations: { readOnlyHint: true } },
];
const json = (value: unknown) => JSON.stringify(value, null, 2);
const renamed = (key: string) => json(tools).replaceAll('inputSchema', key);

test.each([
  ['a tools/list result', json({ tools })],
  ['a bare array', json(tools)],
  ['a whole reply', json({ jsonrpc: '2.0', id: 1, result: { tools } })],
  ['a registry with a version of its own', json({ version: '3.0.0', _comment: 'Agents.', tools })],
  ['snake case', renamed('input_schema')],
  [
    'OpenAI functions',
    json(JSON.parse(renamed('parameters')).map((item) => ({ type: 'function', function: item }))),
  ],
  [
    'a BOM, CRLF, comments and trailing commas',
    `\uFEFF// Saved by hand\n${json(tools).replace(/\n]$/, ',\n]')}`.replaceAll('\n', '\r\n'),
  ],
  ['padded names', json(tools).replace('"renew_loan"', '" renew_loan "')],
])('%s gives the same tools', (_, text) => {
  expect(readSnapshot('tools.json', text)).toEqual({ tools, warnings: [] });
});

test('only the name is required, in JSON or YAML', () => {
  const expected = [{ name: '7', description: '', inputSchema: { type: 'object' } }];
  expect(readSnapshot('agents.json', '[{"name": 7, "description": null}]').tools).toEqual(expected);
  expect(readSnapshot('agents.yaml', 'tools:\n  - name: 7').tools).toEqual(expected);
});

test('a saved listing reads back the same, in order, and carries its version', () => {
  const greeting = {
    protocolVersion: '2025-11-25',
    serverInfo: { name: 'library', version: '2' },
    instructions: 'Hello.',
  };
  const text = snapshotJson({ ...greeting, tools, warnings: ['Not saved.'] });
  expect(JSON.parse(text)).toEqual({ version: 1, ...greeting, tools });
  expect(readSnapshot('tools.json', text)).toEqual({ ...greeting, tools, warnings: [] });
});

test("Python's spelling of the server's facts is read", () => {
  const text = json({ server_info: { name: 'library' }, protocol_version: '2025-06-18', tools });
  expect(readSnapshot('tools.json', text)).toMatchObject({
    serverInfo: { name: 'library' },
    protocolVersion: '2025-06-18',
  });
});

test('one page of a longer list is pointed out', () => {
  expect(readSnapshot('tools.json', json({ tools, nextCursor: '' })).warnings[0]).toContain('one page');
});

test.each([
  ['{"version": 2, "tools": []}', '1:2: This snapshot has version 2, and this routelens reads version 1.'],
  ['[\n{"name": "a"}\n{"name": "b"}]', '3:1: This file cannot be read as JSON: comma expected at {.'],
  ['[{"name": "a", "title": None}]', '1:25: This file cannot be read as JSON: invalid symbol at None.'],
  ['', '1:1: This file holds no list of tools.'],
  ['{"tool": []}', '1:2: Unknown key "tool". Did you mean "tools"?'],
  ['{"tools": []}', '1:2: The list of tools is empty.'],
  ['["a"]', '1:2: A tool must be an object'],
  ['[{"name": "a"},\n {"description": "b"}]', '2:2: This tool has no name.'],
  ['[{"name": "a"},\n {"name": "a"}]', '2:3: Two tools are named a.'],
  ['[{"name": "a", "descripton": "b"}]', '1:16: Unknown key "descripton". Did you mean "description"?'],
  ['[{"name": "a", "description": ["b"]}]', '1:16: The description of a must be text.'],
  ['[{"name": "a", "inputSchema": "b"}]', '1:16: The input schema of a must be an object'],
])('%j is refused at its place', async (text, message) => {
  expect(await complaint(() => readSnapshot('tools.json', text))).toContain(`tools.json:${message}`);
});

test.each([
  ['tools.json', '['.repeat(100_000), 'limit of 200 levels'],
  ['tools.json', json(Array.from({ length: 20_001 }, (_, name) => ({ name }))), 'limit of 20000'],
  ['tools.yaml', '&all\n- *all', 'limit of 200 levels'],
  [
    'tools.yaml',
    `a0: &a0 [x]\n${[1, 2, 3, 4, 5, 6].map((n) => `a${n}: &a${n} [${`*a${n - 1},`.repeat(9)}]`).join('\n')}`,
    'alias',
  ],
])('%s past a limit is refused (%#)', async (file, text, message) => {
  expect(await complaint(() => readSnapshot(file, text))).toContain(message);
});

test("a snapshot of several servers keeps each tool's server", () => {
  const joint = [{ ...tool('desk:renew_loan'), server: 'desk' }];
  expect(readSnapshot('tools.json', snapshotJson({ tools: joint, warnings: [] })).tools).toEqual(joint);
  expect(readSnapshot('tools.json', json([{ ...tool('renew_loan'), server: 'desk' }])).tools).toEqual([
    tool('renew_loan'),
  ]);
});
