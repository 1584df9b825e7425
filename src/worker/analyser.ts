import { setImmediate as nextTurn } from 'node:timers/promises';
import { UserError } from '../core/errors';
import type { Folder } from './folder';
import type { Analysis, Routers, Subject } from './subject';

export interface AnalyserHost extends Routers {
  folders: () => readonly Folder[];
  /** Called only with analyses of the current text, so that their places are right. */
  onSettled: (analyses: readonly Analysis[]) => void;
  onBug: (error: unknown) => void;
}

/** Keeps one analysis of every subject current. A change cancels the run under way, and runs never overlap. */
export class Analyser {
  private analyses: readonly Analysis[] = [];
  private running: Promise<void> | undefined;
  private isQueued = false;
  private revision = new AbortController();

  constructor(private readonly host: AnalyserHost) {}

  /** Aborts at the next change: for work that is worthless once the text has moved on. */
  get untilChanged(): AbortSignal {
    return this.revision.signal;
  }

  refresh(): void {
    this.revision.abort();
    this.revision = new AbortController();
    this.running ??= this.run();
  }

  /** For news that can wait its turn: a stream of it must not keep cancelling a slow analysis. */
  refreshWhenIdle(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    void this.settled().then(() => {
      this.isQueued = false;
      this.refresh();
    });
  }

  async settled(): Promise<readonly Analysis[]> {
    while (this.running) await this.running;
    return this.analyses;
  }

  async analysisOf(subjectId: string): Promise<Analysis> {
    const analysis = (await this.settled()).find(({ subject }) => subject.id === subjectId);
    if (!analysis) throw new UserError('That suite is no longer in the workspace.');
    return analysis;
  }

  private async run(): Promise<void> {
    let signal: AbortSignal;
    let analyses: Analysis[];
    do {
      // Lets the keystrokes that are already in the pipe arrive first.
      await nextTurn();
      signal = this.revision.signal;
      analyses = [];
      for (const subject of this.host.folders().flatMap((folder) => folder.subjects())) {
        if (!signal.aborted) analyses.push(await this.analyse(subject, signal));
      }
    } while (signal.aborted);
    this.analyses = analyses;
    this.running = undefined;
    this.host.onSettled(analyses);
  }

  private async analyse(subject: Subject, signal: AbortSignal): Promise<Analysis> {
    try {
      return await subject.analyse(this.host, signal);
    } catch (error) {
      if (!signal.aborted) this.host.onBug(error);
      return { subject, findings: [], notes: ['routelens failed on this suite. Its log has the details.'] };
    }
  }
}
