import type { CodeLens, Command, Position } from 'vscode-languageserver';
import { ownerOf } from '../../core/outcomes/confusions';
import { basisOf, isMeasured, measuredOrAll } from '../../core/outcomes/provenance';
import { markOf } from '../../core/scoring/headline';
import { tally, type Outcome } from '../../core/outcomes/outcome';
import { wordsOn } from '../../core/text/menuWords';
import { oneLine } from '../../core/text/words';
import type { Scan } from '../../engine/scan/scan';
import type { ToolParams } from '../../protocol/language';
import { withoutIcons } from '../../protocol/plainText';
import { toRange } from '../views/positions';
import { byDescription, isKnown, type SitedTool } from './sites';
import { unsureText, type ToolRecord } from './toolRecord';

function tallyTitle({ own, passed, unanswered }: ToolRecord, scan: Scan): string {
  const { noGrade } = scan.summary;
  const { kind, measured, carriedOver } = basisOf(own);
  const basis =
    (kind === 'mixed' ? `${measured} measured` : kind) + (carriedOver > 0 ? ' before an edit' : '');
  const parts = [
    ...(own.length > unanswered.length ? [basis] : []),
    ...(unanswered.length > 0 ? [`${unanswered.length} not routed`] : []),
    ...(noGrade?.kind === 'out-of-date' ? [markOf(noGrade)] : []),
    ...(noGrade?.kind === 'no-encoder' ? ['conflicts not checked'] : []),
    ...(noGrade?.kind === 'server' ? ['the menu is not whole'] : []),
  ];
  return `${passed.length} of ${own.length} pass (${parts.join(', ')})`;
}

/** The other side of the most misroutes. Measurements, where there are any, are not padded with predictions. */
function mainRival(
  outcomes: readonly Outcome[],
  dismissed: ReadonlySet<Outcome>,
  rivalOf: (outcome: Outcome) => string | undefined,
): { name: string; amount: number; isMeasured: boolean; mark: string } | undefined {
  const misrouted = outcomes.filter(({ status }) => status === 'misroute');
  const open = misrouted.filter((outcome) => !dismissed.has(outcome));
  const rivals = measuredOrAll(open.length > 0 ? open : misrouted).flatMap(
    (outcome) => rivalOf(outcome) ?? [],
  );
  const [main] = tally(rivals.map((tool) => ({ tool })));
  const mark = open.length > 0 ? '' : ' (dismissed)';
  return main && { name: main[0], amount: main[1], isMeasured: misrouted.some(isMeasured), mark };
}

function rivalTitle(
  { lost, stolen, dismissed }: ToolRecord,
  nameOf: (answer: string) => string,
): string | undefined {
  const taker = mainRival(lost, dismissed, ({ rival }) => rival);
  if (taker)
    return `${taker.isMeasured ? 'loses' : 'may lose'} ${taker.amount} to ${nameOf(taker.name)}${taker.mark}`;
  const loser = mainRival(stolen, dismissed, ({ intent }) => ownerOf(intent));
  return (
    loser &&
    `${loser.isMeasured ? 'steals' : 'may steal'} ${loser.amount} meant for ${nameOf(loser.name)}${loser.mark}`
  );
}

function commandsFor({ analysis: { subject, scan }, tool, record }: SitedTool): Command[] {
  const params: ToolParams = { subject: subject.id, tool: tool.name };
  const lens = (title: string, command: string): Command => ({ title, command, arguments: [params] });
  const rival = rivalTitle(record, wordsOn([tool]).name);
  const unsure = unsureText(record);
  return [
    scan && record.own.length > 0
      ? lens(tallyTitle(record, scan), 'routelens.showIntents')
      : lens('no intents yet', 'routelens.tryRequest'),
    ...(rival ? [lens(rival, 'routelens.showMatrix')] : []),
    ...(unsure ? [lens(`${unsure}: measure`, 'routelens.measure')] : []),
  ];
}

/** A line that ends by opening a string: a docstring, a template, a raw string or a YAML block. */
const OPENS_STRING = /(?:"""|'''|`|\br#*"|:\s+[|>][-+]?)\\?\s*$/;

/** A lens stands above its line, which would be inside a string whose text starts on the line after its quotes. */
function anchorOf(start: Position, source: readonly string[]): Position {
  if (source[start.line]?.slice(0, start.character).trim() !== '') return start;
  let line = start.line - 1;
  while (source[line]?.trim() === '') line--;
  const opening = OPENS_STRING.exec(source[line] ?? '');
  return opening ? { line, character: opening.index } : start;
}

/** `tools` stand in one file. Each lens comes with its title, so that the editor never draws a lens before it has its text. */
export function lensesOf(tools: readonly SitedTool[]): CodeLens[] {
  const groups = byDescription(tools.filter(isKnown));
  const [first] = tools;
  const text = first?.analysis.subject.folder.project.workspace.read(first.site.location.file);
  const source = text?.split(/\r\n|\r|\n/) ?? [];
  const lines = groups.map(([{ site }]) => site.location.start.line);
  return groups.flatMap((group) =>
    group.flatMap((sited) => {
      const { location } = sited.site;
      const sharesLine = lines.indexOf(location.start.line) !== lines.lastIndexOf(location.start.line);
      const owner = [
        ...(sharesLine ? [oneLine(sited.tool.name, 80)] : []),
        ...(group.length > 1 ? [oneLine(sited.analysis.subject.suiteFile ?? '')] : []),
      ].join(' in ');
      const start = anchorOf(toRange(location).start, source);
      return commandsFor(sited).map((command, index) => ({
        range: { start, end: start },
        command: {
          ...command,
          title: withoutIcons(index === 0 && owner ? `${owner}: ${command.title}` : command.title),
        },
      }));
    }),
  );
}
