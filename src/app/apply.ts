import { describeError, UserError } from '../core/util/errors';
import type { DescriptionEdit } from '../core/menu/site';
import { applyEdits, type FileEdit } from '../core/text/text';
import { encodeLike, writeTogether } from '../files/disk';
import { PartlyReplaced } from '../files/replace';
import { isOffered, type Rewrite, type TestedRewrite } from '../core/rewrites/verdict';
import { count, listOf } from '../core/text/words';
import type { LocatedMenu } from '../engine/menu/locatedMenu';
import type { Project } from '../engine/project/project';
import { rewriteContextOf, type RewriteContext } from '../engine/rewrites/context';
import { subjectOf, textAt } from '../engine/rewrites/edits';
import type { FixResult } from '../engine/rewrites/fix';
import { testRewrite } from '../engine/rewrites/predicted';
import type { SearchParams } from '../protocol/rewrites';
import { PATCH, writeOutput } from '../report/formats/outputFiles';
import { patchOf } from '../report/formats/patch';
import { heldBy, searchById, stampOf } from './searches';
import type { SubjectContext } from './workspace/liveWorkspace';
import { isScanned, predictionOf } from './workspace/subject';

export const EXPIRED = 'The menu or the suite has changed since this was tested. An undo brings it back.';

/** Turns new descriptions into edits of source, but only where the source still holds the tested text. */
export async function planRewrite(
  project: Project,
  menu: LocatedMenu,
  edits: readonly DescriptionEdit[],
): Promise<FileEdit[]> {
  const changes = edits.map((edit) => {
    const { tool, parameter, before, after } = edit;
    const subject = `The description of ${subjectOf(edit)}`;
    const site =
      parameter === undefined ? menu.sites.get(tool) : menu.sites.get(tool)?.parameters?.get(parameter);
    if (!site) throw new UserError(`${subject} was not found in source.`);
    if (site.written !== before) {
      const fault =
        textAt(menu.tools, edit) === before
          ? 'is not the same in source as in the menu that was tested'
          : 'has changed since this fix was tested';
      throw new UserError(`${subject} ${fault}.`, site.location);
    }
    if (!site.editable) throw new UserError(`${subject} cannot be edited safely here.`, site.location);
    return { site, text: after };
  });
  const fileEdits = await project.sources.planEdits(changes);
  for (const { file } of fileEdits) project.workspace.refuseLossyEdit(file);
  return fileEdits;
}

/** Why the edits cannot be written into source; undefined where they can. */
export async function obstacleTo(
  project: Project,
  menu: LocatedMenu,
  edits: readonly DescriptionEdit[],
): Promise<UserError | undefined> {
  try {
    await planRewrite(project, menu, edits);
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

/** Whether the texts that edits change can be written, whatever earlier rewrites have made of them. */
export function canWriteIn(project: Project, menu: LocatedMenu): RewriteContext['canWrite'] {
  return async (edits) =>
    !(await obstacleTo(
      project,
      menu,
      edits.map((edit) => ({ ...edit, before: textAt(menu.tools, edit) ?? '' })),
    ));
}

/** Writes to disk, in each file's own encoding. Nothing is written unless every file can be. */
export function writeFileEdits(project: Project, fileEdits: readonly FileEdit[]): void {
  const { workspace } = project;
  const contents = fileEdits.map(({ file, before, edits }) => {
    if (workspace.read(file) !== before) {
      throw new UserError(
        `${file} changed while its rewrites were tested, so nothing was written. Run fix again.`,
      );
    }
    const path = workspace.absolute(file);
    return { file: path, content: encodeLike(path, applyEdits(before, edits)) };
  });
  try {
    // Half of a rewrite was never tested.
    writeTogether(contents);
  } catch (error) {
    if (error instanceof PartlyReplaced) throw error;
    throw new UserError(`${describeError(error)} No file was changed.`);
  } finally {
    for (const { file } of fileEdits) workspace.apply({ kind: 'disk', file });
  }
}

/** Applies all that a search found to hold, as one edit, and gives the URIs of the files that it changed. */
export async function applySearch(context: SubjectContext, { search }: SearchParams): Promise<string[]> {
  const { project, subject, analysis } = context;
  const found = searchById(project, subject.suiteFile, search);
  if (!analysis.scan || stampOf(analysis.scan) !== found.stamp) throw new UserError(EXPIRED);
  const edits = heldBy(found).flatMap((rewrite) => rewrite.edits);
  const fileEdits = await planRewrite(project, analysis.scan.menu, edits);
  await context.edit(fileEdits);
  return fileEdits.map(({ file }) => subject.folder.uriOf(file));
}

/** Applies a removal, if it still does what it was offered for. */
export async function applyRemoval(
  { project, analysis, edit }: SubjectContext,
  { edits, fixed }: Pick<Rewrite, 'edits' | 'fixed'>,
): Promise<void> {
  if (!isScanned(analysis)) throw new UserError('The suite has changed since this fix was tested.');
  const predicted = await predictionOf(analysis);
  const fileEdits = await planRewrite(project, predicted.menu, edits);
  // Its own text is as it was, but another description or the suite may have moved on.
  const { before, context } = rewriteContextOf(predicted, canWriteIn(project, predicted.menu));
  const now = await testRewrite({ edits, confusions: [] }, before, context);
  if (!isOffered(now) || fixed.some((id) => !now.fixed.includes(id)))
    throw new UserError(
      'The menu or the suite has changed since this fix was tested, and it no longer holds.',
    );
  await edit(fileEdits);
}

export interface ApplyOptions {
  patch?: string;
  write?: boolean;
}

export interface Applied {
  obstacles: Map<TestedRewrite, string>;
  written: TestedRewrite[];
  /** What was done, in sentences. */
  lines: string[];
}

/** An edit tested against a snapshot says nothing of a source that has moved on, even in another tool. */
export function refuseStaleSnapshot({ tools, sites }: LocatedMenu): void {
  const moved = tools
    .filter(({ name, description }) => (sites.get(name)?.written ?? description) !== description)
    .map(({ name }) => name);
  if (moved[0] === undefined) return;
  throw new UserError(
    `The source has moved on from the snapshot in ${listOf(moved, 'and', 4)}, so a rewrite would be tested on a menu that no longer exists.`,
    sites.get(moved[0])?.location,
    'newSnapshot',
  );
}

/** Writes the patch and the source, as asked. */
export async function applyToDisk(
  project: Project,
  menu: LocatedMenu,
  { rewrites, unwritable, failure }: FixResult,
  { patch, write }: ApplyOptions,
): Promise<Applied> {
  const offered = rewrites.filter(isOffered);
  const isApplying = write === true || patch !== undefined;
  const obstacles = new Map<TestedRewrite, string>();
  // Those that are to be applied were tested together, so one obstacle among them stops them all.
  for (const rewrite of isApplying ? unwritable : offered) {
    const obstacle = await obstacleTo(project, menu, rewrite.edits);
    if (obstacle) obstacles.set(rewrite, `${describeError(obstacle)} Copy the new text by hand.`);
  }
  if (!isApplying) {
    const hint = 'Nothing was changed. Add --write to edit the source, or --patch FILE.';
    return { obstacles, written: [], lines: offered.length > obstacles.size ? [hint] : [] };
  }

  // The test that was cut short may be the one that would have rejected it.
  if (failure !== undefined) {
    const line =
      'Nothing was written, as the tests were not finished. Run again: the answers so far are kept.';
    return { obstacles, written: [], lines: [line] };
  }

  const edits = offered.flatMap((rewrite) => rewrite.edits);
  const fileEdits = await planRewrite(project, menu, edits);
  const files = listOf(
    fileEdits.map(({ file }) => file),
    'and',
  );
  const lines: string[] = [];
  if (patch !== undefined) {
    writeOutput(patch, patchOf(project.workspace, fileEdits), PATCH);
    lines.push(edits.length > 0 ? `Saved the change to ${files} as ${patch}.` : `${patch} holds no change.`);
  }
  if (write && edits.length > 0) {
    writeFileEdits(project, fileEdits);
    lines.push(`Rewrote ${count(edits.length, 'description')} in ${files}.`);
  }
  if (offered.some(({ evidence }) => evidence.comparisons.length === 0))
    lines.push(
      "A rewrite with no unseen requests was tested only on the suite's requests. Read it before you commit it.",
    );
  return { obstacles, written: write ? offered : [], lines };
}
