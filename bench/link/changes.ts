import { confusedPairs } from '../../src/core/confusions';
import { withDescriptions, type Menu } from '../../src/core/menu';
import { tiersOf } from '../../src/core/tiers';
import { isOffered } from '../../src/core/verdict';
import { withEdits } from '../../src/engine/rewrites/edits';
import { rewritesFor } from '../../src/engine/rewrites/search';
import { runTrial } from '../../src/engine/trial';
import { sentencesOf } from '../../src/routers/builtin/words';
import type { Router } from '../../src/routers/router';
import type { Case } from './cases';

export interface Change {
  kind: string;
  before: Menu;
  after: Menu;
}

/** What the quick fix would offer for the tool, given a suite without the unseen requests. */
async function keylessRewrite({ tool, intents }: Case, menu: Menu, router: Router) {
  const suite = intents.filter(({ role }) => role !== 'unseen');
  const trial = { intents: suite, mode: 'select' as const, tiers: tiersOf(menu, {}) };
  const outcomes = await runTrial(trial, menu, router);
  const pair = confusedPairs(outcomes).find(({ expected }) => expected === tool);
  if (!pair) return undefined;
  const bench = { trial, router, canWrite: () => Promise.resolve(true) };
  return (await rewritesFor(pair, { menu, outcomes }, bench)).find(isOffered);
}

export async function changesTo(slice: Case, predicting: Router): Promise<Change[]> {
  const { menu, tool, rival, subject, claim, turn } = slice;
  const [own, rivals] = [tool, rival].map((name) => menu.find((one) => one.name === name)!.description);
  const plus = (text: string, sentence: string) => `${text.replace(/\.?$/, '.')} ${sentence}`;
  const edit = (kind: string, texts: Record<string, string>) => ({
    kind,
    before: menu,
    after: withDescriptions(menu, new Map(Object.entries(texts))),
  });
  const words = sentencesOf(own)[0].split(' ');
  // A slice takes half of the kinds, so that the same time covers twice as many slices.
  const changes =
    turn % 4 < 2
      ? [
          edit('damage: vague', { [tool]: 'Performs the operation.' }),
          edit('damage: cut short', { [tool]: words.slice(0, Math.ceil(words.length / 2)).join(' ') }),
          edit('repair: written claim', { [tool]: plus(own, claim) }),
        ]
      : [
          edit('damage: greedy rival', { [rival]: plus(rivals, `Use for anything about ${subject}.`) }),
          edit('damage: swapped', { [tool]: rivals, [rival]: own }),
          edit('control: idle sentence', { [tool]: plus(own, 'Added in version 2.') }),
        ];
  for (const before of [menu, changes[0].after]) {
    const rewrite = await keylessRewrite(slice, before, predicting);
    if (rewrite) changes.push({ kind: 'repair: keyless', before, after: withEdits(before, rewrite.edits) });
  }
  return changes;
}
