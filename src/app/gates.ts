import path from 'node:path';
import type { Conditions } from '../core/baseline/baseline';
import type { GateRules, GateResults } from '../core/baseline/gates';
import { pairUp } from '../core/baseline/pairing';
import type { Gate } from '../core/baseline/drift';
import { attempt, UserError } from '../core/util/errors';
import { isUnfinished, NO_ENCODER } from '../core/scoring/noGrade';
import { hasFailed } from '../core/outcomes/outcome';
import type { KnownNames } from '../core/suite/knownNames';
import type { Intent } from '../core/suite/suite';
import { count } from '../core/text/words';
import { mismatchWith } from '../engine/baseline/conditions';
import { confirming } from '../engine/baseline/confirm';
import { readBaseline, refuseToReplace, saveBaseline } from '../engine/baseline/file';
import { findingsWithDrift } from '../engine/baseline/findings';
import type { Resampling } from '../engine/scan/scan';
import { refuseUnwritable } from '../files/disk';
import { conditionsOf, judgeReport, recordsOf } from '../report/result/gates';
import { scanJson } from '../report/json/scanJson';
import type { ScanResult } from '../report/result/scanResult';
import type { Report } from '../report/json/schema';
import type { Context } from './ui';

export interface GateOptions extends Omit<GateRules, 'baseline'> {
  baseline?: string;
  saveBaseline?: string;
  /** A git revision, whose descriptions today's suite is routed on. */
  at?: string;
}

/** What a run comes to. A gate that could not rule is no pass, unless the merge will rule. */
export function standingOf({ gates, results, shard, summary }: Report): 'fine' | 'failed' | 'notDone' {
  if (isUnfinished(summary)) return 'notDone';
  if (!gates) return results.some(hasFailed) ? 'failed' : 'fine';
  if (gates.some(({ status }) => status === 'failed')) return 'failed';
  return !shard && gates.some(({ status }) => status === 'skipped') ? 'notDone' : 'fine';
}

/** The gates of a run. Making them checks their files, so a use case does that before it spends. */
export class Gates {
  private readonly rules: GateRules;
  private obstacle: string | undefined;

  constructor(
    private readonly context: Context,
    private readonly options: GateOptions,
  ) {
    const { baseline, saveBaseline: target } = options;
    if (target !== undefined) {
      refuseUnwritable(target);
      refuseToReplace(target);
    }
    const saved =
      baseline === undefined ? undefined : { ...readBaseline(baseline), file: this.nameOf(baseline) };
    this.rules = { ...options, baseline: saved };
  }

  get hasBaseline(): boolean {
    return this.rules.baseline !== undefined;
  }

  /** Stops a run that would be held against another model, mode or host. `hint` says why the model is this one. */
  refuseOtherConditions(conditions: Conditions, hint?: string): void {
    const mismatch = this.rules.baseline && mismatchWith(this.rules.baseline, conditions, hint);
    if (mismatch) throw new UserError(mismatch);
  }

  /** With no intent in common, nothing could ever break. */
  refuseOtherSuite(intents: readonly Pick<Intent, 'id' | 'query' | 'expect'>[]): void {
    const { baseline } = this.rules;
    if (baseline && pairUp(baseline.intents, intents).pairs.length === 0)
      throw new UserError(
        `${baseline.file} has no intent in common with this suite.`,
        undefined,
        'newBaseline',
      );
  }

  resampling(): Resampling {
    return confirming(this.rules, {
      onRound: (suspects, samples) =>
        this.context.ui.say(`Checking ${count(suspects, 'suspected intent')} on ${samples} samples.`),
      onObstacle: (cause) => (this.obstacle ??= cause),
    });
  }

  judgeScan(result: ScanResult): ScanResult {
    if (!this.isAsked) return result;
    const { drifts, ...ruled } = this.rule(scanJson(result), result.menu);
    const emphasis = { regression: 'error' as const, keepsErrors: this.rules.failOnEscalation };
    const findings = drifts ? findingsWithDrift(result, drifts, emphasis) : result.findings;
    return { ...result, ...ruled, findings };
  }

  judgeReport(report: Report): Report {
    if (!this.isAsked) return report;
    const { gates, baseline, notes } = this.rule(report);
    return { ...report, gates, baseline, notes };
  }

  private get isAsked(): boolean {
    const { baseline, saveBaseline: target, failUnder, failOnEscalation } = this.options;
    return [baseline, target, failUnder, failOnEscalation].some((flag) => flag !== undefined);
  }

  private rule(
    report: Report,
    menu?: KnownNames,
  ): Omit<GateResults, 'hasSuspects'> & Pick<Report, 'baseline' | 'notes'> {
    const { gates: judged, drifts, hasSuspects } = judgeReport(report, this.rules);
    const { baseline } = this.rules;
    const gates = [...judged, ...this.save(report, menu)];
    // A scan that meets no obstacle leaves no suspect, so without one this is a merge.
    const cause = this.obstacle ?? 'A merge asks no model, so give the shards the same gates.';
    const notes = hasSuspects ? [`A suspicion could not be checked on more samples. ${cause}`] : [];
    for (const note of notes) this.context.ui.say(note);
    return {
      gates,
      drifts,
      baseline: baseline && drifts && { file: baseline.file, drifts: drifts.confirmed },
      notes: [...report.notes, ...notes],
    };
  }

  /** It stands among the gates, as a run that is to save a baseline succeeds where it does, whatever fails in it. */
  private save(report: Report, menu: KnownNames | undefined): Gate[] {
    const { saveBaseline: target, at } = this.options;
    if (target === undefined) return [];
    const [name, file] = ['save-baseline', this.nameOf(target)];
    if (isUnfinished(report.summary))
      return [{ name, status: 'skipped', message: `${file} was not saved, as the run had errors.` }];
    if (report.summary.prediction?.hasEncoder === false)
      return [{ name, status: 'skipped', message: `${file} was not saved. ${NO_ENCODER.why}` }];
    const saving = { name: file, menu, isOfRevision: at !== undefined };
    const saved = attempt(() => saveBaseline(target, conditionsOf(report), recordsOf(report), saving));
    if (saved instanceof UserError) return [{ name, status: 'skipped', message: saved.message }];
    return [{ name, status: 'passed', message: saved }];
  }

  private nameOf(file: string): string {
    return this.context.project.workspace.relative(path.resolve(file));
  }
}
