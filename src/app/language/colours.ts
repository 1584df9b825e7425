import { SemanticTokensBuilder, type SemanticTokens, type SemanticTokensLegend } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import * as YAML from 'yaml';
import { NO_TOOL } from '../../core/menu/menu';
import { NAME_KEYS } from '../../core/suite/bind';

export const NAME_LEGEND: SemanticTokensLegend = { tokenTypes: ['function', 'keyword'], tokenModifiers: [] };

function itemsOf(node: unknown): unknown[] {
  return YAML.isSeq(node) ? node.items : [node];
}

function under(node: unknown, key: string): unknown {
  return YAML.isMap(node) ? node.get(key, true) : undefined;
}

function namesIn(intent: unknown): unknown[] {
  return [
    ...NAME_KEYS.flatMap((key) => itemsOf(under(intent, key)).map((item) => under(item, 'tool') ?? item)),
    ...itemsOf(under(intent, 'history')).map((turn) => under(turn, 'call')),
  ];
}

/** Colours the answers that a suite names. A grammar cannot: it does not see a file's name, and would colour any YAML. */
export function nameColours(document: TextDocument, { contents }: YAML.Document.Parsed): SemanticTokens {
  const tokens = new SemanticTokensBuilder();
  const names = itemsOf(under(contents, 'intents') ?? contents)
    .flatMap(namesIn)
    .flatMap((node) =>
      YAML.isScalar(node) && node.range && node.value ? { value: node.value, range: node.range } : [],
    );
  for (const {
    value,
    range: [start, end],
  } of names.sort((a, b) => a.range[0] - b.range[0])) {
    const { line, character } = document.positionAt(start);
    if (document.positionAt(end).line === line)
      tokens.push(line, character, end - start, value === NO_TOOL ? 1 : 0, 0);
  }
  return tokens.build();
}
