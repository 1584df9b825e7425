import * as vscode from 'vscode';

async function explainRestrictedMode(refusal: string): Promise<void> {
  const message = `routelens ${refusal} in Restricted Mode. It still predicts from the source.`;
  if (await vscode.window.showWarningMessage(message, 'Manage Workspace Trust')) {
    await vscode.commands.executeCommand('workbench.trust.manage');
  }
}

/** Where the workspace is not trusted, tells the user what routelens will not do. */
export function isTrusted(refusal: 'starts no server' | 'asks no model' | 'runs no git'): boolean {
  if (!vscode.workspace.isTrusted) void explainRestrictedMode(refusal);
  return vscode.workspace.isTrusted;
}
