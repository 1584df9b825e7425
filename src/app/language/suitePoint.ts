import type { Hover, Location as Place, LocationLink, Position, Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { NO_TOOL, type Tool } from '../../core/menu/menu';
import { nameResolver } from '../../core/suite/bind';
import { cursorAt, type Cursor } from '../../core/suite/cursor';
import type { Span } from '../../core/text/text';
import { markdownText } from '../../protocol/plainText';
import { siteOf } from '../views/places';
import type { Analysis } from '../workspace/subject';
import { mentionsOf } from './navigation';
import { slotAt, toolNamed, type Slot } from './slot';
import { markdown, noToolMeaning, parameterText, toolText } from './toolText';

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

/** A position in a suite, with what is known of it. */
export interface SuitePoint {
  document: TextDocument;
  /** Missing for a suite that is no subject, such as one that git ignores. */
  analysis: Analysis | undefined;
  cursor: Cursor;
  slot: Slot;
}

export function suitePoint(
  document: TextDocument,
  position: Position,
  analysis: Analysis | undefined,
): SuitePoint | undefined {
  const cursor = cursorAt(document.uri, document.getText(), document.offsetAt(position));
  return cursor && { document, analysis, cursor, slot: slotAt(cursor, analysis?.menu) };
}

function toolAt({ analysis, cursor, slot }: SuitePoint): Tool | undefined {
  return slot.kind === 'tool' ? toolNamed(analysis?.menu, cursor.word.text) : undefined;
}

function explain(point: SuitePoint): string[] {
  const { slot, analysis, cursor } = point;
  const { text } = cursor.word;
  if (slot.kind === 'tool') {
    const tool = toolAt(point);
    if (tool) return toolText(tool);
    const name = analysis?.menu ? nameResolver(analysis.menu)(text) : text;
    return name === NO_TOOL && slot.under !== 'tiers' ? [noToolMeaning(analysis?.menu?.listed)] : [];
  }
  const [told] = slot.places.flatMap((place) => {
    if (slot.kind === 'value')
      return markdownText(place.choices.find(({ value }) => value === text)?.description ?? '') || [];
    if (!place.keys.includes(text)) return [];
    return slot.isArgument ? parameterText(place, text) : markdownText(place.at([text]).description ?? '');
  });
  return told ? [told] : [];
}

export function suiteHover(point: SuitePoint): Hover | null {
  const paragraphs = explain(point);
  const range = rangeOf(point.document, point.cursor.word);
  return paragraphs.length > 0 ? { contents: markdown(...paragraphs), range } : null;
}

export function definitionOf(point: SuitePoint): LocationLink[] {
  const { analysis, document, cursor } = point;
  const tool = toolAt(point);
  const site = tool && analysis && siteOf(analysis, tool.name);
  if (!site) return [];
  const { uri, range } = site;
  return [
    {
      originSelectionRange: rangeOf(document, cursor.word),
      targetUri: uri,
      targetRange: range,
      targetSelectionRange: range,
    },
  ];
}

export function referencesFromSuite(point: SuitePoint): Place[] {
  const tool = toolAt(point);
  return tool && point.analysis ? mentionsOf(point.analysis, tool.name) : [];
}
