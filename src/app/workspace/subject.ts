import { isDeepStrictEqual } from 'node:util';
import { serverFinding } from '../../core/findings/rules/server';
import { attempt, UserError } from '../../core/util/errors';
import type { CheckCode, Finding } from '../../core/findings/findings';
import { choiceOver } from '../../core/menu/toolChoice';
import { withoutGrade } from '../../core/scoring/score';
import { GENERATED_SUITE } from '../../core/suite/files';
import type { ParsedSuite } from '../../core/suite/parse';
import { recordedFindings } from '../../core/suite/review';
import { readDismissals } from '../../engine/project/dismissals';
import { listSnapshot, type ListedServer } from '../../engine/menu/listing';
import { locateTools, withChoice, type LocatedMenu } from '../../engine/menu/locatedMenu';
import { Budget } from '../../engine/measure/budget';
import { MeasuringRouter } from '../../engine/measure/measuringRouter';
import { contradictionFindings } from '../../engine/findings/orderFindings';
import { triggerFilesOf } from '../../engine/project/triggerFiles';
import { derived, derivedPer, keptIfEqual, resultOf } from '../../files/derived';
import { scan, type Scan, type ScanRequest } from '../../engine/scan/scan';
import { idOf, type Target, type TargetServer } from '../../engine/menu/target';
import type { Provider } from '../../routers/provider';
import type { PredictingRouter } from '../../routers/router';
import { DEFAULTS } from '../../engine/generate/defaults';
import { readSuite, suitesOf, syntaxErrorOf, yieldingSuite } from '../chooseSuite';
import { namingSuite, targetFor } from '../listServers';
import { answersOf } from '../models';
import { againstBaseline } from './drift';
import type { Folder } from './folder';
import { baselineBeside } from './suiteBaseline';
import { jobOf, Measurements } from './measurements';
import { whyNotCurrent } from './notCurrent';
import type { LoadedPredictor } from './predictor';

/** What an analysis takes from the settings. */
export interface AnalysisInputs {
  ignoredChecks: () => readonly CheckCode[];
  predict: () => Promise<LoadedPredictor>;
  /** The chosen model, with no key. Rejects with a `UserError` where the setting names one that cannot be used. */
  provider: () => Promise<Provider | undefined>;
}

/** A subject as it stands now. `menu` is missing where there are no tools, and `scan` also where there is no intent. */
export interface Analysis {
  subject: Subject;
  menu?: LocatedMenu;
  scan?: Scan;
  /** Where a model is chosen: `scan` then holds its measurements among the predictions. */
  measuring?: {
    model: string;
    /** Why the model left intents unanswered, by id. */
    failures: ReadonlyMap<string, string>;
    predicting: PredictingRouter;
  };
  findings: Finding[];
  /** Plain sentences on what limits the result, or on why there is none. */
  notes: string[];
}

export type ScannedAnalysis = Analysis & { scan: Scan };

export function isScanned(analysis: Analysis): analysis is ScannedAnalysis {
  return analysis.scan !== undefined;
}

/** Throws the reason where there is none. */
export function menuOf({ menu, notes }: Analysis): LocatedMenu {
  if (!menu) throw new UserError(notes.join(' '));
  return menu;
}

/** The subject by the predictor alone: a prediction is never compared with a measurement. */
export async function predictionOf(
  { scan: mixed, measuring }: ScannedAnalysis,
  signal?: AbortSignal,
): Promise<Scan> {
  const { menu, suite } = mixed;
  return measuring ? scan({ menu, suite, router: measuring.predicting, signal }) : mixed;
}

/** A subject's name among `all`: its suite's path, after its folder's name where there are several. */
export function labelOf({ folder, suiteFile }: Subject, all: readonly Analysis[]): string {
  if (suiteFile === undefined) return folder.name;
  return all.every(({ subject }) => subject.folder === folder) ? suiteFile : `${folder.name}/${suiteFile}`;
}

const FROM_SOURCE = 'The tools were read from source. Scan to ask the server for its real menu.';
const NO_TOOLS =
  'No tools were found in source. Scan to start the server, or name it as "server:" in the suite.';

/** A suite with its menu; in a folder with no suite, the menu alone. */
export class Subject {
  readonly id: string;
  /** Why a server's last start failed, by its command. */
  readonly failures = new Map<string, UserError>();
  /** What the user gave for a server's placeholders. In memory only, as it may hold secrets. */
  readonly answers = new Map<string, Record<string, string>>();
  isScanning = false;
  private measurements: Measurements | undefined;
  private located: { madeFrom: unknown; menu: LocatedMenu } | undefined;

  readonly baseline = derived(() =>
    attempt(() => baselineBeside(this.folder.project.workspace, this.suiteFile ?? '')),
  );

  private readonly writtenSuite = derived(() =>
    this.suiteFile === undefined ? undefined : readSuite(this.folder.project, this.suiteFile),
  );

  private readonly lastSoundSuite = derived<ParsedSuite | undefined>((last) =>
    syntaxErrorOf(this.writtenSuite()) ? last : this.writtenSuite(),
  );

  /** While its syntax is broken, the last sound intents stand in, without their outdated places. */
  readonly suite = derived((): ParsedSuite | undefined => {
    const [written, sound] = [this.writtenSuite(), this.lastSoundSuite()];
    return written && sound && written !== sound
      ? { ...written, suite: sound.suite, unread: sound.unread }
      : written;
  });

  /** The suite as it stood when its target's line last changed, so that an edit among the intents detects nothing. */
  private readonly naming = derived<ParsedSuite | undefined>((last) => {
    const suite = namingSuite(this.folder.project, this.suite());
    const lineOf = (one?: ParsedSuite): string =>
      JSON.stringify(
        one?.suite.target ? [one.suite.target, one.locateKey(one.suite.target.kind)] : (one?.file ?? null),
      );
    return lineOf(suite) === lineOf(last) ? last : suite;
  });

  readonly target = derived((): Target => {
    const { project } = this.folder;
    project.workspace.followDisk();
    return targetFor(project, this.naming(), this.suiteFile);
  });

  /** While an open snapshot is half typed, its last sound tools stand in. */
  private readonly snapshot = derivedPer<Omit<ListedServer, 'server'>>((file, last) => {
    const { project } = this.folder;
    try {
      const listing = listSnapshot(project, this.target().servers[0] ?? { origin: null }, file);
      const known = new Map(last?.listing?.tools.map((tool) => [tool.name, tool]));
      return {
        listing: { ...listing, tools: listing.tools.map((tool) => keptIfEqual(tool, known.get(tool.name))) },
      };
    } catch (error) {
      if (!(error instanceof UserError && last && project.workspace.isOpen(file))) throw error;
      return { listing: last.listing, failure: error };
    }
  });

  constructor(
    readonly folder: Folder,
    readonly suiteFile: string | undefined,
  ) {
    this.id = suiteFile === undefined ? folder.uri : folder.uriOf(suiteFile);
  }

  measurementsWith(provider: Provider): Measurements {
    const samples = this.folder.project.state.read(DEFAULTS)?.samples;
    const identity = JSON.stringify([provider.model, provider.identity, samples]);
    if (this.measurements?.identity !== identity) {
      const [cache, budget] = [answersOf(this.folder.project), new Budget({ maxRequests: 0 })];
      const cached = new MeasuringRouter({ provider, cache, budget, samples, offline: true });
      this.measurements = new Measurements(identity, cached);
    }
    return this.measurements;
  }

  /** Reads, predicts and recalls. It starts nothing and spends nothing. */
  async analyse(inputs: AnalysisInputs, signal: AbortSignal): Promise<Analysis> {
    let suite: ParsedSuite | undefined;
    try {
      suite = this.suite();
      const analysis = await this.analyseSuite(suite, inputs, signal);
      const own = this.suiteFile === GENERATED_SUITE ? yieldingSuite(this.folder.project) : suite;
      return own?.unreviewed?.length
        ? { ...analysis, findings: [...analysis.findings, ...recordedFindings(own)] }
        : analysis;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const findings = [...(suite?.findings ?? []), serverFinding(error, suite?.locateKey('intents'))];
      return { subject: this, findings, notes: [error.message] };
    }
  }

  /** Typing in a suite leaves every subject's tools as they were. */
  private async menuFor(suite: ParsedSuite | undefined, inputs: AnalysisInputs): Promise<LocatedMenu> {
    const target = this.target();
    const listed = target.servers.map((server) => {
      const known = this.known(server);
      return { ...known, failure: this.failures.get(idOf(server)) ?? known.failure };
    });
    const ignore = [...inputs.ignoredChecks(), ...(suite?.suite.ignore ?? [])];
    const options = { overlaySnapshots: true, ignore, choice: choiceOver(suite?.suite) };
    const madeFrom = [this.folder.changesBesideSuites, target, listed, options];
    if (!this.located || !isDeepStrictEqual(this.located.madeFrom, madeFrom))
      this.located = { madeFrom, menu: await locateTools(this.folder.project, target, listed, options) };
    return withChoice(this.located.menu, { choice: options.choice, suite });
  }

  private async analyseSuite(
    suite: ParsedSuite | undefined,
    inputs: AnalysisInputs,
    signal: AbortSignal,
  ): Promise<Analysis> {
    const { project } = this.folder;
    const menu = await this.menuFor(suite, inputs);
    const unrouted = [...(suite?.findings ?? []), ...menu.findings];
    const notes = menu.findings.filter(({ quiet }) => quiet).map(({ message }) => message);
    if (menu.listed.length === 0) return { subject: this, findings: unrouted, notes: [NO_TOOLS, ...notes] };

    if (menu.isFromSource) notes.push(FROM_SOURCE);
    if (!suite?.suite.intents.length)
      return { subject: this, menu, findings: [...unrouted, ...contradictionFindings(menu)], notes };

    const { router, note } = await inputs.predict();
    const saved = attempt(() => readDismissals(project, suite.file));
    const [dismissed, troubles] = saved instanceof UserError ? [[], [serverFinding(saved)]] : [saved, []];
    const routed = await this.route({ menu, suite, router, dismissed, signal }, inputs);
    const drift = againstBaseline(this.baseline(), routed.scan, routed.measuring?.model, dismissed);
    const noGrade = whyNotCurrent(routed.scan, routed.measuring);
    return {
      ...routed,
      scan: noGrade ? { ...routed.scan, summary: withoutGrade(routed.scan.summary, noGrade) } : routed.scan,
      subject: this,
      menu,
      findings: [...drift.findings, ...troubles],
      notes: [...drift.notes, ...(note === undefined ? [] : [note]), ...routed.notes, ...notes],
    };
  }

  /** A model that cannot be used is no reason to go without predictions. */
  private async route(
    request: ScanRequest & { router: PredictingRouter },
    inputs: AnalysisInputs,
  ): Promise<Pick<Analysis, 'measuring' | 'notes'> & { scan: Scan }> {
    try {
      const provider = await inputs.provider();
      if (!provider) return { scan: await scan(request), notes: [] };
      const measurements = this.measurementsWith(provider);
      const mixed = await scan({
        ...request,
        router: measurements.over(request.router, request.menu.served),
      });
      const failures = measurements.failuresOf(jobOf(mixed));
      const measuring = { model: provider.model, failures, predicting: request.router };
      return { scan: mixed, measuring, notes: [...measurements.notes] };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { scan: await scan(request), notes: [error.message] };
    }
  }

  private known(server: TargetServer): ListedServer {
    const { supply } = server;
    return supply.kind === 'snapshot'
      ? { server, ...this.snapshot(supply.file) }
      : this.folder.listings.recall(server);
  }
}

/** Gives a folder's subjects as they are now: one for each suite, or one for the menu alone. */
export function subjectsOf(folder: Folder): () => readonly Subject[] {
  return derived<readonly Subject[]>((last) => {
    const { project } = folder;
    const suites = suitesOf(project);
    const hasServer = (): boolean => resultOf(() => folder.detected().length > 0);
    // A suite for skills does not stand for the server, and skill-creator's files may have come with others' skills.
    const isBare = suites.length === 0 || (suites.every((file) => project.entryKeyOf(file)) && hasServer());
    const cases = triggerFilesOf(project.workspace)().filter((file) => !suites.includes(file));
    return [
      ...(isBare ? [undefined] : []),
      ...suites,
      ...(cases.length > 0 && !hasServer() ? cases : []),
    ].map((file) => last?.find(({ suiteFile }) => suiteFile === file) ?? new Subject(folder, file));
  });
}
