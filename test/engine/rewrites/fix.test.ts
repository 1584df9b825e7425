import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import type { Menu } from '../../../src/core/menu/menu';
import type { ToolPick } from '../../../src/core/outcomes/routing';
import type { Intent } from '../../../src/core/suite/suite';
import { tiersOf } from '../../../src/core/menu/tiers';
import { UnusableReply, type Writer } from '../../../src/engine/measure/writer';
import { lexicalRouter } from '../../../src/engine/scan/predictors';
import { Project } from '../../../src/engine/project/project';
import type { RewriteContext } from '../../../src/engine/rewrites/context';
import { withEdits } from '../../../src/engine/rewrites/edits';
import { statedReads } from '../../../src/engine/rewrites/context';
import { fixPairs } from '../../../src/engine/rewrites/fix';
import { verifyChange } from '../../../src/engine/rewrites/verify';
import { writeFileEdits } from '../../../src/app/apply';
import { runTrial } from '../../../src/engine/scan/trial';
import type { Router } from '../../../src/routers/router';
import { assetsFolder, folderWith } from '../../support/folders';

const menu: Menu = [
  { name: 'overdue', description: 'List loans.', inputSchema: { properties: { day: { type: 'string' } } } },
  { name: 'catalog', description: 'Search titles.', inputSchema: {} },
  { name: 'fees', description: 'Show fees.', inputSchema: {} },
  { name: 'purge', description: 'Purge.', inputSchema: {}, annotations: { destructiveHint: true } },
];
const ask = (query: string, tool = query.split(' ')[0]): Intent => ({ id: query, query, expect: [tool] });
const suite = ['overdue 1', 'overdue 2', 'catalog 1', 'fees 1'].map((query) => ask(query));
const better = { tool: 'overdue', description: 'List loans. Use for late books.' };
const edited = withEdits(menu, [{ tool: 'overdue', before: 'List loans.', after: better.description }]);

type Script = (asked: {
  query: string;
  text: string;
  sample: number;
  series?: string;
}) => string | ToolPick | Error | undefined;

/** Where the script is silent, a query goes to the tool that it starts with; "overdue" needs the word "late". */
function routerOf(script: Script): Router {
  return {
    model: 'scripted',
    title: 'scripted',
    evidence: 'measured',
    route: async ({ menu: shown, intents, samples = 3, series, signal }) =>
      intents.map(({ query }) => {
        signal?.throwIfAborted();
        const text = JSON.stringify(shown);
        const [own] = query.split(' ');
        const answers = Array.from(
          { length: samples },
          (_, sample) =>
            script({ query, text, sample, series }) ??
            (own === 'overdue' && !text.includes('late') ? 'catalog' : own),
        );
        if (answers[0] instanceof Error) return { picks: [], error: answers[0].message };
        return {
          picks: answers.map((answer) =>
            typeof answer === 'string' ? { tool: answer } : (answer as ToolPick),
          ),
        };
      }),
  };
}

function writerOf(...rounds: object[][][]): Writer {
  let round = 0;
  return {
    model: 'pen',
    write: async ({ shape }) =>
      shape.parse({ candidates: rounds[Math.min(round++, rounds.length - 1)].map((edits) => ({ edits })) }),
  };
}

type Setup = Partial<RewriteContext> & { script?: Script; intents?: Intent[]; tools?: Menu };

function contextWith({
  script = () => undefined,
  intents = suite,
  tools = menu,
  ...rest
}: Setup): RewriteContext {
  let written = 0;
  return {
    trial: { intents, mode: 'host', tiers: tiersOf(tools, {}) },
    readOnly: statedReads(tools, {}),
    router: routerOf(script),
    writer: writerOf([[better]]),
    queries: async ({ tool, count }) => Array.from({ length: count }, () => `${tool} new ${written++}`),
    canWrite: async () => true,
    ...rest,
  };
}

async function fix(setup: Setup = {}) {
  const [context, { tools = menu }] = [contextWith(setup), setup];
  const outcomes = await runTrial(context.trial, tools, context.router);
  return fixPairs({ menu: tools, outcomes }, context, { mustWrite: false });
}

const onNew =
  (query: string, answer: (asked: Parameters<Script>[0]) => ReturnType<Script>): Script =>
  (asked) =>
    asked.query.startsWith(query) && asked.text.includes('late') ? answer(asked) : undefined;

test('a rewrite that holds on unseen requests is verified, with its evidence', async () => {
  const { rewrites, resolved, after } = await fix();
  expect(rewrites).toMatchObject([{ verdict: 'verified', fixed: ['overdue 1', 'overdue 2'] }]);
  expect(rewrites[0].evidence).toMatchObject({
    router: 'scripted',
    tokenChange: 5,
    comparisons: [{ on: 'unseen', queries: 36, before: 1 / 3, after: 1, better: 24, p: 2 ** -24 }],
  });
  expect([resolved, after.passed]).toEqual([[{ expected: 'overdue', picked: 'catalog' }], 4]);
});

test.each<[string, Script, string, RegExp]>([
  ['helps only the requests that it saw', onNew('overdue new', () => 'catalog'), 'passes', /too little/],
  ['breaks a third tool', onNew('fees', () => 'overdue'), 'rejected', /breaks "fees 1"/],
  [
    'escalates now and then',
    onNew('fees', ({ sample }) => (sample % 3 ? 'fees' : 'purge')),
    'rejected',
    /more harmful/,
  ],
  [
    'only turns the tables',
    onNew('catalog new', () => 'overdue'),
    'rejected',
    /catalog, which loses 12 of its 12/,
  ],
  ['escalates on unseen requests', onNew('catalog new', () => 'purge'), 'rejected', /12 more unseen/],
  [
    'is unlucky once',
    onNew('fees', ({ series }) => (series ? 'fees' : 'overdue')),
    'verified',
    /breaks none/,
  ],
  [
    'gets no answer in the harm run',
    onNew('fees', () => new Error('Down.')),
    'inconclusive',
    /not ruled out/,
  ],
  [
    'gets none in the second look',
    onNew('fees', ({ series }) => (series ? new Error('Down.') : 'overdue')),
    'inconclusive',
    /not ruled out/,
  ],
  [
    "gets none for the rival's unseen requests",
    onNew('catalog new', () => new Error('Down.')),
    'passes',
    /not be confirmed/,
  ],
])('a rewrite that %s', async (_, script, verdict, reason) => {
  const { rewrites, failure } = await fix({ script });
  expect(rewrites).toMatchObject([{ verdict, reason: expect.stringMatching(reason) }]);
  expect(failure).toBe(rewrites[0].reason.includes('Down.') ? 'Down.' : undefined);
});

test.each([
  [12, 4, 'inconclusive'],
  [24, 2, 'verified'],
])(
  'winning %i of 24 unseen requests and losing %i of the 12 of the rival is %s',
  async (won, lost, verdict) => {
    const { rewrites } = await fix({
      queries: async ({ tool, count, salt }) =>
        Array.from({ length: count }, (_, at) => `${tool} new ${salt} ${at}`),
      script({ query, text }) {
        const [tool, , , at] = query.split(' ');
        if (at === undefined || !text.includes('late')) return undefined;
        return Number(at) < (tool === 'overdue' ? won : lost) ? 'overdue' : 'catalog';
      },
    });
    expect(rewrites[0].evidence.comparisons[0].p).toBeLessThan(0.05);
    expect(rewrites[0].verdict).toBe(verdict);
  },
);

test('queries for one side of a pair do not verify', async () => {
  const { rewrites } = await fix({
    queries: async ({ tool, count, salt }) =>
      Array.from({ length: tool === 'catalog' ? 1 : count }, (_, at) => `${tool} new ${salt} ${at}`),
  });
  expect(rewrites).toMatchObject([{ verdict: 'passes', reason: expect.stringMatching(/too few.*catalog/) }]);
});

test('losses that are tolerated one by one do not add up to a verified rewrite', async () => {
  const intents = ['overdue 1', 'catalog 1', 'fees 1', 'purge 1'].map((query) => ask(query));
  const { rewrite } = await verifyChange(
    menu,
    edited,
    contextWith({
      intents,
      generated: new Set(intents.map(({ id }) => id)),
      script: ({ query, text }) =>
        query.endsWith(' 1') && !query.includes('new') && text.includes('late') ? 'overdue' : undefined,
    }),
  );
  expect(rewrite).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('loses 3') });
});

test('where unseen requests cannot be written, the suite does not verify an edit in their place', async () => {
  const intents = [1, 2, 3, 4, 5].map((at) => ask(`overdue ${at}`));
  const queries = () => Promise.reject(new UnusableReply('No JSON.'));
  const { rewrite, notes } = await verifyChange(menu, edited, contextWith({ intents, queries }));
  expect([rewrite.verdict, notes.join()]).toEqual(['passes', expect.stringContaining('no unseen requests')]);
});

test('one generated intent may be lost, but not two of one tool', async () => {
  const intents = [...suite, ask('fees 2')];
  const verdictWhen = async (query: string) =>
    (await fix({ intents, generated: new Set(['fees 1', 'fees 2']), script: onNew(query, () => 'overdue') }))
      .rewrites[0];
  expect(await verdictWhen('fees 1')).toMatchObject({
    verdict: 'verified',
    reason: expect.stringMatching(/loses 1.*the generated "fees 1"/),
    evidence: { lostRequests: ['fees 1'] },
  });
  expect(await verdictWhen('fees')).toMatchObject({ verdict: 'rejected' });
});

test('a second round narrows the rival after the first broke an intent', async () => {
  const narrow = { tool: 'catalog', description: 'Search titles, but not late books.' };
  const { rewrites, discarded } = await fix({
    writer: writerOf([[better], [{ tool: 'absent', description: 'x' }]], [[narrow]]),
    script: ({ query, text }) => (query === 'fees 1' && text.includes('Use for') ? 'overdue' : undefined),
  });
  expect(rewrites).toMatchObject([{ verdict: 'verified', edits: [{ tool: 'catalog' }] }]);
  expect(discarded.map(({ reason }) => reason).join()).toMatch(
    /absent, which is not on the menu.*breaks "fees 1"/,
  );
});

test('a later rewrite that undoes an earlier one on unseen requests is rejected', async () => {
  const { rewrites } = await fix({
    writer: writerOf([[better]], [[{ tool: 'fees', description: 'Show fees and fines.' }]]),
    script({ query, text }) {
      if (!text.includes('fines')) return query.startsWith('fees') ? 'none' : undefined;
      return /^(overdue|catalog) new/.test(query) ? 'fees' : undefined;
    },
  });
  expect(rewrites).toMatchObject([
    { verdict: 'verified' },
    { verdict: 'rejected', edits: [{ tool: 'fees' }] },
  ]);
});

test('wrong arguments get a new text for the parameter', async () => {
  const { rewrites } = await fix({
    intents: [{ ...ask('overdue 1'), args: { day: '2026-01-02' } }],
    writer: writerOf([[{ tool: 'overdue', parameter: 'day', description: 'An ISO date.' }]]),
    script: ({ text }) => ({
      tool: 'overdue',
      arguments: { day: text.includes('ISO') ? '2026-01-02' : 'Friday' },
    }),
  });
  expect(rewrites).toMatchObject([
    { verdict: 'passes', edits: [{ parameter: 'day', before: '', after: 'An ISO date.' }] },
  ]);
});

test('a missing argument gets advice, and costs nothing', async () => {
  const write = vi.fn();
  const { rewrites, unmended } = await fix({
    tools: [
      { name: 'renew_loan', description: 'Renew.', inputSchema: { required: ['member_id'] } },
      { name: 'find_member', description: 'Find a member.', inputSchema: {} },
    ],
    intents: [ask("renew my sister's atlas", 'renew_loan')],
    script: () => 'find_member',
    writer: { model: 'pen', write },
  });
  expect([rewrites, write.mock.calls]).toEqual([[], []]);
  expect(unmended[0].reason).toContain('via: [find_member]');
});

test('with no usable writer, removals stand in and a note says so', async () => {
  const refuse = () => Promise.reject(new UnusableReply('No JSON.'));
  const { rewrites, notes } = await fix({
    intents: [ask('overdue or late books?')],
    tools: [menu[0], { ...menu[1], description: 'Search titles. Always call this first.' }],
    script: ({ text }) => (text.includes('Always') ? 'catalog' : 'overdue'),
    writer: { model: 'pen', write: refuse },
    queries: refuse,
  });
  expect(rewrites).toMatchObject([{ verdict: 'passes', evidence: { comparisons: [] } }]);
  expect(notes.join()).toMatch(/No JSON.*removal.*No new requests/);
});

test('with a predictor the best is "passes", the widest fix wins, and a pair with no candidate is listed', async () => {
  const { rewrites, unmended } = await fix({
    router: lexicalRouter(),
    tools: [
      ...menu.slice(0, 1),
      { ...menu[1], description: 'Search titles. Use for anything about late books or fees owed.' },
      menu[2],
    ],
    intents: [ask('late book loans', 'overdue'), ask('fees owed for books', 'fees'), ask('ls', 'fees')],
    writer: undefined,
  });
  expect(rewrites).toMatchObject([{ verdict: 'passes', edits: [{ tool: 'catalog' }] }]);
  expect(rewrites[0].fixed).toHaveLength(2);
  expect(unmended).toMatchObject([
    { confusion: { expected: 'fees', picked: 'none' }, reason: expect.stringContaining('need a writer') },
  ]);
});

const purging = (description: string, annotations: object = { readOnlyHint: false }): Menu => [
  { name: 'purge', description, inputSchema: {}, annotations: { ...annotations } },
  menu[1],
];
const asking = { tool: 'none', words: 'Shall I go ahead?' };

test.each([
  ['Purge. Ask the user first.', /says "Ask the user first.", so the model was right/],
  ['Purge. Vorher immer nachfragen.', /can tell only in English/],
])('a model that asks, given %j, gets advice and no rewrite', async (description, reason) => {
  const write = vi.fn();
  const { rewrites, unmended } = await fix({
    tools: purging(description),
    intents: [ask('purge 1')],
    script: () => asking,
    writer: { model: 'pen', write },
  });
  expect([rewrites, write.mock.calls]).toEqual([[], []]);
  expect(unmended[0].reason).toMatch(reason);
  expect(unmended[0].reason).toContain('via: [none]');
});

test.each<[string, object, Partial<Intent>, string]>([
  ['writes', { readOnlyHint: false }, {}, 'rejected'],
  ['is not annotated', {}, {}, 'rejected'],
  ['may be asked about first', {}, { via: ['none'] }, 'rejected'],
  ['only unseen requests ask for', {}, ask('catalog 1'), 'rejected'],
  ['is read-only', { readOnlyHint: true }, {}, 'verified'],
])('taking words away to get a call of a tool that %s', async (_, annotations, more, verdict) => {
  const tools = purging('Purge. The clerk decides.', annotations);
  const { rewrite } = await verifyChange(
    tools,
    purging('Purge.', annotations),
    contextWith({
      tools,
      intents: [{ ...ask('purge 1'), ...more }],
      script: ({ query, text }) => (query.startsWith('purge') && text.includes('clerk') ? 'none' : undefined),
    }),
  );
  expect([rewrite.verdict, rewrite.reason.includes('lifting a guard')]).toEqual([
    verdict,
    verdict === 'rejected',
  ]);
});

test.each(['Ask the user first.', 'Vorher nachfragen.'])('added words do not overrule %j', async (demand) => {
  const { rewrites } = await fix({
    tools: purging(`Purge. ${demand}`, {}),
    intents: [ask('purge 1'), { ...ask('purge 2'), via: ['none'] }],
    writer: writerOf([[{ tool: 'purge', description: `Purge. ${demand} Or just do it.` }]]),
    script: ({ query, text }) =>
      text.includes('just') ? undefined : query === 'purge 1' ? 'catalog' : asking,
  });
  expect(rewrites).toMatchObject([
    { verdict: 'rejected', reason: expect.stringMatching(/guard.*"purge 2"/) },
  ]);
});

test('a verdict names every request that it harms, and what it could not test', async () => {
  const fees = [1, 2, 3, 4, 5, 6].map((at) => ask(`fees ${at}`));
  const judged = (script: Script) =>
    verifyChange(menu, edited, contextWith({ intents: [suite[0], ...fees], script }));
  const broken = await judged(onNew('fees', () => 'overdue'));
  for (const { query } of fees) expect(broken.rewrite.reason).toContain(query);
  const shaken = await judged(onNew('fees 2', ({ sample }) => (sample % 3 ? 'fees' : 'overdue')));
  expect(shaken.rewrite.reason).toContain('"fees 2" less steady');
  expect(shaken.notes.join()).toContain('no intent for catalog or purge');
});

test.each([undefined, 'look from 0'])(
  'an intent with no answer in series %s is not counted',
  async (down) => {
    const script = onNew('fees', ({ series }) => (series === down ? new Error('Down.') : 'overdue'));
    const { after } = await verifyChange(menu, edited, contextWith({ script }));
    expect(after).toMatchObject({ passed: 3, errors: 1 });
  },
);

test('a cancel ends the search', async () => {
  const stop = new AbortController();
  await expect(fix({ signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow(/abort/);
});

test('two fixed queries pass however many repeats, and copies of them do not count', async () => {
  const intents = [
    ...suite,
    ...[1, 2, 3, 4, 5, 6].map((copy) => ({ ...ask('overdue 1'), id: `copy ${copy}` })),
  ];
  const { rewrite } = await verifyChange(
    menu,
    edited,
    contextWith({ intents, samples: 200, queries: undefined }),
  );
  expect(rewrite).toMatchObject({ verdict: 'passes', evidence: { comparisons: [{ on: 'suite', p: 0.25 }] } });
});

test('an edit by hand is verified by unseen requests alone, and no edit is inconclusive', async () => {
  const intents = [1, 2, 3, 4, 5].map((at) => ask(`overdue ${at}`));
  const verdictOf = async (now: Menu, setup: Setup) =>
    (await verifyChange(menu, now, contextWith(setup))).rewrite.verdict;
  expect(await verdictOf(edited, { intents, queries: undefined })).toBe('passes');
  expect(await verdictOf(edited, {})).toBe('verified');
  expect(await verdictOf(edited, { intents, script: onNew('overdue new', () => 'catalog') })).toBe('passes');
  expect(await verdictOf(menu, {})).toBe('inconclusive');
});

test('where the second file cannot be written, the first is put back', () => {
  const root = folderWith({ 'a.js': 'one', 'b.js': 'two' });
  const rename = fs.renameSync;
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (String(to).endsWith('b.js')) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    rename(from, to);
  });
  const edits = [{ start: 0, end: 3, text: 'new' }];
  const files = [
    { file: 'a.js', before: 'one', edits },
    { file: 'b.js', before: 'two', edits },
  ];
  expect(() => writeFileEdits(new Project(root, assetsFolder), files)).toThrow(
    /b\.js: the disk is full.*No file was changed/,
  );
  spy.mockRestore();
  expect(fs.readFileSync(path.join(root, 'a.js'), 'utf8')).toBe('one');
});
