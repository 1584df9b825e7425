import type { ConfusedPair } from '../core/confusions';
import { NO_TOOL } from '../core/menu';
import { formatLocation } from '../core/text';
import { count, oneLine, percent, quote } from '../core/words';
import type { Scan } from '../engine/scan';
import type { ScanExtras } from './json';
import { findingLines, paragraphs, wrap, type Terminal } from './style';
import { crossServerLines } from './terminalServers';

const MOST_QUOTED = 5;

export function answerName(tool: string): string {
  return tool === NO_TOOL ? '(no tool)' : oneLine(tool);
}

function pairBlock(pair: ConfusedPair, { findings }: Scan, { colours, width }: Terminal): string {
  const { expected, picked, outcomes } = pair;
  const location = findings.find(
    ({ confusion }) => confusion?.expected === expected && confusion.picked === picked,
  )?.location;
  const heading = [
    `${colours.red('✗')} ${colours.bold(answerName(expected))} → ${colours.bold(answerName(picked))}`,
    pair.escalation && expected !== NO_TOOL ? colours.red('escalation') : '',
    location ? colours.dim(oneLine(formatLocation(location))) : '',
  ];
  const requests = outcomes
    .slice(0, MOST_QUOTED)
    .map(({ intent }) => `    ${quote(intent.query, width - 6)}`);
  if (outcomes.length > MOST_QUOTED) requests.push(`    and ${outcomes.length - MOST_QUOTED} more`);
  return [heading.filter(Boolean).join('  '), ...requests].join('\n');
}

function scoreLines({ summary }: Scan, { lexicalBaseline }: ScanExtras, { colours }: Terminal): string {
  const { passed, intents, errors, accuracy, interval, score, grade } = summary;
  if (accuracy === null || score === null) return 'No intent got an answer, so there is no score.';
  const unanswered = errors > 0 ? `; ${errors} got no answer` : '';
  const baseline = lexicalBaseline === null ? '' : ` Shared words alone get ${percent(lexicalBaseline)}.`;
  return [
    `${colours.bold(`Score ${score} (${grade ?? ''})`)}: ${passed} of ${count(intents, 'intent')} pass${unanswered}.`,
    `Accuracy ${percent(accuracy)} (95% interval ${interval.map(percent).join(' to ')}).${baseline}`,
  ].join('\n');
}

export function terminalScan(scan: Scan, extras: ScanExtras, terminal: Terminal): string {
  const { menu, suite, router, pairs } = scan;
  const { colours } = terminal;
  const heading = `${suite.file}: ${count(scan.outcomes.length, 'intent')} on ${count(menu.tools.length, 'tool')} from ${menu.origin}`;
  const evidence = `Predicted by ${router.title}: a hint at what a language model would pick, not a measurement.`;
  return paragraphs([
    colours.bold(oneLine(heading)),
    ...pairs.map((pair) => pairBlock(pair, scan, terminal)),
    findingLines(
      scan.findings.filter(({ confusion }) => !confusion),
      terminal,
    ),
    crossServerLines(scan, terminal),
    scoreLines(scan, extras, terminal),
    [evidence, ...extras.notes].map((note) => colours.dim(wrap(note, terminal))).join('\n'),
    pairs.length > 0 ? 'Run "routelens fix" for rewrites that were tested on this suite.' : '',
  ]);
}
