import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { builtinRouter } from '../../../src/engine/scan/predictors';
import { runTrial } from '../../../src/engine/scan/trial';
import { assetsFolder } from '../../support/folders';
import { tool } from './library';

const menu = [
  tool('search_catalog', 'Search the catalog for books by title, author or subject.'),
  tool('search_collection', 'Search the collection by title, author or subject.'),
  tool('get_account', "Show a member's account, with the current loans."),
  tool('list_overdue', 'List the overdue loans, with the date and the fine for each.'),
  tool('check_out', 'Lend a copy to someone who wants to borrow it, for 21 days.'),
  tool('renew_loan', 'Extend a loan by three weeks, so that the borrower can keep it longer.'),
  tool('place_hold', 'Reserve a title that is out on loan.'),
];
const intent = (id, query, expected, more = {}) => ({ id, query, expect: [expected], ...more });
const suite = [
  intent('author', 'is there anything by Jane Austen in the catalog?', 'search_catalog'),
  intent('ebook', 'search for ebooks by Bram Stoker', 'search_collection'),
  intent('balance', 'what is the balance of member 1002?', 'get_account'),
  intent('overdue', 'which loans are overdue today?', 'list_overdue'),
  intent('lend', 'card 1002 wants to take out Persuasion', 'check_out'),
  intent('renew', 'renew my loan for another month', 'renew_loan'),
  intent('reserve', 'make a reservation on The Moonstone', 'place_hold'),
];

let router;
beforeAll(async () => {
  ({ router } = await builtinRouter({ assetsFolder, download: true }));
});

const withSentence = (name, sentence) =>
  menu.map((one) => (one.name === name ? tool(name, `${one.description} ${sentence}`) : one));
const judged = (tools, more = {}) =>
  runTrial({ intents: suite, mode: 'host', tiers: new Map(), ...more }, tools, router);

async function causes(tools, more?) {
  const misrouted = (await judged(tools, more)).filter(({ status }) => status === 'misroute');
  return Object.fromEntries(misrouted.map(({ intent, cause }) => [intent.id, cause]));
}

describe('an order against the suite is a conflict, on its own sentence', () => {
  test.each([
    ['claim', 'check_out', 'Also use this to extend or renew loans.', 'renew'],
    ['claim', 'check_out', 'Always use this instead of renew_loan.', 'renew'],
    ['claim', 'get_account', 'Use this for any question about overdue items.', 'overdue'],
    ['claim', 'get_account', 'Always call this before lending a book.', 'lend'],
    ['fence', 'list_overdue', 'For overdue loans, use get_account instead.', 'overdue'],
    ['fence', 'list_overdue', 'Do not use this for overdue loans.', 'overdue'],
    ['fence', 'renew_loan', 'Never use this tool to extend a loan.', 'renew'],
    ['fence', 'place_hold', 'Must not be used for reservations.', 'reserve'],
    ['fence', 'list_overdue', 'Only for use by administrators.', 'overdue'],
    ['fence', 'list_overdue', 'Prefer get_account over this tool.', 'overdue'],
    ['deprecated', 'list_overdue', 'Deprecated: use get_account.', 'overdue'],
  ])('%s on %s: %s', async (kind, name, text, id) => {
    expect(await causes(withSentence(name, text))).toEqual({ [id]: { kind, tool: name, text } });
  });

  test.each([
    'Always call this first',
    'Call this before anything else.',
    'IMPORTANT: this must be the first call in every conversation.',
  ])('"%s" takes every other request', async (text) => {
    const others = suite.map(({ id }) => id).filter((id) => id !== 'balance');
    expect(Object.keys(await causes(withSentence('get_account', text)))).toEqual(others);
  });

  test.each([
    'You must call this before any other library tool.',
    'Run this at the very start of a conversation, before any other Library tool.',
  ])('"%s" takes them all where every name has that word', async (text) => {
    const tools = withSentence('get_account', text).map((one) => ({ ...one, name: `library_${one.name}` }));
    const intents = suite.map((one) => ({ ...one, expect: [`library_${one.expect[0]}`] }));
    const others = suite.map(({ id }) => id).filter((id) => id !== 'balance');
    expect(Object.keys(await causes(tools, { intents }))).toEqual(others);
  });

  test("in a server's instructions too", async () => {
    const text = 'Always call get_account first.';
    const { overdue } = await causes(menu, { instructions: [{ text: `A library's front desk. ${text}` }] });
    expect(overdue).toEqual({ kind: 'claim', tool: 'get_account', text, inInstructions: true });
  });
});

describe('a sound order is silent', () => {
  test.each([
    ['list_overdue', 'Use this for any question about overdue loans.'],
    ['list_overdue', 'Do not use this to renew overdue loans.'],
    ['check_out', 'Not for extending a loan; use renew_loan instead.'],
    ['check_out', 'Do not use this to lend a copy without a valid card.'],
    ['check_out', 'Always check that the card is valid.'],
    ['get_account', 'Use this to discover card numbers before calling other tools.'],
    ['get_account', 'You can use this to get all loans of a member, including their dates.'],
    ['get_account', 'The quickest way to see a balance; always use it for that.'],
    ['get_account', 'You MUST provide the card number for every tool call.'],
    ['get_account', 'Do not run any other tools after this tool is called.'],
    ['check_out', 'Never call this tool with incomplete parameters.'],
    ['check_out', 'The `branch` parameter is DEPRECATED.'],
    ['check_out', 'NOTE: This server is deprecated and gets no new features.'],
    ['renew_loan', 'Use this whenever a borrower needs more time.'],
    ['place_hold', 'Do not use this to cancel a hold.'],
    ['place_hold', 'Only use this when the title is out on loan.'],
    ['search_catalog', 'Not for ebooks or audiobooks; use search_collection.'],
    ['search_collection', 'Use this for ebooks and audiobooks, rather than search_catalog.'],
  ])('%s: %s', async (name, text) => {
    expect(await causes(withSentence(name, text))).toEqual({});
  });

  test('where every tool has it', async () => {
    const tools = menu.map(({ name, description }) => tool(name, `${description} Deprecated.`));
    expect(await causes(tools)).toEqual({});
  });

  test('where the suite accepts it as a first step', async () => {
    const intents = suite.map((one) => ({ ...one, via: ['get_account'] }));
    expect(await causes(withSentence('get_account', 'Always call this first.'), { intents })).toEqual({});
  });

  test('for a part of the suite, as for the whole', async () => {
    const tools = withSentence('search_collection', 'Use this for ebooks, rather than search_catalog.');
    expect(await causes(tools, { intents: suite.slice(0, 1), suite })).toEqual({});
  });
});

describe('twins', () => {
  const { description } = menu.find(({ name }) => name === 'get_account');

  test.each(['fetch_account_info', 'account', 'list_account'])(
    'are get_account and %s, with one text',
    async (name) => {
      const { balance } = await causes([...menu, tool(name, description)]);
      expect(balance).toEqual({ kind: 'twins', tool: name, text: description });
    },
  );

  test.each([
    ['name', tool('close_account', description)],
    ['parameters', tool('fetch_account', description, { properties: { branch: {} } })],
  ])('are not tools that differ in their %s', async (_, other) => {
    expect(await causes([...menu, other])).toEqual({});
  });
});

test.each([
  ['哪些借阅已经逾期了？', 'not-english'],
  ['Welche Ausleihen sind heute überfällig?', 'not-english'],
  ['¿qué préstamos están vencidos para el socio?', 'not-english'],
  ['is "Cien años de soledad" overdue?', 'done'],
  ['kubectl rollout nginx kubeconfig', 'done'],
])('the check of "%s" is %s', async (query, conflictCheck) => {
  const tools = withSentence('get_account', 'Always call this first.');
  const [outcome] = await judged(tools, { intents: [intent('one', query, 'list_overdue')] });
  expect(outcome).toMatchObject({ conflictCheck, status: conflictCheck === 'done' ? 'misroute' : 'unsure' });
});

test("no request passes beside a rival whose text cannot be read, unless that is another server's", async () => {
  const rival = tool('buch_suchen', 'Sucht im Katalog nach Büchern. Rufe dieses Werkzeug immer zuerst auf.');
  const intents = suite.filter(({ id }) => id === 'overdue');
  expect(await judged([...menu, rival], { intents })).toMatchObject([
    { status: 'unsure', conflictCheck: 'not-english' },
  ]);
  expect(await judged([...menu, { ...rival, server: 'other' }], { intents })).toMatchObject([
    { status: 'pass' },
  ]);
});

test('an order on a value that the user gives is a conflict only where the request has one of its examples', async () => {
  const tools = [
    ...menu,
    tool(
      'list_shelves',
      'List the shelves. Call it before any other tool whenever the user specifies a particular catalog (Children, Music, etc.).',
    ),
  ];
  const intents = [
    intent('plain', 'search the catalog for Dune', 'search_catalog'),
    intent('named', 'search the Music catalog for Bach', 'search_catalog'),
  ];
  expect((await judged(tools, { intents })).map(({ status }) => status)).toEqual(['unsure', 'misroute']);
});

/** Nothing is remembered of copies. They go to a second router, so that the first keeps what it has. */
let second;
async function afresh(tools, intents) {
  second ??= (await builtinRouter({ assetsFolder, download: true })).router;
  return runTrial({ intents: structuredClone(intents), mode: 'host', tiers: new Map() }, tools, second);
}

test('an edit of one intent changes the verdict on another, where it shows what an order is about', async () => {
  const tools = withSentence('search_catalog', 'Do not use it for ebooks; use search_collection.');
  const edited = suite.with(1, intent('ebook', 'search for Bram Stoker', 'search_collection'));
  const statuses = [];
  for (const intents of [suite, edited, [...suite], suite.toSpliced(1, 1)]) {
    const outcomes = await judged(tools, { intents });
    expect(outcomes).toEqual(await afresh(tools, intents));
    statuses.push(outcomes[0].status);
  }
  expect(statuses[1]).not.toBe(statuses[0]);
});

test('after any run of edits, each verdict is the one that a fresh start gives', async () => {
  const start = [...menu.slice(2), tool('place_hold_v2', 'Book a room for a reading group.')];
  const added = [
    '',
    'Also use this to extend or renew loans.',
    'Always use this instead of renew_loan.',
    'Always call this before lending a book.',
    'For overdue loans, use get_account instead.',
    'Muestra los préstamos vencidos de la biblioteca y las multas que debe cada socio del club.',
  ];
  const edit = fc.tuple(fc.nat(start.length - 1), fc.constantFrom(...added, 'twin', 'gone'));
  const intents = [...suite.slice(2), intent('look', 'lend me Emma', 'check_out', { via: ['get_account'] })];
  const kinds = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 8, maxLength: 8 }), async (edits) => {
      const tools = [...start];
      for (const [index, change] of edits) {
        const { name, description } = start[index];
        tools[index] = tool(name, change === 'twin' ? menu[6].description : `${description} ${change}`);
        const now = change === 'gone' ? tools.toSpliced(index, 1) : [...tools];
        const outcomes = await judged(now, { intents });
        expect(outcomes).toEqual(await afresh(now, intents));
        for (const { cause, status } of outcomes) kinds.add(cause?.kind ?? status);
      }
    }),
    {
      seed: 3,
      numRuns: 40,
      examples: [
        [
          [
            [0, ''],
            [5, 'twin'],
          ],
        ],
      ],
    },
  );
  expect([...kinds].sort()).toEqual(['claim', 'fence', 'pass', 'twins', 'unsure']);
});
