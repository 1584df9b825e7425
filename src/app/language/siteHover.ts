import type { Hover, Position } from 'vscode-languageserver';
import { ownerOf } from '../../core/outcomes/confusions';
import { basisOf } from '../../core/outcomes/provenance';
import { headlineOf, sentencesOf } from '../../core/scoring/headline';
import { isUnfinished } from '../../core/scoring/noGrade';
import { isUnsure, type Outcome } from '../../core/outcomes/outcome';
import { doubtAbout } from '../../core/outcomes/prediction';
import { stepRemark } from '../../core/outcomes/stepText';
import { wordsOn, type AnswerWords } from '../../core/text/menuWords';
import type { Location } from '../../core/text/text';
import { quote } from '../../core/text/words';
import { markdownText } from '../../protocol/plainText';
import { basisText } from '../../report/result/basis';
import { toRange } from '../views/positions';
import { byDescription, holds, isKnown, type SitedTool } from './sites';
import { unsureText } from './toolRecord';
import { bullets, markdown, toolBody, toolHeading } from './toolText';

const MAX_REQUESTS = 5;

function remarkOnPass({ status, pick, rival }: Outcome, tool: string, { name }: AnswerWords): string {
  if (status === 'flaky' && rival !== undefined) return `, but sometimes goes to ${name(rival)}`;
  return pick === null || pick === tool ? '' : `, through ${name(pick)}, which is accepted too`;
}

function remarkOnLoss({ status, rival }: Outcome, { name }: AnswerWords): string {
  return status === 'misroute' && rival !== undefined ? ` to ${name(rival)}` : ': the arguments are wrong';
}

function remarkOnMisroute({ intent, status }: Outcome, { name }: AnswerWords): string {
  return `, meant for ${name(ownerOf(intent))}${status === 'misroute' ? '' : ', sometimes'}`;
}

function resultsText(
  { analysis: { scan, subject }, tool, record }: SitedTool,
  namesSuite: boolean,
): string[] {
  const { own, passed, lost, unsure, unanswered, stolen, dismissed } = record;
  const words = wordsOn([tool]);
  const tally =
    own.length > 0
      ? [`${passed.length} of ${own.length} pass`, unsureText(record)].filter(Boolean).join(', ')
      : 'No intents yet';
  const basis = basisText(basisOf([...own, ...stolen]));
  const section = (
    title: string,
    outcomes: readonly Outcome[],
    remark: (outcome: Outcome, words: AnswerWords) => string,
  ): string[] => {
    const lines = outcomes.map((outcome) =>
      markdownText(
        quote(outcome.intent.query) +
          remark(outcome, words) +
          (isUnsure(outcome) ? '' : stepRemark(outcome)) +
          (dismissed.has(outcome) ? ' (dismissed)' : ''),
      ),
    );
    return lines.length > 0 ? [`**${title}**\n${bullets(lines, MAX_REQUESTS)}`] : [];
  };
  return [
    markdownText(`${namesSuite ? `${subject.suiteFile ?? ''}: ` : ''}${tally}${basis && ` · ${basis}`}`),
    ...(scan && (isUnfinished(scan.summary) || scan.summary.noGrade?.kind === 'no-encoder')
      ? [markdownText(sentencesOf(headlineOf(scan.summary)))]
      : []),
    ...section('Loses', lost, remarkOnLoss),
    ...section('Steals', stolen, remarkOnMisroute),
    ...section('Needs a model', unsure, (outcome) => `: ${doubtAbout(outcome, words.quoted)}`),
    ...section('Wins', passed, (outcome) => remarkOnPass(outcome, tool.name, words)),
    ...section('Not routed', unanswered, ({ error }) => `: ${error ?? ''}`),
  ];
}

function isUnderlined({ analysis, site }: SitedTool, ...positions: Position[]): boolean {
  return analysis.findings.some(
    ({ location, quiet }) =>
      !quiet && location?.file === site.location.file && positions.every((one) => holds(location, one)),
  );
}

/** The description, or the name where an underline leaves no part of that. The rest belongs to the file's own language. */
function placeAt(sited: SitedTool, position: Position): Location | undefined {
  const { location, name } = sited.site;
  if (holds(location, position)) return location;
  const { start, end } = toRange(location);
  return name?.file === location.file && holds(name, position) && isUnderlined(sited, start, end)
    ? name
    : undefined;
}

/** An underline's diagnostic fills the hover, and more would push its Quick Fix link out of sight. */
export function siteHover(tools: readonly SitedTool[], position: Position): Hover | null {
  const here = tools.filter((sited) => placeAt(sited, position));
  const groups = byDescription(here);
  const place = groups[0] && placeAt(groups[0][0], position);
  if (!place || here.some((sited) => isUnderlined(sited, position))) return null;
  // The results lead: a hover is short, and the description is on screen already.
  const paragraphs = groups.flatMap((group, index) => [
    ...(index > 0 ? ['---'] : []),
    toolHeading(group[0].tool),
    ...group.filter(isKnown).flatMap((sited) => resultsText(sited, group.length > 1)),
    '---',
    '**What a model sees**',
    ...toolBody(group[0].tool),
  ]);
  return { contents: markdown(...paragraphs), range: toRange(place) };
}
