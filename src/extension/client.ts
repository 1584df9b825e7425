import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as vscode from 'vscode';
import {
  CloseAction,
  ErrorAction,
  ErrorCodes,
  LanguageClient,
  ResponseError,
  RevealOutputChannelOn,
  TransportKind,
  type MessageSignature,
} from 'vscode-languageclient/node';
import { statusNotification, type WorkerStatus } from '../protocol/worker';
import { forHover } from './explain';
import { networkVariables } from './network';

/** Those of `source/languages`, with commas between. The build fills it in, so that this bundle holds no parser. */
declare const SOURCE_EXTENSIONS: string;

/** Where suites and descriptions can stand. */
const DOCUMENTS = [{ scheme: 'file', pattern: `**/*.{${SOURCE_EXTENSIONS},md,txt}` }];

/** The crash that leaves the worker down, where all of them fall within the span. */
const LAST_CRASH = 3;
const CRASH_SPAN_MS = 3 * 60_000;

const KEEPS_CRASHING =
  'The routelens worker keeps crashing, so it was left stopped. Run "routelens: Restart" to try again.';
const INTERRUPTED =
  'The routelens worker stopped before it had finished. Answers so far are kept, and nothing goes on until you run the command again.';

type WorkerState = 'starting' | 'running' | 'stopped';

/** The library's trace of messages can be made to show their contents, and some of them carry keys. */
function withoutTrace(log: vscode.LogOutputChannel): vscode.LogOutputChannel {
  return Object.create(log, {
    logLevel: { value: vscode.LogLevel.Off },
    onDidChangeLogLevel: { value: () => vscode.Disposable.from() },
  }) as vscode.LogOutputChannel;
}

/** Runs the worker in a child process, so that nothing it does can stall the editor, and keeps it up. */
export class WorkerClient extends LanguageClient {
  health: WorkerState = 'starting';
  /** The last that this worker has told. */
  status: WorkerStatus | undefined;
  private readonly news = new vscode.EventEmitter<void>();
  /** Of its health or its status. Whatever is shown of the worker's results may be out of date then. */
  readonly onNews = this.news.event;
  override readonly sendRequest: LanguageClient['sendRequest'] = this.ask.bind(this);
  private launching: Promise<void> | undefined;
  private crashTimes: number[] = [];
  private noLenses: vscode.Disposable | undefined;
  /** Fails each request under way. The library leaves those of a stuck worker waiting for ever. */
  private readonly interruption = new vscode.EventEmitter<void>();

  constructor(
    context: vscode.ExtensionContext,
    readonly log: vscode.LogOutputChannel,
  ) {
    const worker = {
      module: context.asAbsolutePath('dist/worker.js'),
      transport: TransportKind.ipc,
      // Read at each start.
      get options() {
        return { env: networkVariables() };
      },
    };
    super('routelens', 'routelens', worker, {
      documentSelector: DOCUMENTS,
      initializationOptions: () => vscode.workspace.getConfiguration().get('routelens'),
      outputChannel: log,
      traceOutputChannel: withoutTrace(log),
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        handleDiagnostics: (uri, diagnostics, next) => next(uri, forHover(diagnostics)),
        executeCommand: async (command, args, next) => {
          const result: unknown = await next(command, args);
          // The walkthrough hears nothing of a command that a quick fix runs.
          if (command === 'routelens.applyRewrite')
            void vscode.commands.executeCommand('setContext', 'routelens.hasTriedFix', true);
          return result;
        },
      },
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => {
          this.onCrash();
          return {
            action: CloseAction.DoNotRestart,
            handled: true,
            message: 'The worker ended unexpectedly.',
          };
        },
      },
    });
    this.onNotification(statusNotification, (status) => {
      this.status = status;
      this.news.fire();
    });
  }

  /** Starts a fresh worker, in place of any that runs. A call during a start joins that start. */
  override restart(): Promise<void> {
    this.crashTimes = [];
    return (this.launching ??= this.launch());
  }

  /** Waits out a start, and says why where there is no worker to answer. */
  private async ask<R>(type: string | MessageSignature, ...rest: unknown[]): Promise<R> {
    if (this.launching) await this.launching;
    if (this.health === 'stopped') throw new ResponseError(ErrorCodes.ConnectionInactive, KEEPS_CRASHING);
    const began = Date.now();
    return new Promise<R>((resolve, reject) => {
      const listener = this.interruption.event(() =>
        reject(new ResponseError(ErrorCodes.PendingResponseRejected, INTERRUPTED)),
      );
      const answer = super.sendRequest<R>(type as string, ...(rest as [unknown]));
      void answer.then(resolve, reject).finally(() => void listener.dispose());
    }).finally(() =>
      this.log.debug(`${typeof type === 'string' ? type : type.method} took ${Date.now() - began} ms.`),
    );
  }

  /** The library forces a notification for some faults. The status item tells of them instead. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }

  private onCrash(): void {
    this.interruption.fire();
    if (this.launching) return;
    if (this.forgivesCrash()) this.launching = this.launch();
    else this.setHealth('stopped');
  }

  private forgivesCrash(): boolean {
    const now = Date.now();
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < CRASH_SPAN_MS), now];
    return this.crashTimes.length < LAST_CRASH;
  }

  private async launch(): Promise<void> {
    do {
      // Lets activation return, and the library finish with a closed connection.
      await nextTurn();
      this.setHealth('starting');
      await this.endWorker();
      // The library logs why a start failed.
      await this.start().catch(() => undefined);
    } while (!this.isRunning() && this.forgivesCrash());
    this.launching = undefined;
    this.setHealth(this.isRunning() ? 'running' : 'stopped');
  }

  /** A stuck worker must be gone first, as the library would take its late end for the new one's. */
  private async endWorker(): Promise<void> {
    const worker = this.serverProcess;
    this.interruption.fire();
    await this.stop().catch(() => undefined);
    if (worker?.kill('SIGKILL')) await once(worker, 'close');
  }

  private setHealth(health: WorkerState): void {
    this.noLenses?.dispose();
    if (health === 'stopped') {
      this.log.error(KEEPS_CRASHING);
      // With no provider at all, the editor goes on showing the lenses that it last had.
      this.noLenses = vscode.languages.registerCodeLensProvider(DOCUMENTS, { provideCodeLenses: () => [] });
    }
    this.health = health;
    if (health !== 'running') this.status = undefined;
    this.news.fire();
  }
}
