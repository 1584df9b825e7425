import { setImmediate as nextTurn } from 'node:timers/promises';
import { UserError } from '../../core/util/errors';
import type { Analysis, AnalysisInputs, Subject } from './subject';

interface AnalyserHost extends AnalysisInputs {
  subjects: () => readonly Subject[];
  onBug: (error: unknown) => void;
}

/** A build or a branch switch touches many files, one after another. */
const QUIET_MS = 50;

const GONE = 'That suite is no longer in the workspace.';

/** Keeps one analysis of every subject current. A change cancels the run under way, and runs never overlap. */
export class Analyser {
  /** The last settled analyses, whose places may be behind the text. */
  latest: readonly Analysis[] = [];
  private running: Promise<void> | undefined;
  private isQueued = false;
  private quietTimer: NodeJS.Timeout | undefined;
  private readonly lifetimes = new Map<Subject, AbortController>();
  private revision = new AbortController();
  private readonly listeners: ((analyses: readonly Analysis[]) => void)[] = [];

  constructor(private readonly host: AnalyserHost) {}

  /** The listener gets only analyses of the current text. It runs on every keystroke, so it must be cheap. */
  onSettled(listener: (analyses: readonly Analysis[]) => void): void {
    this.listeners.push(listener);
  }

  /** Does work that is worthless once anything has changed. A change aborts its signal, and it starts again. */
  async onCurrent<T>(work: (analyses: readonly Analysis[], signal: AbortSignal) => Promise<T>): Promise<T> {
    for (;;) {
      const analyses = await this.settled();
      if (this.running) continue;
      const { signal } = this.revision;
      try {
        const result = await work(analyses, signal);
        if (!signal.aborted) return result;
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    }
  }

  /** Aborts when the subject's suite is deleted or renamed, or its folder is closed. */
  untilGone(subject: Subject): AbortSignal {
    const lifetime = this.lifetimes.get(subject) ?? new AbortController();
    this.lifetimes.set(subject, lifetime);
    return lifetime.signal;
  }

  refresh(): void {
    clearTimeout(this.quietTimer);
    this.quietTimer = undefined;
    this.revision.abort();
    this.revision = new AbortController();
    this.running ??= this.run();
  }

  /** Waits for more changes, but only until somebody asks for a result. */
  refreshWhenQuiet(): void {
    clearTimeout(this.quietTimer);
    this.quietTimer = setTimeout(() => this.refresh(), QUIET_MS);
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
    if (this.quietTimer) this.refresh();
    while (this.running) await this.running;
    return this.latest;
  }

  async analysisOf(subjectId: string): Promise<Analysis> {
    const analysis = (await this.settled()).find(({ subject }) => subject.id === subjectId);
    if (!analysis) throw new UserError(GONE);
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
      for (const subject of this.subjects()) {
        if (!signal.aborted) analyses.push(await this.analyse(subject, signal));
      }
    } while (signal.aborted);
    this.latest = analyses;
    this.running = undefined;
    for (const listener of this.listeners) listener(analyses);
  }

  private subjects(): readonly Subject[] {
    const subjects = this.host.subjects();
    for (const [subject, lifetime] of this.lifetimes) {
      if (subjects.includes(subject)) continue;
      // A bare menu or a blank starter gives way to the suite that its own work has written.
      const isReplaced =
        subjects.some(({ folder }) => folder === subject.folder) &&
        (subject.suiteFile === undefined ||
          subject.folder.project.workspace.list().includes(subject.suiteFile));
      if (!isReplaced) lifetime.abort(new UserError(`${GONE} Its run was stopped.`));
      this.lifetimes.delete(subject);
    }
    return subjects;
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
