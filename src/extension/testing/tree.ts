import * as vscode from 'vscode';
import type { LanguageClient, Location } from 'vscode-languageclient/node';
import { asLabel } from '../../protocol/plainText';
import { testsRequest, type SuiteTest, type ToolTest } from '../../protocol/testing';

interface Node {
  key: string;
  label: string;
  detail?: string;
  uri?: string;
  location?: Location;
}

/** Keeps the editor's tree of suites, tools and intents in step with the worker, touching only what has changed. */
export class TestTree {
  /** The suites whose tests have been loaded. The others are one item each. */
  private readonly loaded = new Set<string>();
  private readonly revisions = new WeakMap<vscode.TestItem, string>();
  private syncing: Promise<unknown> = Promise.resolve();
  /** Counts the changes that could alter a result. */
  version = 0;

  constructor(
    private readonly client: LanguageClient,
    private readonly controller: vscode.TestController,
  ) {}

  /** Also loads the tests of the suites in `load`, and of those on screen, for their gutter buttons. */
  sync(load: readonly vscode.TestItem[] = []): Promise<void> {
    for (const { id } of load) this.loaded.add(id);
    // In turn, so that an older answer is never laid over a newer one.
    const next = this.syncing.then(async () => {
      const uris = vscode.window.visibleTextEditors.map(({ document }) => document.uri.toString());
      this.update(await this.client.sendRequest(testsRequest, { subjects: [...this.loaded], uris }));
    });
    this.syncing = next.catch(() => undefined);
    return next;
  }

  /** Gives a function that dims the results of those items that have changed in the meantime. */
  guard(items: readonly vscode.TestItem[]): () => void {
    const before = items.map((item) => this.revisions.get(item));
    return () => this.dim(items.filter((item, index) => this.revisions.get(item) !== before[index]));
  }

  private dim(items: readonly vscode.TestItem[]): void {
    if (items.length > 0) this.controller.invalidateTestResults(items);
  }

  private update(suites: readonly SuiteTest[]): void {
    const outdated: vscode.TestItem[] = [];
    const hint = vscode.workspace.isTrusted ? '' : ' · Refresh Tests predicts';
    const nodes = suites.map((suite) => ({ ...suite, key: suite.subject, detail: suite.detail + hint }));
    this.place(this.controller.items, nodes, (item, { subject, fault, revision, tools }) => {
      item.canResolveChildren = true;
      if (item.error !== fault) {
        this.version++;
        outdated.push(item);
      }
      item.error = fault;
      if (this.isOutdated(item, revision)) outdated.push(item);
      if (!tools) return;
      this.loaded.add(subject);
      this.placeTools(item, tools, outdated);
    });
    this.dim(outdated);
  }

  private placeTools(suite: vscode.TestItem, tools: readonly ToolTest[], outdated: vscode.TestItem[]): void {
    this.place(suite.children, tools, (tool, { intents }) => {
      const nodes = intents.map((intent) => ({ ...intent, uri: suite.uri?.toString() }));
      this.place(tool.children, nodes, (item, { revision }) => {
        if (this.isOutdated(item, revision)) outdated.push(item);
      });
    });
  }

  private isOutdated(item: vscode.TestItem, revision: string): boolean {
    const before = this.revisions.get(item);
    if (before === revision) return false;
    this.revisions.set(item, revision);
    this.version++;
    return before !== undefined;
  }

  /** The editor is told only of a property that gets another value. */
  private place<N extends Node>(
    items: vscode.TestItemCollection,
    nodes: readonly N[],
    fill: (item: vscode.TestItem, node: N) => void,
  ): void {
    const keys = new Set(nodes.map(({ key }) => key));
    const gone = [...items].filter(([id]) => !keys.has(id));
    for (const [id] of gone) items.delete(id);
    this.version += gone.length;
    for (const node of nodes) {
      const { key, label, detail, location } = node;
      const address = node.uri ?? location?.uri;
      const uri = address === undefined ? undefined : vscode.Uri.parse(address);
      const known = items.get(key);
      // An item cannot move to another file.
      const isKept = known !== undefined && known.uri?.toString() === uri?.toString();
      const item = isKept ? known : this.controller.createTestItem(key, asLabel(label), uri);
      item.label = asLabel(label);
      item.description = detail && asLabel(detail);
      if (location) item.range = this.client.protocol2CodeConverter.asRange(location.range);
      if (!isKept) {
        items.delete(key);
        items.add(item);
      }
      fill(item, node);
    }
  }
}
