import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { runTestsRequest, testResults, type RunTestsParams } from '../../protocol/testing';
import { print, report, reportFault } from './report';
import { select, suitesOf, type SuiteSelection } from './selection';
import { TestTree } from './tree';

/** The tree follows a pause in typing, not each keystroke. */
const QUIET_MS = 400;

type RouterKind = RunTestsParams['router'];

const RUN_NAMES: Record<RouterKind, string> = {
  builtin: 'Predicted, not measured',
  model: 'Measured on the chosen model',
};

/** Suites, tools and intents as the editor's tests. */
export class TestExplorer implements vscode.Disposable {
  private readonly controller = vscode.tests.createTestController('routelens', 'routelens');
  private readonly tree: TestTree;
  /** The continuous runs, each with the version of the tree that it last ran on. */
  private readonly watches = new Map<vscode.TestRunRequest, number>();
  private readonly listeners = vscode.Disposable.from(
    vscode.window.onDidChangeVisibleTextEditors(() => this.refresh()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => this.refresh()),
  );
  private timer: NodeJS.Timeout | undefined;
  private following = Promise.resolve();

  constructor(private readonly client: LanguageClient) {
    const { controller } = this;
    this.tree = new TestTree(client, controller);
    controller.resolveHandler = (suite) => this.tree.sync(suite ? [suite] : []);
    // The editor's own Run buttons demand trust, whatever a profile does. A prediction runs no code and needs none.
    controller.refreshHandler = () =>
      vscode.workspace.isTrusted ? this.tree.sync() : this.run('builtin', new vscode.TestRunRequest());
    const { Run } = vscode.TestRunProfileKind;
    controller.createRunProfile(
      'Predict with the built-in router',
      Run,
      (request, token) => (request.continuous ? this.watch(request, token) : this.run('builtin', request)),
      true,
      undefined,
      true,
    );
    // It is never continuous: only live measuring may spend unasked, within its own limits.
    controller.createRunProfile('Measure with the chosen model', Run, (request) =>
      this.run('model', request),
    );
  }

  /** Call when the worker has news. */
  refresh(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.follow(), QUIET_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
    this.controller.dispose();
  }

  private follow(): Promise<void> {
    return (this.following = this.following
      .then(async () => {
        if (!this.client.isRunning()) return;
        await this.tree.sync();
        for (const [request, version] of this.watches) {
          if (version === this.tree.version) continue;
          // A request of our own, so that the editor leaves the focus and the panels alone.
          const { include, exclude, profile } = request;
          await this.run('builtin', new vscode.TestRunRequest(include, exclude, profile, true, true), () => {
            if (this.watches.has(request)) this.watches.set(request, this.tree.version);
          });
        }
      })
      .catch((error: unknown) => this.client.warn('The tests could not be updated.', error, false)));
  }

  private watch(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    this.watches.set(request, -1);
    token.onCancellationRequested(() => this.watches.delete(request));
    return this.follow();
  }

  private async run(
    router: RouterKind,
    request: vscode.TestRunRequest,
    onSelected?: () => void,
  ): Promise<void> {
    const { controller, tree } = this;
    if (controller.items.size === 0) await tree.sync();
    await tree.sync(suitesOf(controller.items, request));
    const selections = select(controller.items, request);
    onSelected?.();
    // A model may still be answering about text that has since been edited.
    const dimOutdated = tree.guard(selections.flatMap(({ suite, intents }) => [suite, ...intents.values()]));
    const run = controller.createTestRun(request, RUN_NAMES[router], !request.continuous);
    try {
      if (controller.items.size === 0)
        print(run, ['There is no suite here. Open a folder that holds an MCP server or an intents.yaml.']);
      // Predictions come at once, and each change of state is a message to the editor.
      if (router === 'model')
        for (const { intents } of selections) for (const item of intents.values()) run.enqueued(item);
      let goesOn = true;
      for (const selection of selections) {
        if (goesOn && !run.token.isCancellationRequested)
          goesOn = await this.runSuite(run, router, selection);
        for (const item of selection.intents.values()) run.skipped(item);
      }
    } finally {
      run.end();
      dimOutdated();
    }
  }

  /** Takes each intent out of the selection as its result comes. False where the user declined. */
  private async runSuite(
    run: vscode.TestRun,
    router: RouterKind,
    { suite, intents, isWhole }: SuiteSelection,
  ): Promise<boolean> {
    const total = intents.size;
    let passed = 0;
    const progress = randomUUID();
    const listener = this.client.onProgress(testResults, progress, (results) => {
      for (const result of results) {
        const item = intents.get(result.key);
        if (item) report(run, item, result);
        if (intents.delete(result.key) && result.state === 'passed') passed++;
      }
    });
    try {
      const params = { subject: suite.id, keys: [...intents.keys()], router, progress };
      const { lines, isDeclined } = await this.client.sendRequest(runTestsRequest, params, run.token);
      // An intent with a mistake is no test, and the suite must not look whole without it.
      if (isWhole && !isDeclined && typeof suite.error === 'string')
        report(run, suite, { state: 'errored', message: suite.error });
      print(run, ['', ...(isDeclined ? [] : [`${suite.label}: ${passed} of ${total} passed.`]), ...lines]);
      return !isDeclined;
    } catch (error) {
      if (run.token.isCancellationRequested) return false;
      const message = error instanceof Error ? error.message : String(error);
      // Half-typed YAML must not turn a thousand tests red.
      reportFault(run, suite, isWhole ? [] : [...intents.values()], message);
      intents.clear();
      return true;
    } finally {
      listener.dispose();
    }
  }
}
