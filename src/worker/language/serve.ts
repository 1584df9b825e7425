import { CompletionTriggerKind, type ClientCapabilities } from 'vscode-languageserver';
import type { Session } from '../session';
import { Client } from './client';
import { Features } from '../../app/language/features';
import { LensRefresh } from './lensRefresh';
import { toolsIn } from '../../app/language/sites';

const DATA_FILE = /\.(?:jsonc?|ya?ml|md|txt)$/;

/** Serves completion, hovers, navigation and lenses. Call `register` on the result once the editor is initialised. */
export function serveLanguage(session: Session, capabilities: ClientCapabilities): Client {
  const { connection, analyser, documents } = session;
  const client = new Client(connection, capabilities);
  const features = new Features(
    session.workspace,
    (uri) => documents.get(uri),
    client.abilities?.schemaServedIn ?? [],
  );
  const logBug = (error: unknown): void => session.logBug(error);
  const lenses = new LensRefresh(
    (uri) => features.lensesIn(uri),
    () => void client.refreshLenses().catch(logBug),
  );

  connection.onCompletion(async ({ textDocument: { uri }, position, context }) => {
    const isUnasked = context?.triggerKind === CompletionTriggerKind.TriggerCharacter;
    const suggestions = await features.complete(uri, position, isUnasked);
    const document = documents.get(uri);
    return document ? client.toItems(document, suggestions) : [];
  });
  connection.onHover(({ textDocument: { uri }, position }) => features.hover(uri, position));
  connection.onDefinition(async ({ textDocument: { uri }, position }) =>
    client.toDefinition(await features.definition(uri, position)),
  );
  connection.onReferences(({ textDocument: { uri }, position }) => features.references(uri, position));
  connection.languages.semanticTokens.on(({ textDocument: { uri } }) => features.colours(uri));
  connection.onCodeLens(async ({ textDocument: { uri } }) => {
    await features.analysesFor(uri);
    return lenses.serve(uri);
  });
  analyser.onSettled(() => lenses.onResults());
  documents.onDidClose(({ document }) => lenses.forget(document.uri));
  documents.onDidOpen(({ document: { uri } }) => {
    if (!DATA_FILE.test(uri)) return;
    analyser
      .settled()
      .then((analyses) => (toolsIn(analyses, uri).length > 0 ? client.offerReferencesIn(uri) : undefined))
      .catch(logBug);
  });
  return client;
}
