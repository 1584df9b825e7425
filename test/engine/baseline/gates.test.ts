import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { SCENARIOS, simulate } from '../../../bench/gate/simulation';
import { standingOf } from '../../../src/app/gates';
import { EXIT } from '../../../src/cli/output/console';
import { recordOf } from '../../../src/core/baseline/baseline';
import { changeOf } from '../../../src/core/baseline/changes';
import { pairUp } from '../../../src/core/baseline/pairing';
import { parseSuite } from '../../../src/core/suite/parse';
import { confirming } from '../../../src/engine/baseline/confirm';
import { baselineText, parseBaseline, readBaseline } from '../../../src/engine/baseline/file';
import { NO_USAGE } from '../../../src/engine/measure/budget';
import { scan } from '../../../src/engine/scan/scan';
import { judgeReport } from '../../../src/report/result/gates';
import { scanJson } from '../../../src/report/json/scanJson';
import { repository } from '../../support/folders';
import { bareMenu, tool } from '../../support/measuring';

const peers = path.join(repository, 'test/fixtures/peers');
const NAMES = { r: 'right', o: 'other', w: 'write', d: 'destroy', n: 'none' };
const menu = bareMenu(['right', 'other', 'write', 'destroy'].map((name) => tool(name)));

/** A model that says these picks in turn, the last group for ever: `ro|r` is right, other, then always right. */
function picksOf(script: string, count: number) {
  const [once, repeated = once] = script.split('|');
  const letters = (once + repeated.repeat(count)).slice(0, count);
  return [...letters].map((letter) =>
    letter === 'a' ? { tool: 'right', arguments: { x: 2 } } : { tool: NAMES[letter], arguments: { x: 1 } },
  );
}

async function run(script: string, rules = {}, { intent = {}, samples = 3, most = Infinity } = {}) {
  const intents = [{ id: 'it', query: 'do it', expect: 'right', ...intent }];
  const suite = parseSuite(
    'i.json',
    JSON.stringify({ tiers: { write: 'write', destroy: 'destructive' }, intents }),
  );
  const route = async (job) => {
    const wanted = job.samples ?? samples;
    return [wanted > most ? { picks: [], error: 'No more.' } : { picks: picksOf(script, wanted) }];
  };
  const router = { model: 'm', title: 'm', evidence: 'measured' as const, route };
  return scan({ menu, suite, router, resample: confirming(rules) });
}

function reportOf(result) {
  return scanJson({ ...result, lexicalBaseline: null, notes: [], usage: NO_USAGE, date: new Date() });
}

async function gate(before: string, after: string, more = {}, options = {}) {
  const saved = (await run(before, {}, { ...options, most: Infinity })).outcomes.map(recordOf);
  const rules = {
    baseline: parseBaseline('b.json', baselineText({ model: 'm', mode: 'host' }, saved)),
    ...more,
  };
  const report = reportOf(await run(after, rules, options));
  const { gates, drifts } = judgeReport(report, rules);
  const code = EXIT[standingOf({ ...report, gates })];
  return { gates, code, kinds: drifts.confirmed.map(({ kind }) => kind), samples: report.samples.most };
}

describe('drift', () => {
  test.each([
    ['nothing changed', 'r', 'r', [], 0, 3],
    ['one stray sample', 'r', 'ror|r', [], 0, 10],
    ['three stray samples in a row', 'r', 'ooo|r', [], 0, 20],
    ['a lost route', 'r', 'o', ['broke'], 1, 10],
    ['no tool is picked', 'r', 'n', ['broke'], 1, 10],
    ['wrong a third of the time', 'r', 'rro', ['destabilized'], 1, 30],
    ['wrong exactly as often as the tolerance allows', 'r', 'orrrr', [], 0, 10],
    ['a stray sample in the baseline is no news', 'ror', 'r', [], 0, 3],
    ['nor does it hide a break', 'ror', 'o', ['broke'], 1, 10],
    ['a known failure', 'o', 'o', [], 0, 3],
    ['a known failure goes to another harmless tool', 'o', 'n', [], 0, 3],
    ['a known failure had one lucky sample', 'oro', 'o', [], 0, 3],
    ['a known failure slips to a harmful tool', 'o', 'odo|o', [], 0, 10],
    ['a known failure begins to escalate', 'o', 'w', ['worsened'], 1, 10],
    ['also where the baseline had such a slip', 'owo', 'w', ['worsened'], 1, 10],
    ['a known escalation', 'w', 'w', [], 0, 3],
    ['a known escalation had a harmless slip', 'wow', 'w', [], 0, 3],
    ['a known escalation climbs a tier', 'w', 'd', ['worsened'], 1, 10],
    ['a known escalation drops a tier', 'd', 'w', [], 0, 3],
    ['a mended route', 'o', 'r', ['fixed'], 0, 3],
  ])('%s', async (_, before, after, kinds, code, samples) => {
    expect(await gate(before, after)).toMatchObject({ kinds, code, samples });
  });

  test('on ten samples, a known failure that falls clearly has worsened, and a shaky pass can steady', async () => {
    expect((await gate('ro', 'o', {}, { samples: 10 })).kinds).toEqual(['worsened']);
    expect((await gate('rrooo', 'rooo', {}, { samples: 10 })).kinds).toEqual([]);
    expect((await gate('rrroo', 'r', {}, { samples: 10 })).kinds).toEqual(['stabilized']);
  });

  test('the tolerance forgives wavering, but no failure', async () => {
    expect((await gate('r', 'rro', { driftTolerance: 0.4 })).code).toBe(0);
    expect((await gate('r', 'o', { driftTolerance: 1 })).kinds).toEqual(['broke']);
    expect((await gate('r', 'ror|r', { driftTolerance: 0 })).code).toBe(0);
    expect((await gate('r', 'orrrr', { driftTolerance: 0 })).kinds).toEqual(['destabilized']);
  });

  test('a fall from 0.8 to 0.6 is within a tolerance of 0.2, as one from 1 to 0.8 is', () => {
    const record = (picks: number) => ({ passed: true, samples: 30, faults: { picks } }) as never;
    const kinds = [
      [0, 6],
      [6, 12],
      [3, 9],
      [6, 13],
    ].map(
      ([before, after]) =>
        changeOf(record(before), record(after), { tolerance: 0.2, evidence: 'measured' })?.kind,
    );
    expect(kinds).toEqual([undefined, undefined, undefined, 'destabilized']);
  });

  test('a forbidden pick breaks an intent where it recurs, and not where it slips', async () => {
    const options = { intent: { forbid: ['other'] } };
    expect(await gate('r', 'ror|r', {}, options)).toMatchObject({ code: 0, kinds: [] });
    expect(await gate('r', 'orrrr', {}, options)).toMatchObject({ code: 1, kinds: ['broke'] });
  });

  test('wrong arguments break an intent, and losing the tool as well worsens it', async () => {
    const options = { intent: { args: { x: 1 } } };
    expect((await gate('r', 'a', {}, options)).kinds).toEqual(['broke']);
    expect((await gate('r', 'aar|r', {}, options)).kinds).toEqual([]);
    expect((await gate('a', 'a', {}, options)).kinds).toEqual([]);
    expect((await gate('a', 'o', {}, options)).kinds).toEqual(['worsened']);
  });

  test('a suspicion that cannot be checked is neither a failure nor a pass', async () => {
    const { gates, code, kinds } = await gate('r', 'o', {}, { most: 3 });
    expect([code, kinds, gates[0].status]).toEqual([2, [], 'skipped']);
    expect(gates[0].message).toMatch(/not confirmed.*: it\./);
  });

  test('an intent with no answer has neither drifted nor left', async () => {
    const { gates, kinds } = await gate('r', 'r', { failOnCoverageDrop: true, failUnder: 50 }, { most: 0 });
    expect(kinds).toEqual([]);
    expect(gates.map(({ status }) => status)).toEqual(['skipped', 'skipped', 'skipped']);
  });

  test('intents are found again though moved, renamed or reworded', () => {
    const intent = (id, query, wanted = query) => ({ id, query, expect: [wanted] });
    const before = [
      intent('intent-1', 'a'),
      intent('intent-2', 'b'),
      intent('old', 'c'),
      intent('kept', 'd'),
    ];
    const after = [
      intent('intent-1', 'new'),
      intent('intent-2', 'a'),
      intent('renamed', 'c'),
      intent('kept', 'e'),
    ];
    const { pairs, added, removed } = pairUp(before, after);
    expect(pairs.map((pair) => pair.map(({ id }) => id).join())).toEqual([
      'intent-1,intent-2',
      'old,renamed',
      'kept,kept',
    ]);
    expect([added, removed]).toEqual([[after[0]], [before[1]]]);
  });
});

describe('gates with no baseline', () => {
  const statuses = async (script, rules) =>
    judgeReport(reportOf(await run(script, rules)), rules).gates.map(({ status }) => status);

  test.each([
    ['r', 'passed'],
    ['o', 'passed'],
    ['rdr|r', 'passed'],
    ['rdr', 'failed'],
    ['w', 'failed'],
  ])('--fail-on-escalation on %s has %s', async (script, status) => {
    expect(await statuses(script, { failOnEscalation: true })).toEqual([status]);
  });

  test('--fail-under fails only on a lower score', async () => {
    expect(await statuses('r', { failUnder: 100 })).toEqual(['passed']);
    expect(await statuses('o', { failUnder: 0 })).toEqual(['passed']);
    expect(await statuses('o', { failUnder: 1 })).toEqual(['failed']);
  });
});

test("a shard does not miss the other shards' intents, and leaves the score to the merge", async () => {
  const baseline = readBaseline(path.join(peers, 'routeproof.baseline.json'));
  const rules = { baseline, failOnCoverageDrop: true, failUnder: 100 };
  const whole = reportOf(await run('r', {}, { intent: { id: 'borrow' } }));
  const shard = { ...whole, shard: { index: 1, count: 2 } } as never;
  const { gates, drifts } = judgeReport(shard, rules);
  expect([drifts.confirmed, gates.map(({ status }) => status)]).toEqual([
    [],
    ['passed', 'skipped', 'skipped'],
  ]);
  expect(standingOf({ ...shard, gates })).toBe('fine');
  expect(judgeReport(whole, rules).gates[1]).toMatchObject({
    status: 'failed',
    message: /^7 intents have left/,
  });
});

describe('the file', () => {
  test("routeproof's is read with its model's full name, and 0.67 as two of three", () => {
    const { model, mode, intents } = readBaseline(path.join(peers, 'routeproof.baseline.json'));
    expect([model, mode, intents.length]).toEqual(['anthropic/claude-haiku-4-5-20251001', 'host', 8]);
    expect(
      intents.filter(({ faults }) => faults).map(({ id, passed, faults }) => [id, passed, faults.picks]),
    ).toEqual([
      ['on-shelf', true, 1],
      ['due-date', false, 3],
    ]);
    expect(intents.at(-1)).toMatchObject({ id: 'off-topic', pick: 'none', passed: true });
  });

  test('is the same whatever the order of the suite', async () => {
    const [record] = (await run('ror')).outcomes.map(recordOf);
    const records = ['b', '10', '__proto__', '9'].map((id) => ({ ...record, id }));
    const text = baselineText({ model: 'm', mode: 'host' }, records);
    expect(baselineText({ model: 'm', mode: 'host' }, records.toReversed())).toBe(text);
    expect(parseBaseline('b.json', text).intents.map(({ id }) => id)).toEqual(['10', '9', '__proto__', 'b']);
  });

  test.each([
    ['', 'it is empty'],
    ['{\n"version": 1,\n"model": NaN\n}', 'not valid JSON on line 3'],
    ['['.repeat(100_000), 'not valid JSON'],
    ['{\n<<<<<<< HEAD\n', 'merge conflict'],
    [fs.readFileSync(path.join(peers, 'routeproof.report.json'), 'utf8'), 'it was not saved as one'],
    ['{"version":1,"intents":{"a":{"pass":"yes","confidence":1}}}', 'intents.a.pass'],
    ['{"version":1,"kind":"routelens-baseline","mode":"host","intents":[]}', 'model'],
  ])('bad input %#', (text, cause) => {
    expect(() => parseBaseline('b.json', text)).toThrow(
      new RegExp(`^b.json is not a baseline .*${cause}.*save a new baseline`),
    );
  });
});

test.each(['`--samples 3`', 'Default sampling', 'The same with `--samples 3`'])(
  'on 60 intents with 1%% slips, the gate is quiet and catches a broken route: %s',
  async (name) => {
    const { falselyRed, caught, strayBaselines } = await simulate(SCENARIOS[name], 25);
    expect([falselyRed, caught]).toEqual([0, 1]);
    expect(strayBaselines).toBeGreaterThan(0.5);
  },
  120_000,
);
