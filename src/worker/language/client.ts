import {
  CompletionItemKind,
  CompletionRequest,
  DefinitionRequest,
  InsertTextFormat,
  InsertTextMode,
  ReferencesRequest,
  SemanticTokensRegistrationType,
  type ClientCapabilities,
  type CompletionItem,
  type Connection,
  type Location,
  type LocationLink,
  type ServerCapabilities,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { z } from 'zod';
import type { EditorAbilities } from '../../protocol/language';
import { NAME_LEGEND } from '../../app/language/colours';
import type { Suggestion } from '../../app/language/completion';
import { rangeOf } from '../../app/language/suitePoint';
import { CODE_FILES } from '../../app/language/sites';

const SUITES = '**/{intents,*.intents}.{yaml,yml,json}';
const COMPLETION = { triggerCharacters: [' ', '[', '"'] };

const announced: z.ZodType<{ routelens: EditorAbilities }> = z.object({
  routelens: z.object({ schemaServedIn: z.array(z.enum(['json', 'yaml'])), suggestCommand: z.string() }),
});

function filesLike(...patterns: string[]): { documentSelector: { scheme: string; pattern: string }[] } {
  return { documentSelector: patterns.map((pattern) => ({ scheme: 'file', pattern })) };
}

function withoutSnippetSyntax(text: string): string {
  return text.replace(/\\([\\$}])|\$\d|\$\{\d:([^}]*)\}/g, '$1$2');
}

/** Fits the language features to what one editor can do. */
export class Client {
  readonly abilities: EditorAbilities | undefined;
  private readonly filesWithReferences = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly can: ClientCapabilities,
  ) {
    this.abilities = announced.safeParse(can.experimental).data?.routelens;
  }

  /** Where it can, a feature is registered for its files alone, so that it adds no menu item or request to others. */
  private get registersLater(): boolean {
    const { completion, definition, references } = this.can.textDocument ?? {};
    return [completion, definition, references].every((feature) => feature?.dynamicRegistration);
  }

  get capabilities(): ServerCapabilities {
    return {
      hoverProvider: true,
      codeLensProvider: { resolveProvider: false },
      ...(!this.registersLater && {
        completionProvider: COMPLETION,
        definitionProvider: true,
        referencesProvider: true,
      }),
    };
  }

  toDefinition(links: LocationLink[]): LocationLink[] | Location[] {
    return this.can.textDocument?.definition?.linkSupport
      ? links
      : links.map((link) => ({ uri: link.targetUri, range: link.targetRange }));
  }

  async register(): Promise<void> {
    const { client } = this.connection;
    // Offered for every file, ours could take the place of a language's own colours.
    if (this.can.textDocument?.semanticTokens?.dynamicRegistration)
      await client.register(SemanticTokensRegistrationType.type, {
        ...filesLike(SUITES),
        legend: NAME_LEGEND,
        full: true,
      });
    if (!this.registersLater) return;
    await Promise.all([
      client.register(CompletionRequest.type, { ...filesLike(SUITES), ...COMPLETION }),
      client.register(DefinitionRequest.type, filesLike(SUITES)),
      client.register(ReferencesRequest.type, filesLike(SUITES, CODE_FILES)),
    ]);
  }

  /** For a data file that has turned out to hold descriptions, such as a snapshot. */
  async offerReferencesIn(uri: string): Promise<void> {
    if (!this.registersLater || this.filesWithReferences.has(uri)) return;
    this.filesWithReferences.add(uri);
    const pattern = `**${URI.parse(uri)
      .path.replace(/^\/\w:/, '')
      .replace(/[*?[\]{}]/g, '?')}`;
    await this.connection.client.register(ReferencesRequest.type, filesLike(pattern));
  }

  async refreshLenses(): Promise<void> {
    if (this.can.workspace?.codeLens?.refreshSupport)
      await this.connection.sendRequest('workspace/codeLens/refresh');
  }

  toItems(document: TextDocument, suggestions: readonly Suggestion[]): CompletionItem[] {
    const takesSnippets = this.can.textDocument?.completion?.completionItem?.snippetSupport === true;
    const next = this.abilities && { title: 'Suggest', command: this.abilities.suggestCommand };
    return suggestions.map(({ span, text, leadsOn, kind, ...shown }, index) => ({
      ...shown,
      kind: CompletionItemKind[kind],
      sortText: String(index).padStart(5, '0'),
      textEdit: {
        range: rangeOf(document, span),
        newText: takesSnippets ? text : withoutSnippetSyntax(text),
      },
      insertTextFormat: takesSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
      insertTextMode: InsertTextMode.asIs,
      command: leadsOn ? next : undefined,
    }));
  }
}
