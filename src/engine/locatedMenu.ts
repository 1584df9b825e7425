import type { Finding } from '../core/findings';
import { withDescriptions, type Menu } from '../core/menu';
import type { Site } from '../core/site';
import { count, listOf } from '../core/words';
import type { ListedServer } from './listing';
import type { Project } from './project';

/** The menu under test, with the site of each description that has one. */
export interface LocatedMenu {
  tools: Menu;
  sites: ReadonlyMap<string, Site>;
  /** Where the tools came from, for people. */
  origin: string;
  /** True where some server has not run, so that its tools were read from source. */
  isFromSource: boolean;
  /** What is wrong with the menu itself. */
  findings: Finding[];
}

export interface LocateOptions {
  /** Lays the source over a snapshot too. An editor wants that; a scan of a named snapshot does not. */
  overlaySnapshots: boolean;
}

type Part = Pick<LocatedMenu, 'tools' | 'sites' | 'findings'>;

/** The listing, with the tools that the source has gained or lost since it was taken. */
async function currentTools(
  { sources }: Project,
  { server, listing, declaredThen }: ListedServer,
): Promise<Menu> {
  if (listing && !declaredThen) return listing.tools;
  const declared = await sources.declaredTools(server.scope);
  if (!listing) return declared;
  const [then, now] = [new Set(declaredThen), new Set(declared.map(({ name }) => name))];
  const kept = listing.tools.filter(({ name }) => now.has(name) || !then.has(name));
  const served = new Set(kept.map(({ name }) => name));
  return [...kept, ...declared.filter(({ name }) => !then.has(name) && !served.has(name))];
}

async function findSites(
  { sources }: Project,
  { server }: ListedServer,
  tools: Menu,
): Promise<Map<string, Site>> {
  const sites = await sources.locate(tools, server.scope);
  if (server.supply.kind !== 'snapshot' || sites.size > 0) return sites;
  // With no code behind it, as for an agent registry, the file is its own source.
  return sources.locate(tools, { ...server.scope, entryFiles: [server.supply.file] });
}

function staleFinding({ server }: ListedServer, differing: [string, Site][], isOverlaid: boolean): Finding {
  const names = differing.map(([name]) => name);
  const wayOut = isOverlaid
    ? "Results use the source's text; rebuild and scan to check what is served."
    : "Results use the snapshot's text; save a new snapshot to catch up.";
  return {
    code: 'stale-build',
    severity: 'information',
    message: `The source differs from ${server.display} in ${count(names.length, 'description')} (${listOf(names, 'and', 4)}). ${wayOut}`,
    location: differing[0]?.[1].location ?? null,
    quiet: true,
  };
}

async function locatePart(project: Project, listed: ListedServer, options: LocateOptions): Promise<Part> {
  const { server, listing } = listed;
  const served = await currentTools(project, listed);
  const sites = await findSites(project, listed, served);
  const differing = served.flatMap(({ name, description }): [string, Site][] => {
    const site = sites.get(name);
    return site && site.written !== description ? [[name, site]] : [];
  });
  const isOverlaid = server.supply.kind !== 'snapshot' || options.overlaySnapshots;
  const written = new Map(isOverlaid ? differing.map(([name, site]) => [name, site.written]) : []);
  const findings = (listing?.warnings ?? []).map((message): Finding => ({
    code: 'server',
    severity: 'warning',
    message,
    location: server.origin,
  }));
  if (differing.length > 0) findings.push(staleFinding(listed, differing, isOverlaid));
  return { tools: withDescriptions(served, written), sites, findings };
}

/** Finds each description in source and lays the source's current text over the served one. */
export async function locateMenu(
  project: Project,
  servers: readonly ListedServer[],
  options: LocateOptions,
): Promise<LocatedMenu> {
  const parts: Part[] = [];
  for (const listed of servers) parts.push(await locatePart(project, listed, options));
  return {
    tools: parts.flatMap(({ tools }) => tools),
    sites: new Map(parts.flatMap(({ sites }) => [...sites])),
    origin: listOf(
      [...new Set(servers.map(({ server, listing }) => (listing ? server.display : 'the source')))],
      'and',
    ),
    isFromSource: servers.some(({ listing }) => !listing),
    findings: parts.flatMap(({ findings }) => findings),
  };
}
