import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { findModelsRequest } from '../../protocol/models';
import { withoutIcons } from '../../protocol/plainText';
import { modelChoices, modelOf, saveSetting } from './choices';
import type { Keys } from './keys';

/** Saves the user's pick. It asks no model: only a scan does that. */
export async function chooseModel(client: LanguageClient, keys: Keys): Promise<void> {
  const current = vscode.workspace.getConfiguration('routelens').get('model', 'builtin');
  const choices = client.sendRequest(findModelsRequest).then((found) => modelChoices(keys, found));
  const model = await modelOf(
    await vscode.window.showQuickPick(choices, {
      title: 'Choose a model to scan with',
      placeHolder: `Now: ${current}`,
      matchOnDescription: true,
    }),
  );
  if (model === undefined) return;
  await saveSetting('model', model);
  vscode.window.setStatusBarMessage(withoutIcons(`Scans now use ${model}.`), 5000);
}
