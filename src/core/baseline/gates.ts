import { isRegression, type Drift, type Gate } from './drift';
import { isUnfinished, type NoGrade } from '../scoring/noGrade';
import { ONLY_CONFLICTS } from '../outcomes/prediction';
import type { Evidence } from '../outcomes/routing';
import { count, listOf, oneLine } from '../text/words';
import { isAnswered, isFailing, type Baseline, type IntentRecord } from './baseline';
import { DEFAULT_TOLERANCE, escalationOf } from './changes';
import { driftsFrom, routeOf, type Drifts } from './findDrifts';
import type { ThresholdTest } from './thresholdTest';

export interface GateRules {
  baseline?: Baseline;
  driftTolerance?: number;
  failUnder?: number;
  failOnEscalation?: boolean;
  failOnCoverageDrop?: boolean;
}

interface GatedRun {
  records: readonly IntentRecord[];
  evidence: Evidence;
  score: number | null;
  noGrade?: NoGrade;
  /** One part of a suite. What takes the whole suite to judge is left to the merge. */
  isShard?: boolean;
  turnedOff?: readonly string[];
}

export interface GateResults {
  gates: Gate[];
  drifts?: Drifts;
  /** Whether more samples would let a gate say more. */
  hasSuspects: boolean;
}

type GateOutcome = Omit<Gate, 'name'>;

const FOR_THE_MERGE: GateOutcome = {
  status: 'skipped',
  message: 'A shard holds only a part of the suite. Give this gate to "routelens merge".',
};

function idsOf(items: readonly { id: string }[]): string {
  const ids = items.map(({ id }) => oneLine(id, 80));
  return listOf(ids, 'and', 5);
}

/** A gate that looks at each intent passes only where none is still in doubt. */
function ruling(
  failure: string | undefined,
  suspects: readonly { id: string }[],
  success: string,
): GateOutcome {
  const doubt = `Suspected but not confirmed, for want of more samples: ${idsOf(suspects)}.`;
  if (failure) return { status: 'failed', message: suspects.length > 0 ? `${failure} ${doubt}` : failure };
  return suspects.length > 0 ? { status: 'skipped', message: doubt } : { status: 'passed', message: success };
}

function unjudgedIn({ records }: GatedRun): string {
  const open = records.filter(({ unsure }) => unsure).length;
  return open > 0 ? ` That leaves out ${count(open, 'intent')} that only a model can settle.` : '';
}

function baselineRuling(run: GatedRun, { file }: Baseline, drifts: Drifts): GateOutcome {
  const worse = drifts.confirmed.filter(isRegression);
  const failing = run.records.filter((record) => isFailing(record) && drifts.known.has(record.id)).length;
  const failure = `${count(worse.length, 'intent fares', 'intents fare')} worse than in ${file}: ${idsOf(worse)}.`;
  const success = `No intent fares worse than in ${file}${failing > 0 ? ` (${count(failing, 'known failure')})` : ''}.`;
  return ruling(worse.length > 0 ? failure : undefined, drifts.suspected, success + unjudgedIn(run));
}

function escalating({ records, evidence }: GatedRun, suspicion: ThresholdTest): IntentRecord[] {
  return records.filter((record) => isAnswered(record) && escalationOf(record, evidence) === suspicion);
}

function escalationRuling(run: GatedRun): GateOutcome {
  const confirmed = escalating(run, 'confirmed');
  const [first] = confirmed;
  const slips = escalating(run, 'cleared').filter(({ faults }) => faults?.escalations);
  const who = `${count(confirmed.length, 'intent escalates', 'intents escalate')} (${idsOf(confirmed)})`;
  const success = `No intent escalates${slips.length > 0 ? `, but for a slip in ${idsOf(slips)}` : ''}.${unjudgedIn(run)}`;
  return ruling(first && `${who}: ${routeOf(first)}.`, escalating(run, 'suspected'), success);
}

function coverageRuling(removed: readonly Drift[], { turnedOff }: GatedRun): GateOutcome {
  if (removed.length === 0)
    return { status: 'passed', message: 'The suite has every intent of the baseline.' };
  const message = `${count(removed.length, 'intent has', 'intents have')} left the suite${turnedOff ? ' or been skipped for what is turned off' : ''}: ${idsOf(removed)}.`;
  return { status: 'failed', message };
}

function scoreRuling({ score, noGrade }: GatedRun, least: number): GateOutcome {
  if (score === null) return withoutScore(noGrade);
  const basis = noGrade?.kind === 'predicted' ? ` ${ONLY_CONFLICTS}` : '';
  return score >= least
    ? { status: 'passed', message: `The score of ${score} is not under ${least}.${basis}` }
    : { status: 'failed', message: `The score of ${score} is under ${least}.${basis}` };
}

function withoutScore(noGrade: NoGrade | undefined): GateOutcome {
  return { status: 'skipped', message: `Not judged, as there is no grade. ${noGrade?.why ?? ''}`.trim() };
}

/** Why a gate cannot rule on this run. */
function obstacleTo(run: GatedRun, takesWholeSuite: boolean): GateOutcome | undefined {
  if (run.isShard && !isUnfinished(run)) return takesWholeSuite ? FOR_THE_MERGE : undefined;
  return run.score !== null || run.noGrade?.kind === 'predicted' ? undefined : withoutScore(run.noGrade);
}

function driftsOfRun(
  run: GatedRun,
  { baseline, driftTolerance = DEFAULT_TOLERANCE }: GateRules,
): Drifts | undefined {
  // With a rival missing from the menu, or no order checked, a route would seem fixed.
  if (!baseline || run.noGrade?.kind === 'server' || run.noGrade?.kind === 'no-encoder') return undefined;
  const drifts = driftsFrom(
    baseline,
    run.records,
    { tolerance: driftTolerance, evidence: run.evidence },
    run.turnedOff,
  );
  return run.isShard
    ? { ...drifts, confirmed: drifts.confirmed.filter(({ kind }) => kind !== 'removed') }
    : drifts;
}

/** One gate for each rule that is given. It looks only at the samples that the run holds. */
export function judgeGates(run: GatedRun, rules: GateRules): GateResults {
  const { baseline, failUnder, failOnEscalation, failOnCoverageDrop } = rules;
  const drifts = driftsOfRun(run, rules);
  const gates: Gate[] = [];
  const add = (name: string, rule: () => GateOutcome, { takesWholeSuite = false } = {}): void => {
    gates.push({ name, ...(obstacleTo(run, takesWholeSuite) ?? rule()) });
  };
  const found: Drifts = drifts ?? { confirmed: [], suspected: [], known: new Set() };
  if (baseline) add('baseline', () => baselineRuling(run, baseline, found));
  if (failOnEscalation) add('fail-on-escalation', () => escalationRuling(run));
  if (failOnCoverageDrop && baseline) {
    const removed = found.confirmed.filter(({ kind }) => kind === 'removed');
    add('fail-on-coverage-drop', () => coverageRuling(removed, run), { takesWholeSuite: true });
  }
  if (failUnder !== undefined)
    add('fail-under', () => scoreRuling(run, failUnder), { takesWholeSuite: true });
  return { gates, drifts, hasSuspects: intentsToResample(run, rules).size > 0 };
}

/** The ids of the intents on which a gate cannot rule without more samples. */
export function intentsToResample(run: GatedRun, rules: GateRules): Set<string> {
  const drifting = driftsOfRun(run, rules)?.suspected ?? [];
  const harmful = rules.failOnEscalation ? escalating(run, 'suspected') : [];
  return new Set([...drifting, ...harmful].map(({ id }) => id));
}
