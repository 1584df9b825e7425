import fs from 'node:fs';
import { expect, test } from 'vitest';
import { promoteIntents } from '../../../src/app/promote';
import { GENERATED_SUITE } from '../../../src/core/suite/files';
import { connect } from '../../mcp/support';
import { startWorker } from '../../support/lsp';
import { imported, library, lines } from './support';

const pick = { query: 'keep it', tool: 'renew_loan' };

test.each([{ timestamp: '2026-01-01' }, { user_id: 7 }, { correct: false }])(
  'a bare tool beside %j is a recorded pick, unless its key is named',
  async (more) => {
    const marks = async (options = {}) =>
      (await imported('a.json', [{ ...pick, ...more }], options)).added.map(({ unreviewed }) => unreviewed);
    expect([await marks(), await marks({ expectKey: 'tool' })]).toEqual([[true], [undefined]]);
  },
);

test('what the user was not shown of a log is neither printed nor written', async () => {
  const log = lines({ query: 'keep it', tool_calls: [{ name: 'renew_loan' }] }, { query: 'private' });
  const left = await imported('a.jsonl', log);
  expect(left.leftOut).toMatchObject([{ reason: 'noTool', rows: 1, examples: ['a.jsonl:2'] }]);
  const row = { query: 'keep it', expect: 'renew_loan', args: { id: 'private' }, note: 'private' };
  const { text } = await imported('a.json', [row], { recorded: true });
  expect(text).toContain('keep it');
  expect(text).not.toContain('private');
});

test('a quote that is left open takes in no other rows', async () => {
  const csv = (first: string) => `query,tool\n${first},renew_loan\nlate?,list_overdue\nfind "Emma",search\n`;
  await expect(imported('a.csv', csv('"keep it'))).rejects.toThrow('quote on line 2 runs on into line 4');
  expect((await imported('a.csv', csv('"keep\n""it"" now"'))).pairs).toHaveLength(3);
  expect((await imported('a.tsv', 'tool\tquery\tnote\nsearch\t"a\nb"\t\n')).pairs).toEqual([
    ['a\nb', 'search'],
  ]);
});

test.each([
  ['a.yaml', '- query: find it\n  tool: search #old\n- query: renew #12\n  tool: renew_loan\n', 'comment'],
  ['a.csv', 'query,tool,should_trigger\nfind it,search,Y\nhello,search,N\n', 'negative'],
  [
    'a.jsonl',
    lines({
      messages: [
        { role: 'user', content: 'find it' },
        { role: 'assistant', tool_calls: [{ function: { name: 'search' } }] },
        { role: 'user', content: 'and keep it' },
      ],
    }),
    'laterTurn',
  ],
])('the second request of %s is counted, and not misread', async (file, text, reason) => {
  const { pairs, reasons } = await imported(file, text);
  expect([pairs, reasons]).toEqual([[['find it', 'search']], { [reason]: 1 }]);
});

test('nothing adds a second copy of a pick that waits for review', async () => {
  const head = 'snapshot: menu.json\nintents:\n';
  const suite = `${head}  - query: Keep it!\n    expect: search\n    unreviewed: true\n`;
  const { root, at, context, read } = library({
    'intents.yaml': suite,
    [GENERATED_SUITE]: `${head}  - { id: keep, query: keep it, expect: renew_loan }\n`,
  });
  const intent = { query: 'keep it', expect: 'renew_loan' };
  expect(promoteIntents(context(), ['keep']).sentence).toContain('1 of these requests already');
  // Else it would stand in for the suite, and take the new intents.
  fs.rmSync(at(GENERATED_SUITE));
  const { call } = await connect(root, { model: 'lexical' });
  expect((await call('add_intents', { intents: [intent] })).refused[0].reason).toContain('unreviewed');
  const { request } = await startWorker(root);
  expect(await request('saveIntent', intent)).toMatchObject({ line: 4, expected: ['search'] });
  expect(read()).toBe(suite);
});

test('a row that is left out of a suite of skills speaks of skills', async () => {
  const { leftOut } = await library({
    'skills/prune/SKILL.md': '---\nname: prune\ndescription: Prune a tree.\n---\n',
    'intents.yaml': 'skills: skills\nintents: []\n',
    'a.csv': 'query,expect\ncut it back,prune\nplant beans,sow\n',
  }).run(['a.csv'], { snapshot: undefined });
  expect(leftOut.map(({ why }) => why)).toEqual(['a skill that is not on the menu']);
});
