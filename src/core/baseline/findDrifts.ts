import { ownerOf } from '../outcomes/confusions';
import { stepRemark } from '../outcomes/stepText';
import { isRegression, type Drift, type IntentState } from './drift';
import { NO_TOOL } from '../menu/menu';
import { count, oneLine, quote } from '../text/words';
import { isAnswered, type Baseline, type IntentRecord } from './baseline';
import { changeOf, wrongSamples, type IntentChange, type DriftRules } from './changes';
import { pairUp } from './pairing';

/** A run as its baseline sees it. */
export interface Drifts {
  confirmed: Drift[];
  /** Regressions that it takes more samples to tell from chance. */
  suspected: Drift[];
  /** The ids of the intents that went wrong in the baseline too, and are no worse now. */
  known: Set<string>;
}

/** Where a request goes, in words. */
export function routeOf(record: IntentRecord): string {
  const { query = '', pick, rival, faults, samples } = record;
  const [request, owner] = [quote(query) + (faults ? stepRemark(record) : ''), oneLine(ownerOf(record), 80)];
  const often = samples > 1 ? ` (wrong in ${wrongSamples(record)} of ${count(samples, 'sample')})` : '';
  if (!faults)
    return pick === NO_TOOL
      ? `nothing is picked for ${request}`
      : `${request} goes to ${oneLine(pick ?? '', 80)}`;
  if (rival === undefined || faults.arguments > faults.picks)
    return `${owner} gets the wrong arguments for ${request}${often}`;
  const taker = oneLine(rival, 80);
  if (owner === NO_TOOL) return `${taker} takes ${request}, which nothing should answer${often}`;
  if (rival === NO_TOOL) return `${owner} misses ${request}, as nothing is picked${often}`;
  return `${owner} loses ${request} to ${taker}${faults.escalations > 0 ? ', which can do more harm' : ''}${often}`;
}

const HISTORIES: Record<IntentChange['kind'], string> = {
  broke: 'passed in the baseline, but now',
  worsened: 'failed less badly in the baseline, and now',
  destabilized: 'was steadier in the baseline, and now',
  fixed: 'failed in the baseline, but now',
  stabilized: 'wavered in the baseline, but now',
};

function intentStateOf({ pick, passed, unsure, confidence }: IntentRecord): IntentState {
  return { pick, passed, unsure, confidence };
}

function changed(before: IntentRecord, after: IntentRecord, change: IntentChange): Drift {
  const { kind } = change;
  const route = routeOf(isRegression(change) ? after : { ...after, faults: undefined });
  const history = before.unsure ? 'had no conflict in the baseline, but now' : HISTORIES[kind];
  const message = `${oneLine(after.id, 80)} ${history} ${route}.`;
  return { id: after.id, kind, before: intentStateOf(before), after: intentStateOf(after), message };
}

function added(after: IntentRecord): Drift {
  const state = after.passed ? 'passes' : after.unsure ? 'needs a model' : `fails: ${routeOf(after)}`;
  const message = `${oneLine(after.id, 80)} is not in the baseline, and ${state}.`;
  return { id: after.id, kind: 'added', after: intentStateOf(after), message };
}

function removed(before: IntentRecord, turnedOff: readonly string[]): Drift {
  const isOff = before.expect.every((name) => turnedOff.includes(name));
  const fate = isOff ? 'was not routed, as that is turned off' : 'has left the suite';
  const message = `${oneLine(before.id, 80)}, which expected ${oneLine(before.expect.join(' or '), 80)}, ${fate}.`;
  return { id: before.id, kind: 'removed', before: intentStateOf(before), message };
}

/** An intent with no answer has not drifted, and has not left either. */
export function driftsFrom(
  baseline: Baseline,
  records: readonly IntentRecord[],
  yardstick: DriftRules,
  turnedOff: readonly string[] = [],
): Drifts {
  const pairing = pairUp(baseline.intents, records);
  const drifts: Drifts = { confirmed: [], suspected: [], known: new Set() };
  for (const [before, after] of pairing.pairs.filter(([, now]) => isAnswered(now))) {
    const change = changeOf(before, after, yardstick);
    if (change)
      (change.isConfirmed ? drifts.confirmed : drifts.suspected).push(changed(before, after, change));
    const isWorse = change !== undefined && isRegression(change);
    if (before.faults && !isWorse) drifts.known.add(after.id);
  }
  drifts.confirmed.push(
    ...pairing.added.filter(isAnswered).map(added),
    ...pairing.removed.map((before) => removed(before, turnedOff)),
  );
  return drifts;
}
