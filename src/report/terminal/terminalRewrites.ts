import type { Confusion } from '../../core/outcomes/confusions';
import type { Finding } from '../../core/findings/findings';
import { headlineOf, sentencesOf } from '../../core/scoring/headline';
import type { Summary } from '../../core/scoring/score';
import type { DescriptionEdit } from '../../core/menu/site';
import { changedPart } from '../../core/text/changedPart';
import { editBetween } from '../../core/text/text';
import {
  isOffered,
  type PairedComparison,
  type RewriteEvidence,
  type TestedRewrite,
} from '../../core/rewrites/verdict';
import { answerLabel, count, listOf, oneLine, percent, quote, quotedList } from '../../core/text/words';
import type { Discard } from '../../engine/rewrites/candidates';
import { isAboutArguments } from '../../engine/rewrites/cases';
import { subjectOf } from '../../engine/rewrites/edits';
import type { FixResult } from '../../engine/rewrites/fix';
import type { Verification } from '../../engine/rewrites/verify';
import { findingLines, paragraphs, wrap, type Terminal } from './style';

const LONGEST_DISCARD = 240;
const LEAD_IN = 30;

/** What a report tells besides the rewrites. */
export interface Closing {
  findings: readonly Finding[];
  lines: readonly string[];
  /** Why a rewrite that holds cannot be written. */
  obstacles?: ReadonlyMap<TestedRewrite, string>;
}

export function pairName(pair: Confusion): string {
  const expected = answerLabel(pair.expected);
  return isAboutArguments(pair)
    ? `the arguments of ${expected}`
    : `${expected} → ${answerLabel(pair.picked)}`;
}

function editLines(edit: DescriptionEdit, terminal: Terminal): string[] {
  const { colours } = terminal;
  const marked = (mark: string, text: string): string =>
    `    ${mark} ${wrap(text, terminal, '      ').trimStart()}`;
  const [before, after] = changedPart(edit.before, edit.after);
  return [
    `  ${oneLine(subjectOf(edit))}`,
    colours.red(marked('-', before)),
    colours.green(marked('+', after)),
  ];
}

function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}

export function gainLine(comparison: PairedComparison, label?: string): string {
  const { before, after, interval, queries, better, worse } = comparison;
  const points = (gain: number): string => signed(Math.round(gain * 100));
  return `Gain${label === undefined ? '' : ` for ${label}`}: ${points(after - before)} points (95% interval ${interval.map(points).join(' to ')}); of ${count(queries, 'request')}, ${better} better and ${worse} worse.`;
}

export function costLine({ tokenChange, lexicalBaseline: { before, after } }: RewriteEvidence): string {
  const baseline =
    before === null || after === null
      ? ''
      : ` Right by shared words alone: ${percent(before)} → ${percent(after)}.`;
  return `Tokens: about ${signed(tokenChange)}.${baseline}`;
}

export function evidenceLines(evidence: RewriteEvidence): string[] {
  const { router, comparisons, fixedRequests } = evidence;
  const fixed = router === 'builtin' ? 'No longer in conflict' : 'Fixed';
  return [
    // The heading names the pair of a gain that is alone.
    ...comparisons.map((one) =>
      gainLine(one, comparisons.length > 1 ? one.pair && pairName(one.pair) : undefined),
    ),
    ...(fixedRequests.length > 0 ? [`${fixed}: ${quotedList(fixedRequests, 'and', 4)}.`] : []),
    costLine(evidence),
  ];
}

function rewriteBlock(rewrite: TestedRewrite, terminal: Terminal, obstacle?: string): string {
  const { colours } = terminal;
  const verdict = (isOffered(rewrite) ? colours.green : colours.yellow)(rewrite.verdict);
  return [
    `${verdict}  ${colours.bold(rewrite.confusions.map(pairName).join(', '))}`.trimEnd(),
    ...rewrite.edits.flatMap((edit) => editLines(edit, terminal)),
    wrap(rewrite.reason, terminal, '  '),
    ...evidenceLines(rewrite.evidence).map((line) => colours.dim(wrap(line, terminal, '  '))),
    ...(obstacle === undefined ? [] : [wrap(obstacle, terminal, '  ')]),
  ].join('\n');
}

/** A text too long to show starts just before its change, or all candidates would look alike. */
function fromChange({ before, after }: DescriptionEdit): string {
  const start = after.lastIndexOf(' ', editBetween(before, after).start - LEAD_IN);
  return after.length > LONGEST_DISCARD && start > 0 ? `…${after.slice(start + 1)}` : after;
}

function discardLines({ edits, verdict, reason }: Discard, terminal: Terminal): string[] {
  const texts = edits.map((edit) => `${subjectOf(edit)}: ${quote(fromChange(edit), LONGEST_DISCARD)}`);
  return [
    wrap(`${verdict}: ${reason}`, terminal, '  '),
    ...texts.map((text) => terminal.colours.dim(wrap(text, terminal, '    '))),
  ];
}

/** A side on which some intent got no answer has no count. */
export function tally(before: Summary, after: Summary, when: string): string {
  // Close calls are no passes, so on the built-in router a good fix may add none.
  if (before.prediction && after.prediction)
    return `Before: ${headlineOf(before).mark}. After: ${headlineOf(after).mark}.`;
  const unknown = ({ errors }: Summary): string => `(${errors} got no answer)`;
  const all = count(before.intents, 'intent');
  const was =
    before.errors > 0
      ? `an unknown number of ${all} before ${unknown(before)}`
      : `${before.passed} of ${all} before`;
  const is = after.errors > 0 ? `an unknown number ${when} ${unknown(after)}` : `${after.passed} ${when}`;
  return `Passing: ${was}, and ${is}.`;
}

/** A prediction is no clean bill, so it says what was not checked. */
export function nothingToFix(summary: Summary): string {
  return summary.prediction
    ? `Found nothing to fix. ${sentencesOf(headlineOf(summary))}`
    : 'No intent is misrouted, so there is nothing to fix.';
}

export function fixSummary({ rewrites, unwritable, unmended, resolved, before, after }: FixResult): string[] {
  return [
    rewrites.length + unwritable.length + unmended.length === 0
      ? nothingToFix(before)
      : tally(before, after, 'with the rewrites'),
    ...(resolved.length > 0 ? [`Resolved: ${listOf(resolved.map(pairName), 'and')}.`] : []),
  ];
}

function closed(blocks: string[], first: string[], { findings, lines }: Closing, terminal: Terminal): string {
  const closing = [...first, ...lines].map((line) => wrap(line, terminal));
  return paragraphs([...blocks, findingLines(findings, terminal), closing.join('\n')]);
}

export function terminalFix(result: FixResult, closing: Closing, terminal: Terminal): string {
  const { colours } = terminal;
  const { rewrites, unwritable, unmended, discarded } = result;
  const blocks = [
    ...[...rewrites, ...unwritable].map((rewrite) =>
      rewriteBlock(rewrite, terminal, closing.obstacles?.get(rewrite)),
    ),
    ...unmended.map(({ confusion, reason }) =>
      [
        `${colours.yellow('no rewrite')}  ${colours.bold(pairName(confusion))}`,
        wrap(reason, terminal, '  '),
        ...discarded
          .filter((discard) => pairName(discard.confusion) === pairName(confusion))
          .flatMap((discard) => discardLines(discard, terminal)),
      ].join('\n'),
    ),
  ];
  return closed(blocks, fixSummary(result), closing, terminal);
}

export function terminalVerification(result: Verification, closing: Closing, terminal: Terminal): string {
  const passing = tally(result.before, result.after, 'with the edit');
  return closed([rewriteBlock(result.rewrite, terminal)], [passing], closing, terminal);
}
