import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { MatrixMessage, MatrixView } from '../protocol/matrix';
import { matrixRequest, type SubjectInfo } from '../protocol/worker';
import { MatrixPanel } from './matrixPanel';
import { listSubjects, reveal } from './subjects';

/** Keeps the matrix panel on one subject's latest result, and acts on what the page asks. */
export class Matrix implements vscode.Disposable {
  private readonly panel: MatrixPanel;
  private subject: SubjectInfo | undefined;
  private view: MatrixView | undefined;
  private isFetching = false;
  private changes = 0;

  constructor(
    private readonly client: LanguageClient,
    extensionUri: vscode.Uri,
  ) {
    this.panel = new MatrixPanel(extensionUri, (message) => void this.receive(message));
  }

  async show(subject: SubjectInfo): Promise<void> {
    this.subject = subject;
    this.panel.show();
    await this.refresh();
  }

  /** Changes that arrive during a fetch fold into one more. */
  async refresh(): Promise<void> {
    this.changes++;
    if (this.isFetching) return;
    this.isFetching = true;
    for (let seen = 0; seen !== this.changes && this.panel.isOpen;) {
      seen = this.changes;
      await this.fetch().catch((error: unknown) => {
        this.panel.update({ kind: 'empty', reason: error instanceof Error ? error.message : String(error) });
      });
    }
    this.isFetching = false;
  }

  dispose(): void {
    this.panel.dispose();
  }

  private async fetch(): Promise<void> {
    const { all, current } = await listSubjects(this.client);
    const withId = (wanted: string | undefined): SubjectInfo | undefined =>
      all.find(({ id }) => id === wanted);
    this.subject = withId(this.subject?.id) ?? withId(current) ?? all[0];
    if (!this.subject) throw new Error('Open a folder that holds an MCP server.');
    const state = await this.client.sendRequest(matrixRequest, { subject: this.subject.id });
    this.view = state.kind === 'result' ? state.view : undefined;
    this.panel.update(state);
  }

  private async receive(message: MatrixMessage): Promise<void> {
    const { subject, view } = this;
    if (message.type === 'ready') return this.refresh();
    if (message.type === 'fix') return;
    if (message.type !== 'revealTool' && message.type !== 'revealIntent') {
      return vscode.commands.executeCommand(`routelens.${message.type}`, subject);
    }
    const named =
      message.type === 'revealTool'
        ? view?.tools.find(({ name }) => name === message.name)
        : [...(view?.requests ?? []), ...(view?.errors ?? [])].find(({ id }) => id === message.id);
    if (!subject || !named?.source) return;
    const { file, ...start } = named.source;
    await reveal(subject, { file, start, end: start });
  }
}
