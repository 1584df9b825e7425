import { stripVTControlCharacters } from 'node:util';
import { isRegression } from '../core/drift';
import { NO_TOOL } from '../core/menu';
import { sum } from '../core/statistics';
import { oneLine, percent, quote } from '../core/words';
import {
  crossServerSentences,
  driftsIn,
  figuresOf,
  pairsIn,
  placeText,
  rateText,
  smallPrint,
  subjectLine,
  tallyLine,
  weakestTools,
  whyNoScore,
  type ReportedPair,
} from './reading';
import type { Report, ReportedRate, ReportedResult } from './schema';
import { diagnosticLines, hanging, paragraphs, wrap, type Terminal } from './style';
import { terminalMatrix } from './terminalMatrix';

const MOST_QUOTED = 5;
const LONGEST_NAME = 36;

export function answerName(tool: string): string {
  return tool === NO_TOOL ? '(no tool)' : oneLine(tool, 80);
}

/** How often each answer came, commonest first. Empty for a single sample. */
export function sampleTally({ samples }: ReportedResult): string {
  if (sum(Object.values(samples)) < 2) return '';
  return Object.entries(samples)
    .sort((a, b) => b[1] - a[1])
    .map(([tool, times]) => `${answerName(tool)} ${times}`)
    .join(', ');
}

function requestLines(result: ReportedResult, terminal: Terminal): string[] {
  const { colours, width } = terminal;
  const tally = sampleTally(result);
  return [
    `    ${quote(result.query, width - 6)}`,
    ...(tally ? [colours.dim(wrap(tally, terminal, '      '))] : []),
    ...(result.words ? [colours.dim(`      It said: ${quote(result.words, width - 17)}`)] : []),
  ];
}

function pairBlock(pair: ReportedPair, terminal: Terminal): string {
  const { colours, width } = terminal;
  const { expected, picked, results, lost, diagnosis } = pair;
  const where = placeText(pair.place);
  const heading = [
    `${lost > 0 ? colours.red('✗') : colours.yellow('~')} ${colours.bold(answerName(expected))}`,
    ` → ${colours.bold(answerName(picked))}`,
    pair.isInvented && `  ${colours.red('not on the menu')}`,
    pair.escalation && `  ${colours.red('escalation')}`,
    lost === 0 && `  ${colours.yellow('flaky')}`,
    where !== '' && `  ${colours.dim(where)}`,
  ].filter((part) => part !== false);
  return [
    heading.reduce((text, part) =>
      stripVTControlCharacters(text.slice(text.lastIndexOf('\n') + 1) + part).length <= width
        ? text + part
        : `${text}\n  ${part.trimStart()}`,
    ),
    ...results.slice(0, MOST_QUOTED).flatMap((result) => requestLines(result, terminal)),
    ...(results.length > MOST_QUOTED ? [`    and ${results.length - MOST_QUOTED} more`] : []),
    ...(diagnosis ? [wrap(`${diagnosis.why} ${diagnosis.change}`, terminal, '  ')] : []),
  ].join('\n');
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

/** The first of these tables that fits, else the last. */
export function fittingTable({ width }: Terminal, ...choices: string[][][]): string {
  const tables = choices.map(table);
  return (
    tables.find((text) => text.split('\n').every(({ length }) => length <= width)) ?? tables.at(-1) ?? ''
  );
}

function shortRate({ hits, total, rate }: ReportedRate): string {
  return rate === null ? '-' : `${percent(rate)} (${hits}/${total})`;
}

function weakTools(report: Report, terminal: Terminal): string {
  const weak = weakestTools(report);
  const rows = (spell: typeof rateText, longest = LONGEST_NAME): string[][] => [
    ['Weakest tools', 'Recall', 'Precision'],
    ...weak.map(({ tool, recall, precision }) => [oneLine(tool, longest), spell(recall), spell(precision)]),
  ];
  const bare = rows(({ rate }) => (rate === null ? '-' : percent(rate)), terminal.width - 19);
  return weak.length === 0 ? '' : fittingTable(terminal, rows(rateText), rows(shortRate), bare);
}

function scoreLines(report: Report, terminal: Terminal): string {
  const { score, grade } = report.summary;
  if (score === null) return wrap(whyNoScore(report), terminal);
  const lead = `Score ${score} (${oneLine(grade ?? '')})`;
  const figures = fittingTable(terminal, figuresOf(report), figuresOf(report, shortRate));
  const ranges = figures.includes(' to ') ? ' Ranges are 95% intervals.' : '';
  const sentence = wrap(`${lead}: ${tallyLine(report)}.${ranges}`, terminal);
  return `${terminal.colours.bold(lead)}${sentence.slice(lead.length)}\n${figures}`;
}

function crossServerLines(report: Report, terminal: Terminal): string {
  const [sentence, ...details] = crossServerSentences(report);
  if (sentence === undefined) return '';
  const lead = 'Across servers';
  return [
    terminal.colours.bold(lead) + wrap(`${lead}: ${sentence}`, terminal).slice(lead.length),
    ...details.map((line) => wrap(line, terminal, '    ')),
  ].join('\n');
}

function driftLines(report: Report, terminal: Terminal): string {
  if (!report.baseline) return '';
  const { colours } = terminal;
  const lines = driftsIn(report).map((drift) => {
    const isGain = drift.kind === 'fixed' || drift.kind === 'stabilized';
    const paint = isRegression(drift) ? colours.red : isGain ? colours.green : colours.dim;
    return hanging(`  ${drift.kind}`, paint, drift.message, terminal);
  });
  const heading = `Against ${report.baseline.file}${lines.length > 0 ? ':' : ': no drift.'}`;
  return [colours.bold(wrap(heading, terminal)), ...lines].join('\n');
}

export function gateLines({ gates = [] }: Pick<Report, 'gates'>, terminal: Terminal): string {
  const { green, red, yellow } = terminal.colours;
  const paint = { passed: green, failed: red, skipped: yellow };
  return gates
    .map(({ name, status, message }) => hanging(status, paint[status], `--${name}: ${message}`, terminal))
    .join('\n');
}

function alikeBlocks({ alike = [], model, tools }: Report, terminal: Terminal): string[] {
  const toolLine = (name: string): string => {
    const where = placeText(tools.find((tool) => tool.name === name)?.source);
    return `  ${oneLine(name)}${where && `  ${terminal.colours.dim(where)}`}`;
  };
  return [
    wrap(
      alike.length > 0
        ? `The most alike pairs, by the ${model} router:`
        : `The ${model} router finds no two tools alike.`,
      terminal,
    ),
    ...alike.map((pair) => [`${percent(pair.likeness)} alike`, ...pair.tools.map(toolLine)].join('\n')),
  ];
}

export function terminalScan(report: Report, terminal: Terminal): string {
  const { colours } = terminal;
  const pairs = pairsIn(report);
  const others = report.diagnostics.filter(({ confusion, code }) => !confusion && code !== 'alike-tools');
  return paragraphs([
    colours.bold(wrap(subjectLine(report), terminal)),
    ...(report.alike ? alikeBlocks(report, terminal) : pairs.map((pair) => pairBlock(pair, terminal))),
    diagnosticLines(others, terminal),
    terminalMatrix(report, terminal),
    crossServerLines(report, terminal),
    weakTools(report, terminal),
    report.alike ? '' : scoreLines(report, terminal),
    smallPrint(report)
      .map((note) => (report.alike ? wrap(note, terminal) : colours.dim(wrap(note, terminal))))
      .join('\n'),
    driftLines(report, terminal),
    gateLines(report, terminal),
    pairs.some(({ lost }) => lost > 0)
      ? wrap('Run "routelens fix" for rewrites that were tested on this suite.', terminal)
      : '',
  ]);
}
