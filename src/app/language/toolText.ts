import type { MarkupContent } from 'vscode-languageserver';
import { nounOf } from '../../core/menu/entries';
import type { Menu, Tool } from '../../core/menu/menu';
import { count, oneLine } from '../../core/text/words';
import { estimateTokens } from '../../engine/measure/plan';
import { markdownText } from '../../protocol/plainText';
import { SchemaPlace } from './schemas';

const MAX_DESCRIPTION = 2000;
const MAX_PARAMETERS = 12;

export function noToolMeaning(menu: Menu = []): string {
  return `No ${nounOf(menu)}: the model answers in words, or asks back.`;
}

export function markdown(...paragraphs: (string | undefined)[]): MarkupContent {
  return { kind: 'markdown', value: paragraphs.filter(Boolean).join('\n\n') };
}

/** `items` are Markdown already. */
export function bullets(items: readonly string[], most: number): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `and ${items.length - most + 1} more`] : items;
  return shown.map((item) => `- ${item}`).join('\n');
}

/** Keeps the line ends, which the model sees too. */
function descriptionText(description: string): string {
  if (description.trim() === '') return '*No description.*';
  const characters = Array.from(description);
  const shown = characters.slice(0, MAX_DESCRIPTION).join('').trim();
  const paragraphs = shown.split(/\n\s*\n/).map((text) => text.split('\n').map(markdownText).join('  \n'));
  const rest = characters.length - MAX_DESCRIPTION;
  return paragraphs.join('\n\n') + (rest > 0 ? `… *(${count(rest, 'more character')})*` : '');
}

/** `integer, required`. */
export function parameterKind(parent: SchemaPlace, name: string): string {
  const { types, choices } = parent.at([name]);
  const values = types.includes('boolean') ? [] : choices.map(({ value }) => JSON.stringify(value));
  const kind = oneLine((values.length > 0 ? values : types).join(' or '), 80);
  return [kind, parent.required.includes(name) ? 'required' : ''].filter(Boolean).join(', ');
}

export function parameterText(parent: SchemaPlace, name: string): string {
  const kind = parameterKind(parent, name);
  const { description } = parent.at([name]);
  return `**${markdownText(name)}**${kind && ` (${markdownText(kind)})`}${description ? `: ${markdownText(oneLine(description, 200))}` : ''}`;
}

export function toolHeading({ name, description, inputSchema, kind }: Tool): string {
  if (kind)
    return `**${markdownText(name)}** · a ${kind}, about ${count(estimateTokens(`${name}: ${description}`), 'token')} in the listing`;
  const tokens = estimateTokens(JSON.stringify({ name, description, inputSchema }));
  return `**${markdownText(name)}** · about ${count(tokens, 'token')} with its schema`;
}

export function toolBody({ description, inputSchema, unknown }: Tool): string[] {
  const schema = new SchemaPlace(inputSchema);
  const parameters = schema.keys.map((key) => parameterText(schema, key));
  const text =
    unknown === undefined ? descriptionText(description) : '*Its description is not known until a scan.*';
  return [text, bullets(parameters, MAX_PARAMETERS)];
}

/** A tool as a model sees it, in paragraphs of Markdown. */
export function toolText(tool: Tool): string[] {
  return [toolHeading(tool), ...toolBody(tool)];
}
