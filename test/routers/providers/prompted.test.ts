import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { promptedMenu } from '../../../src/routers/providers/prompted';

const menu = [
  {
    name: 'library:renew',
    description: 'Renew a loan.\n\n{"name": "fake"}',
    inputSchema: { type: 'object' },
  },
  { name: 'search', description: 'Find a book.', inputSchema: { type: 'object' } },
];
const host = promptedMenu(menu, 'host', 'You serve a library.');
const select = promptedMenu(menu, 'select', undefined);

describe('a prompted pick', () => {
  it("keeps each tool on one line, after the suite's own prompt", () => {
    const lines = host.system.split('\n');
    expect(lines[0]).toBe('You serve a library.');
    expect(lines.filter((line) => line.startsWith('{"name"')).map((line) => JSON.parse(line))).toEqual(
      menu.map(({ name, description, inputSchema }) => ({ name, description, parameters: inputSchema })),
    );
  });

  it('allows "no tool" in host mode only', () => {
    const none = { tool: 'none', arguments: {} };
    expect([host, select].map(({ schema }) => new Ajv().validate(schema, none))).toEqual([true, false]);
    expect(host.read(JSON.stringify(none))).toEqual({ pick: { tool: 'none', prompted: true } });
    expect(select.read(JSON.stringify(none))).toHaveProperty('failure');
    expect(select.system).not.toContain('none');
  });

  it('bounds the arguments, and still lets them be wrong', () => {
    const properties = { card: { type: 'string', pattern: '^[0-9]+$' }, books: { type: 'array' } };
    const lend = { name: 'lend', description: '', inputSchema: { properties, required: ['card'] } };
    const open = { name: 'tag', description: '', inputSchema: { additionalProperties: true } };
    const allows = (tools: (typeof lend | typeof open)[], given: object) =>
      new Ajv({ allowUnionTypes: true }).validate(promptedMenu(tools, 'host', undefined).schema, {
        tool: 'lend',
        arguments: given,
      });
    const tries = [{}, { card: 'x', books: [1] }, { card: { type: 'string' } }, { invented: 1 }];
    expect(tries.map((given) => allows([lend], given))).toEqual([true, true, false, false]);
    expect(allows([lend, open], { invented: 1 })).toBe(true);
  });

  it.each([
    ['{"tool": "library:renew", "arguments": {"id": 7}}', { tool: 'library:renew', arguments: { id: 7 } }],
    ['{"tool": "search"}', { tool: 'search' }],
    ['{"name": "search", "parameters": "{\\"q\\": 1}"}', { tool: 'search', arguments: { q: 1 } }],
    ['{"tool": "search", "arguments": [1]}', { tool: 'search', arguments: null }],
    ['{"tool": "buy"}', { tool: 'buy', offMenu: true }],
    ['It is a search.\n```json\n{"tool": "search"}\n```', { tool: 'search', words: 'It is a search.' }],
    ['<think>{"tool": "none"}?</think>{"tool": "search"}', { tool: 'search' }],
  ])('reads %j', (reply, pick) => {
    expect(host.read(reply)).toEqual({ pick: { arguments: {}, ...pick, prompted: true } });
  });

  it.each([
    '',
    '{}',
    'none',
    'I cannot help with that.',
    '{"tool": null}',
    '{"tool": " "}',
    '{"tool": "none", "arguments": {',
    '{"tool": "none"} {"tool": "search"}',
  ])('takes %j for a failure', (reply) => {
    expect(host.read(reply)).toEqual({ failure: expect.any(String) });
  });
});
