import { UserError } from '../../core/errors';
import type { DescriptionEdit } from '../../core/site';
import { applyEdits, type FileEdit } from '../../core/text';
import { encodeLike, writeAtomically } from '../../files/disk';
import type { LocatedMenu } from '../locatedMenu';
import type { Project } from '../project';
import type { Scan } from '../scan';
import type { Bench, Standing } from './search';

/** Turns new descriptions into edits of source, but only where the source still holds the tested text. */
export async function planRewrite(
  project: Project,
  menu: LocatedMenu,
  edits: readonly DescriptionEdit[],
): Promise<FileEdit[]> {
  const changes = edits.map(({ tool, before, after }) => {
    const site = menu.sites.get(tool);
    if (!site) throw new UserError(`The description of ${tool} was not found in source.`);
    if (site.written !== before) {
      throw new UserError(`The description of ${tool} has changed since this fix was tested.`, site.location);
    }
    if (!site.editable)
      throw new UserError(`The description of ${tool} cannot be edited safely here.`, site.location);
    return { site, text: after };
  });
  return project.sources.planEdits(changes);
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

/** What it takes to test rewrites against a scan. */
export function benchOf(
  project: Project,
  scan: Scan,
  signal?: AbortSignal,
): { standing: Standing; bench: Bench } {
  const { menu, trial, router } = scan;
  const routed = new Set(trial.intents);
  const asScanned = (edit: DescriptionEdit): DescriptionEdit => ({
    ...edit,
    before: menu.tools.find(({ name }) => name === edit.tool)?.description ?? '',
  });
  const canWrite: Bench['canWrite'] = async (edits) =>
    !(await obstacleTo(project, menu, edits.map(asScanned)));
  return {
    standing: { menu: menu.tools, outcomes: scan.outcomes.filter(({ intent }) => routed.has(intent)) },
    bench: { trial, router, canWrite, signal },
  };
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
    return { file, bytes: encodeLike(workspace.absolute(file), applyEdits(before, edits)) };
  });
  for (const { file, bytes } of contents) {
    writeAtomically(workspace.absolute(file), bytes);
    project.invalidate(file);
  }
}
