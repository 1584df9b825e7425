import type { CompletionItem } from 'vscode-languageserver';
import { nounOf } from '../../core/menu/entries';
import { NO_TOOL } from '../../core/menu/menu';
import { nameResolver } from '../../core/suite/bind';
import { isJsonFile } from '../../core/suite/document';
import { spellName } from '../../core/suite/spelling';
import { commaAfter } from '../../core/suite/typedWord';
import type { Span } from '../../core/text/text';
import { oneLine } from '../../core/text/words';
import { markdownText, withoutIcons } from '../../protocol/plainText';
import type { SchemaPlace } from './schemas';
import type { Slot } from './slot';
import type { SuitePoint } from './suitePoint';
import { markdown, noToolMeaning, parameterKind, parameterText, toolText } from './toolText';

/** A completion, before it is fitted to what the client can do. */
export interface Suggestion extends Pick<
  CompletionItem,
  'label' | 'detail' | 'documentation' | 'filterText'
> {
  kind: 'Constant' | 'EnumMember' | 'Function' | 'Property' | 'Snippet';
  span: Span;
  /** In the syntax of snippets. */
  text: string;
  /** Whether there is more to choose from once it is in. */
  leadsOn?: boolean;
}

function snippetText(text: string): string {
  return text.replace(/[\\$}]/g, '\\$&');
}

function spell({ document, cursor }: SuitePoint, name: string): string {
  return snippetText(spellName(name, isJsonFile(document.uri) ? '"' : cursor.word.quote));
}

function named(
  { cursor: { word } }: SuitePoint,
  name: string,
): Pick<Suggestion, 'label' | 'filterText' | 'span'> {
  // The client matches against all that it would replace, quotes included.
  return { label: withoutIcons(oneLine(name)), filterText: word.quote + name + word.quote, span: word };
}

/** A key with its colon, unless that is there, and in JSON with an empty value. */
function entry(point: SuitePoint, key: string, types: readonly string[]): string {
  const { document, cursor } = point;
  if (/^\s*:/.test(cursor.word.after)) return spell(point, key);
  if (!isJsonFile(document.uri)) return `${spell(point, key)}: `;
  const brackets = { string: '"$0"', array: '[$0]', object: '{$0}' };
  const value = Object.entries(brackets).find(([type]) => types.includes(type))?.[1] ?? '$0';
  return `${spell(point, key)}: ${value}${commaAfter(document.getText(), cursor.word)}`;
}

function toolSuggestions(point: SuitePoint, { under, taken }: Slot & { kind: 'tool' }): Suggestion[] {
  const { menu, subject } = point.analysis ?? {};
  const resolve = menu ? nameResolver(menu) : (name: string): string => name;
  const present = new Set(taken.map(resolve));
  const isTier = under === 'tiers';
  const suggest = (name: string, detail: string, paragraphs: string[]): Suggestion => ({
    ...named(point, name),
    kind: name === NO_TOOL ? 'Constant' : 'Function',
    detail,
    documentation: markdown(...paragraphs),
    text: isTier ? entry(point, name, ['string']) : spell(point, name),
    leadsOn: isTier,
  });
  const allowsNone =
    !isTier && under !== 'step' && !(under === 'expect' && subject?.suite()?.suite.mode === 'select');
  const tools = menu?.listed.filter(({ name }) => !present.has(name)) ?? [];
  return [
    ...tools.map((tool) => suggest(tool.name, withoutIcons(oneLine(tool.description, 60)), toolText(tool))),
    ...(allowsNone && !present.has(NO_TOOL)
      ? [suggest(NO_TOOL, `No ${nounOf(menu?.listed ?? [])}`, [noToolMeaning(menu?.listed)])]
      : []),
  ];
}

function keySuggestions(point: SuitePoint, place: SchemaPlace, isArgument: boolean): Suggestion[] {
  const present = point.cursor.wordsAt(point.cursor.path);
  const isFree = (key: string): boolean =>
    !present.some((other) => other === key || place.areAtOdds(other, key));
  const isRequired = (key: string): boolean => place.required.includes(key);
  const keys = place.keys.filter(isFree);
  return [...keys.filter(isRequired), ...keys.filter((key) => !isRequired(key))].map((key) => {
    const { types, choices, description = '' } = place.at([key]);
    return {
      ...named(point, key),
      kind: 'Property',
      detail: isArgument ? withoutIcons(parameterKind(place, key)) : isRequired(key) ? 'required' : undefined,
      documentation: markdown(isArgument ? parameterText(place, key) : markdownText(description)),
      text: entry(
        point,
        key,
        choices.length > 0 && choices.every(({ value }) => typeof value === 'string') ? ['string'] : types,
      ),
      leadsOn:
        choices.length > 0 || (!isArgument && ['expect', 'via', 'forbid', 'tool', 'call'].includes(key)),
    };
  });
}

function valueSuggestions(point: SuitePoint, place: SchemaPlace): Suggestion[] {
  const { path, wordsAt } = point.cursor;
  const present = typeof path.at(-1) === 'number' ? wordsAt(path.slice(0, -1)) : [];
  return place.choices.flatMap(({ value, description }) => {
    const name = typeof value === 'string' ? value : JSON.stringify(value);
    if (present.includes(name)) return [];
    return {
      ...named(point, name),
      kind: 'EnumMember',
      documentation: description === undefined ? undefined : markdown(markdownText(description)),
      text: typeof value === 'string' ? spell(point, value) : snippetText(name),
    };
  });
}

export function suggestionsAt(point: SuitePoint): Suggestion[] {
  const { slot } = point;
  if (slot.kind === 'tool') return toolSuggestions(point, slot);
  const all = slot.places.flatMap((place) =>
    slot.kind === 'key' ? keySuggestions(point, place, slot.isArgument) : valueSuggestions(point, place),
  );
  // Two expected tools may share a parameter.
  return all.filter(({ label }, index) => all.findIndex((other) => other.label === label) === index);
}
