import { UserError } from '../../core/util/errors';
import { readText } from '../../files/disk';
import type { Listing } from '../../servers/types';
import { readSnapshot } from '../../servers/snapshot';
import type { ParameterTexts } from './overlay';
import type { Project } from '../project/project';
import type { TargetServer } from './target';

/** A server with what it is known to serve. With no listing, its source stands in. */
export interface ListedServer {
  server: TargetServer;
  listing?: Listing;
  /** The tools that the source declared when a saved listing was taken, to tell which have come or gone since. */
  declaredThen?: readonly string[];
  /** What the source said of each parameter at that time, to tell its words from those that an SDK adds. */
  parametersThen?: ParameterTexts;
  /** Tools whose registered text the server replaces as it runs. Their sites would be wrong lines. */
  setAtRunTime?: readonly string[];
  /** Says so where the listing came from a build that is older than its source. */
  staleBuild?: string;
  /** Why its last start failed. */
  failure?: UserError;
}

export function listSnapshot(
  { workspace }: Project,
  { origin }: Pick<TargetServer, 'origin'>,
  file: string,
): Listing {
  const text = workspace.read(file);
  if (text !== undefined) return readSnapshot(file, text);
  const message = `There is no snapshot at ${file}. Check the path, or save one with "routelens snapshot".`;
  throw new UserError(message, origin ?? undefined);
}

/** A file that has just run as it stands has no build to be stale, so a text that differs was set by code. */
export async function toolsSetAtRunTime(
  { sources, workspace }: Project,
  { scope }: TargetServer,
  { tools }: Listing,
): Promise<string[]> {
  const sites = await sources.locate(tools, scope);
  const hasRun = (file: string): boolean =>
    sources.runsAsWritten(file, scope) && workspace.read(file) === readText(workspace.absolute(file));
  return tools.flatMap(({ name, description }) => {
    const site = sites.get(name);
    return site && !site.twin && site.written !== description && hasRun(site.location.file) ? name : [];
  });
}
