import { detailsOf, headlineOf } from '../../core/scoring/headline';
import { stepText } from '../../core/outcomes/stepText';
import { wordsOn, type AnswerWords } from '../../core/text/menuWords';
import { count, percent, quote } from '../../core/text/words';
import { causeText, closeCallsIn, conflictsIn, doubtText } from '../result/conflicts';
import {
  evidenceOf,
  crossServerSentences,
  driftHeading,
  driftsIn,
  figuresOf,
  otherDiagnostics,
  pairsIn,
  placeText,
  rateText,
  sampleTally,
  footnotes,
  subjectLine,
  weakestTools,
  type ReportedPair,
} from '../result/summaries';
import type { Report, ReportedDiagnostic, ReportedPlace } from '../json/schema';
import { paragraphs } from '../terminal/style';
import { folded, gateItem, inert, MARKDOWN_STAMP, markdownList, markdownTable } from './markdownParts';

/** GitHub takes 65,536 characters in a comment. The rest is room for what a caller puts around the report. */
const MAX_BYTES = 50_000;
const MAX_ON_TOP = 5;
const MAX_QUOTED = 5;

/** With no column: `:100:` is an emoji, and what disarms it would be copied with the path. */
function lineOf(place: ReportedPlace | undefined): string {
  return inert(placeText(place).replace(/:\d+$/, ''));
}

function pairTitle(
  { expected, picked, isInvented, isKnown, escalation, lost }: ReportedPair,
  { label }: AnswerWords,
): string {
  const marks = [
    isInvented && 'not on the menu',
    escalation && '**escalation**',
    lost === 0 && 'flaky',
    isKnown && 'known',
  ];
  const said = marks.filter(Boolean).join(', ');
  return `${inert(label(expected))} → ${inert(label(picked))}${said && ` (${said})`}`;
}

function pairDetails(pair: ReportedPair, words: AnswerWords): string {
  const { outcomes, diagnosis } = pair;
  const requests = outcomes.map((result) => {
    const tally = sampleTally(result);
    return inert(
      `${quote(result.intent.query, 200)}${result.after ? ` ${stepText(result)}` : ''}${tally && ` (${tally})`}`,
    );
  });
  return [
    `**${pairTitle({ ...pair, escalation: false }, words)}** ${lineOf(pair.place)}`.trimEnd(),
    markdownList(requests, MAX_QUOTED),
    ...(diagnosis ? [inert(`${diagnosis.why} ${diagnosis.change}`)] : []),
  ].join('\n\n');
}

function findingItem(one: ReportedDiagnostic): string {
  return `**${one.severity}** ${`${lineOf(one)} ${inert(`${one.message} (${one.code})`)}`.trimStart()}`;
}

function headline(report: Report): string[] {
  const words = headlineOf(report.summary);
  const evidence = {
    predicted: 'predicted, not measured',
    mixed: 'only partly measured',
    measured: `measured on ${report.model}`,
  }[evidenceOf(report)];
  return [`### routelens: ${inert(words.mark)}`, inert(detailsOf(words, evidence))];
}

function driftBlocks(report: Report, most: number): string[] {
  if (!report.baseline) return [];
  const drifts = driftsIn(report).map(({ kind, message }) => `**${kind}**: ${inert(message)}`);
  const rest = drifts.slice(MAX_ON_TOP);
  return [
    inert(driftHeading(report)),
    markdownList(drifts.slice(0, MAX_ON_TOP), most),
    folded(count(rest.length, 'more drift'), markdownList(rest, most)),
  ];
}

/** The report with at most `most` items in each list. */
function document(report: Report, most: number): string {
  const pairs = pairsIn(report);
  const gates = (report.gates ?? []).map(gateItem);
  const worst = pairs
    .slice(0, Math.min(most, MAX_ON_TOP))
    .map((pair) => [
      pairTitle(pair, wordsOn(report.tools)),
      String(pair.outcomes.length),
      lineOf(pair.place),
    ]);
  const others = otherDiagnostics(report);
  // A dead server or a spent budget is why there is no grade, so it is not folded away.
  const faults = others.filter(
    ({ code, severity }) => severity === 'error' && /^(?:server|no-answer|unknown-tool)$/.test(code),
  );
  const findings = others.filter((finding) => !faults.includes(finding));
  const weak = weakestTools(report)
    .slice(0, most)
    .map(({ tool, recall, precision }) => [inert(tool, 80), rateText(recall), rateText(precision)]);
  const [across, ...takes] = crossServerSentences(report).map((sentence) => inert(sentence));
  const alike = (report.alike ?? []).map(({ tools, likeness }) =>
    inert(`${percent(likeness)} alike: ${tools.join(' and ')}`),
  );
  const conflicts = conflictsIn(report).map(({ cause, outcomes, place }) =>
    `${inert(`${causeText(cause)} (${count(outcomes.length, 'request')})`)} ${lineOf(place)}`.trimEnd(),
  );
  const close = closeCallsIn(report).map((result) =>
    inert(`${quote(result.intent.query, 200)} ${doubtText(result, wordsOn(report.tools))}`),
  );
  const notes = footnotes(report).map((note) => inert(note));
  return paragraphs([
    MARKDOWN_STAMP,
    ...headline(report),
    markdownList(gates, Math.max(most, MAX_ON_TOP)),
    ...driftBlocks(report, most),
    markdownList(conflicts, Math.min(most, MAX_ON_TOP)),
    markdownTable(['Expected → picked', 'Requests', 'Description'], worst),
    markdownList(alike, most),
    markdownList(faults.map(findingItem), Math.min(most, MAX_ON_TOP)),
    folded(
      `${count(pairs.length, 'confused pair')}, with requests and causes`,
      [
        ...pairs.slice(0, most).map((pair) => pairDetails(pair, wordsOn(report.tools))),
        ...(pairs.length > most ? [`And ${pairs.length - most} more. The JSON report has them all.`] : []),
      ].join('\n\n'),
    ),
    folded(`${count(close.length, 'close call')}, to measure with a model`, markdownList(close, most)),
    folded(count(findings.length, 'other finding'), markdownList(findings.map(findingItem), most)),
    folded(
      'Figures and method',
      paragraphs([
        inert(`${subjectLine(report)}.`),
        markdownTable(['Figure', 'Value (count; 95% interval)'], figuresOf(report)),
        markdownTable([`Weakest ${wordsOn(report.tools).noun}s`, 'Recall', 'Precision'], weak),
        across ?? '',
        markdownList(takes, most),
        markdownList(notes, Math.max(most, MAX_ON_TOP)),
      ]).trimEnd(),
    ),
  ]);
}

/** Fit for a pull-request comment: the verdict on top, the rest folded, and lists cut until the whole fits. */
export function markdownReport(report: Report): string {
  for (let most = 64; ; most /= 2) {
    const text = document(report, most);
    if (most === 1 || Buffer.byteLength(text) <= MAX_BYTES) return text;
  }
}
