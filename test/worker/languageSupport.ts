import { TextDocument } from 'vscode-languageserver-textdocument';
import { folderWith } from '../support/folders';
import { startWorker } from '../support/lsp';

export const CURSOR = '‸';

export const SNIPPETS = { textDocument: { completion: { completionItem: { snippetSupport: true } } } };

/** The standard requests of a worker, at the first place where some text starts. */
export function asking(worker) {
  const documentOf = (file: string) => TextDocument.create(worker.uri(file), '', 0, worker.text(file));
  const ask = (method: string, file: string, place: string | number, more = {}) => {
    const document = documentOf(file);
    const offset = typeof place === 'number' ? place : document.getText().indexOf(place);
    if (offset < 0) throw new Error(`${file} does not hold ${place}`);
    const position = document.positionAt(offset);
    const range = { start: position, end: position };
    const params = { textDocument: { uri: document.uri }, position, range, context: { diagnostics: [] } };
    return worker.connection.sendRequest(`textDocument/${method}`, { ...params, ...more });
  };
  /** Types a text that holds the cursor, and gives what is offered there. */
  const complete = async (marked: string, file = 'intents.yaml', more = {}) => {
    await worker.type(file, marked.replace(CURSOR, ''));
    const items = await ask('completion', file, marked.indexOf(CURSOR), more);
    const item = (label: string) => items.find((one) => one.label === label);
    const accept = (label: string) => TextDocument.applyEdits(documentOf(file), [item(label).textEdit]);
    return { labels: items.map(({ label }) => label), item, accept };
  };
  return {
    ...worker,
    ask,
    complete,
    hover: async (file: string, place: string) => (await ask('hover', file, place))?.contents.value,
    lenses: async (file: string) =>
      (await ask('codeLens', file, 0)).map(({ range, command }) => `${range.start.line}: ${command.title}`),
    textAt: ({ uri, range }) => documentOf(uri.slice(worker.uri().length + 1)).getText(range),
  };
}

export async function languageWorker(files, capabilities = {}, settings = {}) {
  return asking(await startWorker(folderWith(files), { model: 'lexical', ...settings }, {}, capabilities));
}
