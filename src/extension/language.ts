import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { intentsOfToolRequest, type EditorAbilities, type ToolParams } from '../protocol/language';

/** The extensions that read `jsonValidation` and `yamlValidation` from our manifest. */
const SCHEMA_READERS = { json: 'vscode.json-language-features', yaml: 'redhat.vscode-yaml' } as const;

function abilities(): EditorAbilities {
  return {
    schemaServedIn: (['json', 'yaml'] as const).filter((id) =>
      vscode.extensions.getExtension(SCHEMA_READERS[id]),
    ),
    suggestCommand: 'editor.action.triggerSuggest',
  };
}

/** Call before the worker starts. */
export function announceAbilities(client: LanguageClient): void {
  client.registerFeature({
    fillClientCapabilities(capabilities) {
      capabilities.experimental = { ...(capabilities.experimental as object), routelens: abilities() };
    },
    initialize: () => undefined,
    getState: () => ({ kind: 'static' }),
    clear: () => undefined,
  });
}

/** Peeks at a tool's intents from its description. */
export async function showIntents(client: LanguageClient, params: ToolParams): Promise<void> {
  const { site, intents } = await client.sendRequest(intentsOfToolRequest, params);
  const convert = client.protocol2CodeConverter;
  const { uri, range } = convert.asLocation(site);
  const places = intents.map((place) => convert.asLocation(place));
  await vscode.commands.executeCommand('editor.action.showReferences', uri, range.start, places);
}
