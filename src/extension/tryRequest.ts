import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { withoutIcons } from '../protocol/plainText';
import { rankRequest, saveIntentRequest, type RankedAnswer, type SubjectInfo } from '../protocol/worker';

interface AnswerItem extends vscode.QuickPickItem {
  tool?: string;
}

/** It heads the list, so that a habitual Enter does not save the router's own guess as the right answer. */
const PROMPT: AnswerItem = {
  label: '$(arrow-down) To save this request, choose the tool that should answer',
  alwaysShow: true,
};

function toItem({ tool, description, score }: RankedAnswer, index: number): AnswerItem {
  return {
    tool,
    label: withoutIcons(tool),
    description: `${score.toFixed(2)}${index === 0 ? ' · predicted pick' : ''}`,
    detail: withoutIcons(description.replace(/\s+/g, ' ').slice(0, 200)),
    alwaysShow: true,
  };
}

/** Ranks the tools as the user types, until they pick the one that should answer. */
async function askIntent(
  client: LanguageClient,
  subject: string,
): Promise<{ query: string; expect: string } | undefined> {
  const { router } = await client.sendRequest(rankRequest, { subject, query: '' });
  const box = vscode.window.createQuickPick<AnswerItem>();
  box.title = `Try a request on ${router}`;
  box.placeholder = 'What would a user ask?';
  box.ignoreFocusOut = true;
  try {
    return await new Promise((resolve, reject) => {
      let ranked = '';
      box.onDidChangeValue((query) => {
        box.busy = true;
        client.sendRequest(rankRequest, { subject, query }).then(({ answers }) => {
          if (query !== box.value) return;
          [box.items, box.busy, ranked] = [
            answers.length > 0 ? [PROMPT, ...answers.map(toItem)] : [],
            false,
            query,
          ];
        }, reject);
      });
      box.onDidAccept(() => {
        const [item] = box.selectedItems;
        if (item?.tool !== undefined && ranked === box.value) resolve({ query: ranked, expect: item.tool });
      });
      box.onDidHide(() => resolve(undefined));
      box.show();
    });
  } finally {
    box.dispose();
  }
}

export async function tryRequest(client: LanguageClient, subject: SubjectInfo): Promise<void> {
  const intent = await askIntent(client, subject.id);
  if (!intent) return;
  const unsaved = new Set(vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty));
  const { uri, line } = await client.sendRequest(saveIntentRequest, { subject: subject.id, ...intent });
  const { document } = await vscode.window.showTextDocument(vscode.Uri.parse(uri), {
    selection: new vscode.Range(line - 1, 0, line - 1, 0),
    viewColumn: vscode.window.visibleTextEditors[0]?.viewColumn,
  });
  // Saving a file with the author's own unsaved changes is the author's call.
  if (!unsaved.has(document)) await document.save();
}
