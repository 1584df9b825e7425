import { pairUp } from '../core/baseline/pairing';
import { confusionKey } from '../core/confusions';
import type { Gate } from '../core/drift';
import { NO_TOOL } from '../core/menu';
import { hasPassed } from '../core/outcome';
import { summarise } from '../core/score';
import { count, oneLine, percent, quote } from '../core/words';
import { markdownText } from '../protocol/plainText';
import type { Report, ReportedResult } from './schema';

type Side = Pick<Report, 'model' | 'evidence' | 'mode'> &
  Pick<Report['summary'], 'score' | 'grade' | 'accuracy'>;

type ChangedConfusion = Omit<Report['confusions'][number], 'diagnosis'>;

interface ChangedIntent extends Pick<ReportedResult, 'id' | 'query' | 'expect'> {
  before: string | null;
  after: string | null;
}

export interface Comparison {
  base: Side;
  head: Side;
  /** Why the two cannot be compared, in plain sentences. Where there is any, nothing below is filled in. */
  obstacles: string[];
  /** Plain sentences on what limits the comparison. */
  notes: string[];
  /** In points of the score, on the requests that both reports answered. */
  change: number | null;
  newConfusions: ChangedConfusion[];
  resolvedConfusions: ChangedConfusion[];
  broke: ChangedIntent[];
  fixed: ChangedIntent[];
}

const MOST_LISTED = 10;

function sideOf({ model, evidence, mode, summary: { score, grade, accuracy } }: Report): Side {
  return { model, evidence, mode, score, grade, accuracy };
}

function hostOf({ host }: Report): string {
  return typeof host?.name === 'string' ? `--host ${oneLine(host.name)}` : 'no --host';
}

function obstaclesTo(base: Report, head: Report, shared: number): string[] {
  const [before, after] = [oneLine(base.model), oneLine(head.model)];
  const ungraded = Object.entries({ base, head }).filter(([, { summary }]) => summary.score === null);
  return [
    before !== after && `The base was routed by ${before} and the head by ${after}.`,
    base.mode !== head.mode && `The base ran in ${base.mode} mode and the head in ${head.mode} mode.`,
    hostOf(base) !== hostOf(head) && `The base ran with ${hostOf(base)} and the head with ${hostOf(head)}.`,
    ...ungraded.map(([side]) => `The ${side} has no score, as no intent was answered.`),
    ungraded.length === 0 && shared === 0 && 'The two reports have no request in common.',
  ].filter((sentence) => sentence !== false);
}

function scoreOf(results: readonly ReportedResult[]): number {
  const verdicts = results.map(({ status, arguments: check }) => ({
    status,
    arguments: { isRight: check?.right ?? undefined },
  }));
  return summarise(verdicts).score ?? 0;
}

function confusionsOnlyIn(report: Report, other: Report): ChangedConfusion[] {
  const known = new Set(other.confusions.map(confusionKey));
  return report.confusions
    .filter((confusion) => !known.has(confusionKey(confusion)))
    .map(({ expected, picked, count: requests, escalation }) => ({
      expected,
      picked,
      count: requests,
      escalation,
    }));
}

/** What changed from one report to another. A request that only one of them answered counts for neither. */
export function compareReports(base: Report, head: Report): Comparison {
  const answered = ({ results }: Report): ReportedResult[] =>
    results.filter(({ status }) => status !== 'error');
  const shared = pairUp(answered(base), answered(head)).pairs.filter(
    ([before, after]) => before.query === after.query && before.expect.join() === after.expect.join(),
  );
  const obstacles = obstaclesTo(base, head, shared.length);
  const sides = { base: sideOf(base), head: sideOf(head), obstacles };
  if (obstacles.length > 0) {
    const nothing = { newConfusions: [], resolvedConfusions: [], broke: [], fixed: [] };
    return { ...sides, notes: [], change: null, ...nothing };
  }

  const [onlyBase, onlyHead] = [answered(base).length - shared.length, answered(head).length - shared.length];
  const isSame = onlyBase + onlyHead === 0;
  const from = isSame ? (base.summary.score ?? 0) : scoreOf(shared.map(([before]) => before));
  const to = isSame ? (head.summary.score ?? 0) : scoreOf(shared.map(([, after]) => after));
  const turned = (passes: boolean): ChangedIntent[] =>
    shared
      .filter(([before, after]) => hasPassed(before) !== passes && hasPassed(after) === passes)
      .map(([before, { id, query, expect, pick }]) => ({
        id,
        query,
        expect,
        before: before.pick,
        after: pick,
      }));
  return {
    ...sides,
    notes: isSame
      ? []
      : [
          `The reports answer different requests: ${onlyBase} only in the base, ${onlyHead} only in the head. On the ${count(shared.length, 'request')} in both, the score goes from ${from} to ${to}.`,
        ],
    change: to - from,
    newConfusions: confusionsOnlyIn(head, base),
    resolvedConfusions: confusionsOnlyIn(base, head),
    broke: turned(false),
    fixed: turned(true),
  };
}

/** Fails where the score fell by more than `maxDrop` points. */
export function maxDropGate({ change, obstacles }: Comparison, maxDrop: number): Gate {
  const name = 'max-drop';
  if (change === null) return { name, status: 'skipped', message: obstacles.join(' ') };
  if (change >= 0) return { name, status: 'passed', message: 'The score did not fall.' };
  const fall = `The score fell by ${count(-change, 'point')}`;
  return -change > maxDrop
    ? { name, status: 'failed', message: `${fall}, more than the ${maxDrop} allowed.` }
    : { name, status: 'passed', message: `${fall}, within the ${maxDrop} allowed.` };
}

function toolText(name: string | null): string {
  return name === null || name === NO_TOOL ? 'no tool' : oneLine(name, 80);
}

function confusionLine({ expected, picked, count: requests, escalation }: ChangedConfusion): string {
  const harm = escalation ? ', an escalation' : '';
  return `${toolText(expected)} → ${toolText(picked)} (${count(requests, 'request')}${harm})`;
}

function intentLine({ id, query, before, after }: ChangedIntent): string {
  const move =
    before === after
      ? `still goes to ${toolText(after)}`
      : `went to ${toolText(before)}, now to ${toolText(after)}`;
  return `${oneLine(id, 80)}: ${quote(query)} ${move}`;
}

function section(title: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const rest = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : [];
  const items = [...lines.slice(0, MOST_LISTED), ...rest].map((line) => `- ${markdownText(line)}`);
  return [`**${title}**`, items.join('\n')];
}

function headline({ base, head, notes, change }: Comparison): string {
  const signed = change ? `${change > 0 ? '+' : ''}${change}` : 'no change';
  const scope = notes.length > 0 ? ' on the requests in both' : '';
  const accuracy = [base, head].map((side) => percent(side.accuracy ?? 0)).join(' → ');
  const basis = `${head.evidence === 'measured' ? 'Measured on' : 'Predicted by'} ${markdownText(head.model)}`;
  return `**Score ${base.score ?? 0} → ${head.score ?? 0}** (${signed}${scope}). Accuracy ${accuracy}. ${basis}.`;
}

/** Paragraphs with no heading, so that a comment can put its own above them. */
export function comparisonMarkdown(comparison: Comparison): string {
  const { obstacles, notes, newConfusions, resolvedConfusions, broke, fixed } = comparison;
  if (obstacles.length > 0) return `**Not comparable.** ${markdownText(obstacles.join(' '))}\n`;
  const changes = [
    ...section('New confusions', newConfusions.map(confusionLine)),
    ...section('Resolved confusions', resolvedConfusions.map(confusionLine)),
    ...section('Broke', broke.map(intentLine)),
    ...section('Fixed', fixed.map(intentLine)),
  ];
  const blocks = [
    headline(comparison),
    ...notes.map(markdownText),
    ...(changes.length > 0 ? changes : ['No confusion came or went.']),
  ];
  return `${blocks.join('\n\n')}\n`;
}
