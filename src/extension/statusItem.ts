import * as vscode from 'vscode';
import type { Status } from '../protocol/worker';

const ICONS: Record<Status['state'], string> = {
  working: 'loading~spin',
  ready: 'git-compare',
  failed: 'error',
};

export class StatusItem implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    'routelens.status',
    vscode.StatusBarAlignment.Right,
  );

  constructor() {
    this.item.name = 'routelens';
    this.update({ state: 'working', passed: 0, intents: 0, lines: ['Reading the workspace.'] });
    this.item.show();
  }

  update({ state, passed, intents, lines }: Status): void {
    const text = intents > 0 ? `${passed}/${intents} routed` : 'routelens';
    const hasFailed = state === 'failed';
    this.item.text = `$(${ICONS[state]}) ${text}`;
    this.item.tooltip = lines.join('\n');
    this.item.command = hasFailed ? 'routelens.showLog' : 'routelens.showMatrix';
    this.item.backgroundColor = hasFailed
      ? new vscode.ThemeColor('statusBarItem.errorBackground')
      : undefined;
    this.item.accessibilityInformation = { label: `routelens. ${lines.join(' ')}`, role: 'button' };
  }

  dispose(): void {
    this.item.dispose();
  }
}
