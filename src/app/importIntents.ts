import path from 'node:path';
import * as YAML from 'yaml';
import { nounOf } from '../core/menu/entries';
import { appendIntents } from '../core/suite/append';
import { isJsonFile } from '../core/suite/document';
import { intentsIn, requestKey } from '../core/suite/duplicates';
import { GENERATED_SUITE, isGeneratedSuite } from '../core/suite/files';
import type { ParsedSuite } from '../core/suite/parse';
import { count, quotedList } from '../core/text/words';
import { advised, attempt, describeError, UserError } from '../core/util/errors';
import { OWN_SUITE } from '../engine/generate/promote';
import { starterHeader } from '../engine/generate/starter';
import { NoRows, readRows } from '../engine/import/file';
import { UnclearKey, type ChosenKeys } from '../engine/import/keys';
import { ToolNames } from '../engine/import/names';
import { Selection, type Candidate } from '../engine/import/selection';
import { isWhole, type LocatedMenu } from '../engine/menu/locatedMenu';
import { encodeLike, INPUT_MEGABYTES } from '../files/disk';
import { Workspace } from '../files/workspace';
import type { RecordedRequests } from '../protocol/importing';
import type { ImportResult } from '../report/result/imported';
import { isBlank, ownSuite, readHeader, refuseMistakes } from './chooseSuite';
import { targetToSave } from './generate';
import { loadMenu, type TargetOptions } from './listServers';
import type { Context } from './ui';

export const DEFAULT_LIMIT = 1000;

export interface ImportOptions extends TargetOptions, ChosenKeys {
  /** Paths from the current folder. */
  files: readonly string[];
  /** The suite, which is made if need be. By default the one that a scan would use. */
  into?: string;
  dryRun?: boolean;
  /** The most recorded picks to take. */
  limit?: number;
  /** From a front end that has the menu already. */
  menu?: LocatedMenu;
  /** Shows real requests before they are written, and gives the positions of those that may be. Throws for a no. */
  approve: (question: RecordedRequests) => Promise<readonly number[]>;
}

function homeOf({ project }: Context, into: string | undefined): { file: string; suite?: ParsedSuite } {
  if (into === undefined) {
    const own = ownSuite(project, {});
    return own && !own.foreign ? { file: own.file, suite: own } : { file: OWN_SUITE };
  }
  const file = project.workspace.relative(path.resolve(into));
  if (!/\.(?:ya?ml|jsonc?)$/i.test(file) || isGeneratedSuite(file))
    throw new UserError(
      `${into} cannot take imported intents. Name a suite of your own, such as ${OWN_SUITE}.`,
    );
  return { file, suite: refuseMistakes(project.readSuite(file)) };
}

/** A suite with no intents, for the target that this run had. */
function newSuite(
  context: Context,
  options: ImportOptions,
  file: string,
  lender: ParsedSuite | undefined,
): string {
  const { workspace } = context.project;
  const paths = new Workspace(path.dirname(workspace.absolute(file)));
  const lent = lender && { ...lender, file: paths.relative(workspace.absolute(lender.file)) };
  const target = targetToSave({ ui: context.ui, project: { workspace: paths } }, options, file, lent);
  const text = starterHeader({ ...lender?.suite, target });
  return isJsonFile(file) ? `${JSON.stringify({ ...YAML.parse(text), intents: [] }, null, 2)}\n` : text;
}

/** Where a file's keys are not clear, a front end that can ask does, and all is read again. */
async function select(
  context: Context,
  options: ImportOptions,
  start: () => Selection,
  names: ToolNames,
  answers = new Map<string, ChosenKeys>(),
): Promise<{ selection: Selection; unreadKeys: string[]; empty: string[] }> {
  const { project, ui, signal } = context;
  const [selection, unreadKeys] = [start(), new Set<string>()];
  const empty: string[] = [];
  for (const file of options.files) {
    const inProject = project.workspace.relative(path.resolve(file));
    const name = path.isAbsolute(file) && !inProject.startsWith('..') ? inProject : file;
    const keys = {
      queryKey: options.queryKey,
      expectKey: options.expectKey,
      tool: options.tool,
      recorded: options.recorded,
      ...answers.get(file),
    };
    try {
      const unread = await readRows({
        name,
        path: file,
        sink: selection,
        keys,
        isTool: (written) => names.match(written) !== undefined,
        signal,
        onProgress: (read) => ui.progress(`Reading ${name}: ${Math.round(read / 2 ** 20)} MB`),
      });
      for (const key of unread) unreadKeys.add(key);
    } catch (error) {
      if (error instanceof NoRows && empty.push(describeError(error, ui.remedies)) < options.files.length)
        continue;
      if (!(error instanceof UnclearKey) || keys[error.option] !== undefined) throw error;
      const index = await ui.choose(
        `${name}: ${error.question}`,
        error.candidates.map((label) => ({ label })),
      );
      if (index === undefined) throw error;
      answers.set(file, { ...keys, [error.option]: error.candidates[index] });
      return select(context, options, start, names, answers);
    }
  }
  return { selection, unreadKeys: [...unreadKeys], empty };
}

function notesOn(added: readonly Candidate[], unreadKeys: readonly string[]): string[] {
  const prefixes = [...new Set(added.flatMap((one) => one.prefixes))];
  const several = added.filter(({ intent }) => intent.expect.length > 1).length;
  return [
    prefixes.length > 0 && `Taken off the names of tools: ${quotedList(prefixes, 'and')}.`,
    several > 0 &&
      `${count(several, 'row names', 'rows name')} several tools. Any of them passes as the first pick.`,
    unreadKeys.length > 0 &&
      added.length > 0 &&
      `Keys that were not imported: ${quotedList(unreadKeys, 'and')}.`,
  ].filter((note) => note !== false);
}

/** Adds the requests in other programs' evals and in recorded traffic to a suite. It writes once, or not at all. */
export async function importIntents(context: Context, options: ImportOptions): Promise<ImportResult> {
  const { project, ui, editOpen } = context;
  const { workspace } = project;
  const { file, suite } = homeOf(context, options.into);
  const generated = readHeader(project, GENERATED_SUITE);
  // A new suite is for the server that the project's own tests.
  const usual = options.into === undefined || suite ? undefined : attempt(() => ownSuite(project, {}));
  const lender = suite ?? (usual instanceof UserError ? undefined : usual) ?? generated;
  const menu = options.menu ?? (await loadMenu(context, options, lender));

  const names = new ToolNames(menu);
  const { limit = DEFAULT_LIMIT, recorded: allRecorded = false, dryRun = false } = options;
  const rules = { mode: lender?.suite.mode ?? 'host', limit, allRecorded };
  const { selection, unreadKeys, empty } = await select(
    context,
    options,
    () => new Selection(names, rules),
    names,
  );
  let added = selection.newTo(intentsIn(suite));

  const recorded = added.filter(({ isRecorded }) => isRecorded);
  if (recorded.length > 0 && !dryRun) {
    const requests = recorded.map(({ intent: { query, expect, history } }) => ({
      query,
      tool: expect.join(', '),
      ...(history && { history: JSON.stringify(history) }),
    }));
    const approved = new Set((await options.approve({ file, requests })).map((at) => recorded[at]));
    for (const one of recorded) if (!approved.has(one)) selection.leaveOut('unticked', one.place);
    added = added.filter((one) => !one.isRecorded || approved.has(one));
  }

  // The suite may have changed while the user read.
  const present = new Set(intentsIn(project.readSuite(file)).map(requestKey));
  for (const { intent, place } of added)
    if (present.has(requestKey(intent))) selection.leaveOut('present', place);
  added = added.filter(({ intent }) => !present.has(requestKey(intent)));
  const intents = added.map(({ intent, isRecorded }) => ({
    ...intent,
    ...(isRecorded && { unreviewed: true as const }),
  }));
  const before = workspace.read(file) ?? (intents.length > 0 ? newSuite(context, options, file, lender) : '');
  const { text, ids } = appendIntents(file, before, intents);
  if (Buffer.byteLength(text) > INPUT_MEGABYTES * 2 ** 20)
    throw new UserError(
      `${file} would pass the limit of ${INPUT_MEGABYTES} MB. Import fewer rows into each suite.`,
    );
  const leftOut = selection.counts(nounOf(menu.listed));
  const notes = [...empty, ...notesOn(added, unreadKeys)];
  if (leftOut.some(({ reason }) => reason === 'overLimit'))
    notes.push(advised(`The limit is ${count(limit, 'recorded pick')} at a time.`, 'morePicks', ui.remedies));
  if (!isWhole(menu))
    notes.push(
      advised('A part of the menu is not known, so rows for it were left out.', 'wholeMenu', ui.remedies),
    );
  if (intents.length > 0 && !dryRun) {
    const isInEditor = await editOpen?.(file, text);
    if (isInEditor) notes.push('Save the file to keep them.');
    else workspace.write(file, encodeLike(workspace.absolute(file), text));
    if (generated && (!suite || isBlank(suite)) && added.some(({ isRecorded }) => !isRecorded))
      notes.push(`From now on "scan" uses ${file}, and "fuzz" the generated suite.`);
  }
  return {
    file,
    text,
    dryRun,
    added: intents.map((intent, at) => ({ ...intent, id: ids[at] ?? '' })),
    leftOut,
    notes,
    isWhole: isWhole(menu),
  };
}
