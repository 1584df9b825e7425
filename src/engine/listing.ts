import { UserError } from '../core/errors';
import { listTools, type Listing } from '../servers/list';
import { readSnapshot } from '../servers/snapshot';
import type { ServerSpec } from '../servers/spec';
import type { Project } from './project';
import type { TargetServer } from './target';

/** A server with what it is known to serve. With no listing, its source stands in. */
export interface ListedServer {
  server: TargetServer;
  listing?: Listing;
  /** The tools that the source declared when a saved listing was taken, to tell which have come or gone since. */
  declaredThen?: readonly string[];
}

export type ListOptions = Parameters<typeof listTools>[1];

function refuseEmpty(listing: Listing, { display, origin }: TargetServer): Listing {
  if (listing.tools.length > 0) return listing;
  const message = `${display} lists no tools, so there is nothing to route. Check that it is the right server, and its flags.`;
  throw new UserError(message, origin ?? undefined);
}

export function listSnapshot({ workspace }: Project, server: TargetServer, file: string): Listing {
  const text = workspace.read(file);
  if (text !== undefined) return refuseEmpty(readSnapshot(file, text), server);
  const message = `There is no snapshot at ${file}. Check the path, or save one with "routelens snapshot -o FILE".`;
  throw new UserError(message, server.origin ?? undefined);
}

export async function listLive(
  server: TargetServer,
  spec: ServerSpec,
  options: ListOptions,
): Promise<Listing> {
  return refuseEmpty(await listTools(spec, options), server);
}

/** Lists a server in the way that its target says, starting it if need be. */
export async function listServer(
  project: Project,
  server: TargetServer,
  options: ListOptions,
): Promise<ListedServer> {
  const { supply } = server;
  if (supply.kind === 'source') return { server };
  if (supply.kind === 'snapshot') return { server, listing: listSnapshot(project, server, supply.file) };
  return { server, listing: await listLive(server, supply.resolve(), options) };
}
