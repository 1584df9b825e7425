import * as vscode from 'vscode';

const COMMAND = 'routelens.explain';
/** Each takes a line of the hover, whose Quick Fix link comes last and would scroll out of sight. */
const MOST_RELATED = 3;

/** Fits the worker's diagnostics to the editor's hover. */
export function forHover(diagnostics: vscode.Diagnostic[]): vscode.Diagnostic[] {
  for (const { code, relatedInformation } of diagnostics) {
    relatedInformation?.splice(MOST_RELATED);
    if (typeof code !== 'object') continue;
    // The worker links a code to a file, which the editor would open as source.
    const query = JSON.stringify([code.value]);
    code.target = vscode.Uri.from({ scheme: 'command', path: COMMAND, query });
  }
  return diagnostics;
}

/** Opens the section of the manual for a diagnostic's code. */
export function registerExplain({ extensionUri }: vscode.ExtensionContext): vscode.Disposable {
  return vscode.commands.registerCommand(COMMAND, async (code: unknown) => {
    const section = vscode.Uri.joinPath(extensionUri, 'docs/diagnostics.md').with({ fragment: String(code) });
    // The hover that held the link would lie over the page.
    await vscode.commands.executeCommand('editor.action.hideHover');
    // The editor's Markdown support can be turned off.
    const canRender = vscode.extensions.getExtension('vscode.markdown-language-features') !== undefined;
    await vscode.commands.executeCommand(canRender ? 'markdown.showPreviewToSide' : 'vscode.open', section);
  });
}
