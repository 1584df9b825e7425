import { confusionKey, lostRequests, type ConfusedPair } from '../core/confusions';
import { NO_TOOL } from '../core/menu';
import type { Outcome } from '../core/outcome';
import { ratesOf, sampleCount, toolRates, type Rate } from '../core/rates';
import { formatLocation } from '../core/text';
import { count, oneLine, percent, quote } from '../core/words';
import { describeUsage } from '../engine/measure/plan';
import { menuTokens, provenance, type ScanResult } from './scanResult';
import { findingLines, paragraphs, wrap, type Terminal } from './style';
import { crossServerLines } from './terminalServers';

const MOST_QUOTED = 5;
const MOST_WEAK_TOOLS = 10;

export function answerName(tool: string): string {
  return tool === NO_TOOL ? '(no tool)' : oneLine(tool, 80);
}

function requestLines(outcome: Outcome, { colours, width }: Terminal): string[] {
  const { intent, samples, words } = outcome;
  const tally = samples.map(([tool, times]) => `${answerName(tool)} ${times}`).join(', ');
  return [
    `    ${quote(intent.query, width - 6)}`,
    ...(sampleCount(outcome) > 1 ? [colours.dim(`      ${tally}`)] : []),
    ...(words ? [colours.dim(`      It said: ${quote(words, width - 17)}`)] : []),
  ];
}

function pairBlock(pair: ConfusedPair, { findings, diagnoses }: ScanResult, terminal: Terminal): string {
  const { colours } = terminal;
  const { expected, picked, outcomes } = pair;
  const key = confusionKey(pair);
  const location = findings.find(({ confusion }) => confusion && confusionKey(confusion) === key)?.location;
  const isLost = lostRequests(pair) > 0;
  const heading = [
    `${isLost ? colours.red('✗') : colours.yellow('~')} ${colours.bold(answerName(expected))} → ${colours.bold(answerName(picked))}`,
    outcomes[0].offMenu.includes(picked) ? colours.red('not on the menu') : '',
    pair.escalation ? colours.red('escalation') : '',
    isLost ? '' : colours.yellow('flaky'),
    location ? colours.dim(oneLine(formatLocation(location))) : '',
  ];
  const diagnosis = diagnoses.get(key);
  return [
    heading.filter(Boolean).join('  '),
    ...outcomes.slice(0, MOST_QUOTED).flatMap((outcome) => requestLines(outcome, terminal)),
    ...(outcomes.length > MOST_QUOTED ? [`    and ${outcomes.length - MOST_QUOTED} more`] : []),
    ...(diagnosis ? [wrap(`${diagnosis.why} ${diagnosis.change}`, terminal, '  ')] : []),
  ].join('\n');
}

export function rateText({ hits, total, rate, interval }: Rate): string {
  return rate === null ? '-' : `${percent(rate)} (${hits}/${total}; ${interval.map(percent).join(' to ')})`;
}

export function table(rows: readonly string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function weakTools({ menu, outcomes }: ScanResult): string {
  const worst = (...rates: Rate[]): number => Math.min(...rates.map(({ rate }) => rate ?? 1));
  const weak = toolRates(menu.tools, outcomes)
    .filter(({ precision, recall }) => worst(precision, recall) < 1)
    .sort((a, b) => worst(a.precision, a.recall) - worst(b.precision, b.recall))
    .slice(0, MOST_WEAK_TOOLS)
    .map(({ tool, precision, recall }) => [oneLine(tool, 36), rateText(recall), rateText(precision)]);
  return weak.length === 0 ? '' : table([['Weakest tools', 'Recall', 'Precision'], ...weak]);
}

function scoreLines(result: ScanResult, { colours }: Terminal): string {
  const { passed, intents, errors, accuracy, interval, score, grade } = result.summary;
  if (accuracy === null || score === null) return 'No intent got an answer, so there is no score.';
  const rates = ratesOf(result.outcomes);
  const optional: [string, Rate][] = [
    ['Right arguments', rates.rightArguments],
    ['Valid arguments', rates.validArguments],
    ['Stability', rates.stability],
    ['Over-triggering', rates.overTriggering],
    ...(result.router.evidence === 'measured'
      ? [['Invented names', rates.inventedNames] as [string, Rate]]
      : []),
  ];
  const total = intents - errors;
  const unanswered = errors > 0 ? `; ${errors} got no answer` : '';
  return [
    `${colours.bold(`Score ${score} (${grade ?? ''})`)}: ${passed} of ${count(intents, 'intent')} pass${unanswered}. Ranges are 95% intervals.`,
    table([
      ['Right tool', rateText({ hits: Math.round(accuracy * total), total, rate: accuracy, interval })],
      ...optional.filter(([, rate]) => rate.total > 0).map(([name, rate]) => [name, rateText(rate)]),
      ...(result.lexicalBaseline === null ? [] : [['Shared words alone', percent(result.lexicalBaseline)]]),
      ['Menu size', `about ${count(menuTokens(result), 'token')}`],
    ]),
  ].join('\n');
}

export function terminalScan(result: ScanResult, terminal: Terminal): string {
  const { menu, suite, router, pairs, usage } = result;
  const { colours } = terminal;
  const heading = `${suite.file}: ${count(result.outcomes.length, 'intent')} on ${count(menu.tools.length, 'tool')} from ${menu.origin}`;
  const hasAsked = router.evidence === 'measured' || usage.requests > 0;
  const notes = [provenance(result), ...result.notes, ...(hasAsked ? [describeUsage(usage)] : [])];
  return paragraphs([
    colours.bold(oneLine(heading)),
    ...pairs.map((pair) => pairBlock(pair, result, terminal)),
    findingLines(
      result.findings.filter(({ confusion }) => !confusion),
      terminal,
    ),
    crossServerLines(result, terminal),
    weakTools(result),
    scoreLines(result, terminal),
    notes.map((note) => colours.dim(wrap(note, terminal))).join('\n'),
    pairs.some((pair) => lostRequests(pair) > 0)
      ? 'Run "routelens fix" for rewrites that were tested on this suite.'
      : '',
  ]);
}
