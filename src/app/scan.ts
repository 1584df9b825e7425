import { nounOf } from '../core/menu/entries';
import { hasFailed } from '../core/outcomes/outcome';
import { bindSuite } from '../core/suite/bind';
import { GENERATED_SUITE } from '../core/suite/files';
import type { ParsedSuite } from '../core/suite/parse';
import { listOf } from '../core/text/words';
import { UserError } from '../core/util/errors';
import { gapNotes, type RevisionGaps } from '../core/baseline/revisionGaps';
import { triggerFilesOf } from '../engine/project/triggerFiles';
import { menuBefore } from '../engine/rewrites/revision';
import { alikePairs, mostAlike } from '../engine/scan/neighbours';
import { folderInRepository } from '../files/repository';
import { scanJson } from '../report/json/scanJson';
import type { Report } from '../report/json/schema';
import { ungradedJson } from '../report/json/ungraded';
import { isBlank, ownSuite, readHeader, requireSuite, suiteFileOf, waitingOf } from './chooseSuite';
import { Gates, type GateOptions } from './gates';
import { generatedIntents, type GenerateOptions } from './generate';
import { loadMenu } from './listServers';
import { Models } from './models';
import { parentSuiteHint } from './openProject';
import { promoteIntents, type Promoted } from './promote';
import { dryRun, finishScan, routeSuite, shardRunOf, type DryRun, type SuiteOnMenu } from './routeSuite';
import type { Context } from './ui';

export interface ScanOptions extends GenerateOptions, GateOptions {
  /** Takes the generated intents, even beside a suite of the user's own. */
  fuzz?: boolean;
  /** Only copies these generated intents into the user's suite. */
  promote?: string[];
  promoteMissed?: boolean;
}

export interface Scanned {
  kind: 'report';
  report: Report;
}

/** The generated intents are taken where they are asked for, or where the user has none and some can be had. */
function sourceOfIntents(
  { project }: Context,
  options: ScanOptions,
  models: Models,
): 'suite' | 'generated' | 'none' {
  if (options.at !== undefined) return 'suite';
  const [file, own] = [suiteFileOf(project, options), ownSuite(project, options)];
  if (options.fuzz || file === GENERATED_SUITE) return 'generated';
  const isAsked = options.regenerate ?? options.promoteMissed ?? options.promote !== undefined;
  const canBeHad = models.hasWriter || !!options.shard || project.workspace.exists(GENERATED_SUITE);
  if (file === undefined || (own && isBlank(own))) return isAsked || canBeHad ? 'generated' : 'none';
  // Another program's file is never replaced: the new intents go beside it.
  if (options.regenerate && own?.foreign) return 'generated';
  if (!isAsked) return 'suite';
  throw new UserError(`"scan" uses ${file}. For --regenerate and --promote, run "routelens fuzz".`);
}

/** What can be told of a menu with no intents. */
async function alikeTools(
  context: Context,
  options: ScanOptions,
  models: Models,
  blank: ParsedSuite | undefined,
): Promise<Report> {
  const { project, ui, signal } = context;
  const menu = await loadMenu(context, options, blank);
  const { predictor, model } = await models.predictor();
  const noun = nounOf(menu.listed);
  ui.progress(`Comparing the ${noun}s`);
  const pairs = mostAlike(await alikePairs(menu.tools, predictor, signal));
  const hint = blank ? undefined : parentSuiteHint(project.workspace);
  const byHand = blank
    ? `${blank.unreviewed?.length ? 'review the recorded picks in' : 'fill in'} ${blank.file}`
    : 'write your own after "routelens init"';
  const cases = noun === 'skill' ? triggerFilesOf(project.workspace)() : [];
  const notes = [
    ...models.notesOn(menu),
    `No grade, as there are no intents. To get one, let a language model write some (--model ollama/ID, anthropic/ID, …), or ${byHand}.`,
    ...(hint ? [hint] : []),
    ...(cases.length > 0
      ? [`A file of skill-creator's is a suite too. Name it after "scan": ${listOf(cases, 'or', 3)}.`]
      : []),
  ];
  const root = folderInRepository(project.workspace.root);
  return ungradedJson({ menu, model, pairs, notes, findings: waitingOf(blank), date: new Date(), root });
}

/** Today's suite on the descriptions of a revision. No intent is written, so that both answer the same ones. */
async function atRevision(
  { project, signal }: Context,
  { suite: whole, menu: today }: SuiteOnMenu,
  revision: string,
  mode = whole.suite.mode,
): Promise<SuiteOnMenu & { notes: string[]; gaps: RevisionGaps }> {
  const { menu: tools, notes, unread } = await menuBefore(project, today, revision, signal);
  const origin = `${today.origin} at ${revision}`;
  // Today's lines do not hold these texts.
  const menu = { ...today, tools, listed: tools, served: tools, sites: new Map(), origin };
  const [then, now] = [bindSuite(whole, menu, mode).faults, bindSuite(whole, today, mode).faults];
  const intents = whole.suite.intents.filter(({ id }) => !then.has(id) || now.has(id));
  const leftOut = whole.suite.intents.length - intents.length;
  notes.push(...gapNotes(revision, { leftOut }));
  return { suite: { ...whole, suite: { ...whole.suite, intents } }, menu, notes, gaps: { unread, leftOut } };
}

/** Stops before anything is spent, where the baseline is of another model, mode or host. */
async function refuseUnfitBaseline(
  options: ScanOptions,
  models: Models,
  gates: Gates,
  suite: ParsedSuite | undefined,
): Promise<void> {
  if (!gates.hasBaseline) return;
  const isBuiltin = options.model === 'builtin';
  const model = isBuiltin && options.dryRun ? options.model : (await models.router()).model;
  const whyLexical = isBuiltin && model === 'lexical' ? models.notes.join(' ') : undefined;
  const mode = options.mode ?? suite?.suite.mode ?? 'host';
  gates.refuseOtherConditions({ model, mode, host: options.host }, whyLexical);
}

/** Lists the tools, routes every intent, and holds the result against the gates. */
export async function scanProject(
  context: Context,
  options: ScanOptions,
): Promise<Scanned | DryRun | Promoted> {
  const { project } = context;
  const { at, fuzz, promote, promoteMissed } = options;
  const models = new Models(context, options);
  const gates = new Gates(context, options);
  const source = sourceOfIntents(context, options, models);
  const own = source === 'suite' ? undefined : ownSuite(project, options);
  if (source === 'none')
    return { kind: 'report', report: gates.judgeReport(await alikeTools(context, options, models, own)) };

  let subject: SuiteOnMenu & { notes?: string[]; gaps?: RevisionGaps };
  if (source === 'generated') {
    if (promote) return promoteIntents(context, promote, own);
    await refuseUnfitBaseline(options, models, gates, own ?? readHeader(project, GENERATED_SUITE));
    subject = await generatedIntents(context, options, models, own);
    if (!subject.isUnfinished) gates.refuseOtherSuite(subject.suite.suite.intents);
  } else {
    const suite = requireSuite(
      project,
      fuzz ? { suite: project.workspace.absolute(GENERATED_SUITE) } : options,
    );
    await refuseUnfitBaseline(options, models, gates, suite);
    if (at === undefined) gates.refuseOtherSuite(suite.suite.intents);
    subject = { suite, menu: await models.preloadDuring(loadMenu(context, options, suite)) };
    if (at !== undefined) subject = await atRevision(context, subject, at, options.mode);
  }
  if (options.dryRun) return dryRun(options, models, subject);

  const routed = await routeSuite(context, options, models, subject, gates.resampling());
  const result = await finishScan(context, options, models, routed);
  const notes = [...result.notes, ...(subject.notes ?? [])];
  if (source === 'generated' && promoteMissed) {
    const missed = result.outcomes.filter(hasFailed).map(({ intent }) => intent.id);
    notes.push(promoteIntents(context, missed, own).sentence);
  }
  const report = scanJson(gates.judgeScan({ ...result, notes, shard: shardRunOf(options, routed) }));
  return { kind: 'report', report: { ...report, revisionGaps: subject.gaps } };
}
