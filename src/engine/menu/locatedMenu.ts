import { whyUnusable } from '../../core/checks/schemas';
import type { CheckedServer } from '../../core/findings/checked';
import { serverFinding, serverWarning } from '../../core/findings/rules/server';
import { staleBuildFindings } from '../../core/findings/rules/staleBuild';
import {
  doubtFindings,
  leftOutServers,
  notListed,
  twinnedSites,
  unknownDescriptions,
} from '../../core/findings/rules/unreadSource';
import type { Conflict } from '../../core/outcomes/conflict';
import { checkMenu, type Finding } from '../../core/findings/findings';
import type { Menu, Tool } from '../../core/menu/menu';
import type { Site } from '../../core/menu/site';
import { unlistedServer } from '../../core/scoring/noGrade';
import type { Labels } from '../../core/suite/knownNames';
import { formatLocation, type Location } from '../../core/text/text';
import { HAS_LOST_BYTES, listOf } from '../../core/text/words';
import { isTurnedOn, labelled as withServer, type ToolChoice } from '../../core/menu/toolChoice';
import type { ParsedSuite } from '../../core/suite/parse';
import { choiceFindings } from './choiceFindings';
import { locateCause } from '../findings/causePlaces';
import { entryServerOf, readEntries } from './entryMenu';
import type { ListedServer } from './listing';
import { overlaid } from './overlay';
import type { Project } from '../project/project';
import type { Target, TargetServer } from './target';

/** The menu under test, with the site of each description that has one. */
export interface LocatedMenu {
  /** What a router is offered: every listed tool but those that no model can be shown. */
  tools: Menu;
  listed: Menu;
  /** The listed tools as they are served, with no source laid over them. */
  served: Menu;
  /** Names that the source declares and no server lists. */
  unserved: readonly string[];
  sites: ReadonlyMap<string, Site>;
  servers: readonly ListedServer[];
  labels: Labels;
  /** Where the tools came from, for people. */
  origin: string;
  /** For a menu that has no `servers` to name it by. */
  serverName?: string;
  /** True where some server has not run, so that its tools were read from source. */
  isFromSource: boolean;
  /** What is wrong with the menu itself. */
  findings: Finding[];
  /** What has left `labels.turnedOff` out. */
  choice?: ToolChoice;
  /** The checks that are turned off. */
  ignored?: ReadonlySet<string>;
  /** Where the sentence behind a conflict is written. A menu from a saved report may not know. */
  locateCause?: (cause: Conflict) => Location | undefined;
}

export interface LocateOptions {
  /** Lays the source over a snapshot too. An editor wants that; a scan of a named snapshot does not. */
  overlaySnapshots: boolean;
  /** Checks that are turned off. */
  ignore?: readonly string[];
  choice?: ToolChoice;
  /** Where some of the choice may be written. */
  suite?: ParsedSuite;
}

interface ServerMenu {
  tools: Menu;
  served: Menu;
  unserved: string[];
  /** By their own names. */
  turnedOff: string[];
  sites: ReadonlyMap<string, Site>;
  findings: Finding[];
}

/** The menu of a bare list of tools, for which no source is read. */
export function menuOfTools(listed: Menu, origin: string): LocatedMenu {
  const tools = listed.filter((tool) => !whyUnusable(tool));
  const labels = { isJoint: false, leftOut: [] };
  const nothing = { unserved: [], sites: new Map(), servers: [], findings: [], isFromSource: false };
  return { ...nothing, tools, listed, served: listed, labels, origin, serverName: origin };
}

/** False where a server could not be listed, or a part of the menu is unknown. */
export function isWhole({ findings }: LocatedMenu): boolean {
  return unlistedServer(findings) === undefined;
}

/** The listing, with the tools that the source has gained or lost since it was taken. */
async function currentTools(
  { sources }: Project,
  { server, listing, declaredThen }: ListedServer,
): Promise<{ whole: Menu; declared: string[] }> {
  if (server.standing === 'guest') return { whole: listing?.tools ?? [], declared: [] };
  if (!listing) {
    const whole = await sources.declaredTools(server.scope);
    return { whole, declared: whole.map(({ name }) => name) };
  }
  const declared = await sources.declaredNames(server.scope);
  if (!declaredThen) return { whole: listing.tools, declared };
  const [then, now] = [new Set(declaredThen), new Set(declared)];
  const kept = listing.tools.filter(({ name }) => now.has(name) || !then.has(name));
  const served = new Set(kept.map(({ name }) => name));
  const isGained = (name: string): boolean => !then.has(name) && !served.has(name);
  const tools = declared.some(isGained) ? await sources.declaredTools(server.scope) : [];
  return { whole: [...kept, ...tools.filter(({ name }) => isGained(name))], declared };
}

/** A published server may share a tool's name with the workspace by chance, and a text with it as its release. */
function isSourceOf(
  { standing }: TargetServer,
  tools: Menu,
  sites: ReadonlyMap<string, Site>,
  taken: ReadonlySet<string>,
): boolean {
  if (standing === undefined) return true;
  if ([...sites.values()].some(({ location }) => taken.has(formatLocation(location)))) return false;
  const sharesText = tools.some(({ name, description }) => {
    const site = sites.get(name);
    return description !== '' && site?.written === description && !site.isUnread;
  });
  return sharesText || (standing === 'unproven' && sites.size > tools.length / 2);
}

async function findSites(
  { sources }: Project,
  { server, setAtRunTime = [] }: ListedServer,
  tools: Menu,
): Promise<Map<string, Site>> {
  const sites = await sources.locate(tools, server.scope);
  for (const name of setAtRunTime) sites.delete(name);
  if (server.supply.kind !== 'snapshot' || sites.size > 0) return sites;
  // With no code behind it, as for an agent registry, the file is its own source.
  return sources.locate(tools, { ...server.scope, entryFiles: [server.supply.file] });
}

/** `taken` holds the places of the descriptions that are known to be another server's. */
async function locatePart(
  project: Project,
  listed: ListedServer,
  options: LocateOptions,
  taken: ReadonlySet<string>,
): Promise<ServerMenu> {
  const { server, listing, failure } = listed;
  const isGuest = server.standing === 'guest';
  const { whole, declared } = await currentTools(project, listed);
  const isOn = (name: string): boolean => isTurnedOn(options.choice, withServer(name, server.label));
  const served = whole.filter(({ name }) => isOn(name));
  const turnedOff = [...whole.flatMap(({ name }) => (isOn(name) ? [] : name)), ...(listing?.turnedOff ?? [])];
  const servedNames = new Set(whole.map(({ name }) => name));
  const unserved = failure ? [] : declared.filter((name) => !servedNames.has(name));
  const all = await findSites(project, listed, whole);
  const isOwn = !listing || isSourceOf(server, whole, all, taken);
  const found = new Map(isOwn ? [...all].filter(([name]) => isOn(name)) : []);
  const sites = new Map([...found].filter(([, { twin }]) => twin === undefined));
  const differing = served.flatMap(({ name, description }): [string, Site][] => {
    const site = sites.get(name);
    return site && site.written !== description ? [[name, site]] : [];
  });
  const isOverlaid = server.supply.kind !== 'snapshot' || options.overlaySnapshots;
  const tools = isOverlaid
    ? served.map((tool) => overlaid(tool, sites.get(tool.name), listed.parametersThen))
    : served;
  const findings: Finding[] = (listing?.warnings ?? []).map((message) =>
    serverWarning(message, server.origin),
  );
  for (const [name, { written, location }] of sites)
    if (written.includes('\uFFFD'))
      findings.push(serverWarning(`The description of ${name} ${HAS_LOST_BYTES}`, location));
  if (failure) findings.push(serverFinding(failure, server.origin));
  findings.push(...unknownDescriptions(served, sites), ...twinnedSites(found));
  if (!listing && !failure)
    findings.push(
      ...(isGuest
        ? [notListed(server.label ?? server.display, server.origin)]
        : doubtFindings(await project.sources.doubts(server.scope))),
    );
  findings.push(...staleBuildFindings(listed, differing, isOverlaid));
  return { tools, served, unserved, turnedOff, sites, findings };
}

function toCheck(
  { sources }: Project,
  { server, listing }: ListedServer,
  part: ServerMenu,
  prefix: string,
): CheckedServer {
  const servedNames = new Set(listing?.tools.map(({ name }) => name));
  return {
    ...server,
    instructions: listing?.instructions,
    turnedOff: part.turnedOff,
    tools: part.tools.map((tool) => {
      const site = part.sites.get(tool.name);
      return {
        tool,
        name: prefix + tool.name,
        site,
        isServed: servedNames.has(tool.name),
        locateSpan: (span) =>
          site?.written === tool.description ? sources.locateSpan(site, span) : undefined,
      };
    }),
  };
}

/** Routers cache by a tool's identity, so the same tool gets the same labelled copy. */
const labelledTools = new WeakMap<Tool, Tool>();

function withLabel({ tools, served, sites, ...rest }: ServerMenu, label: string): ServerMenu {
  const labelled = (tool: Tool): Tool => {
    const known = labelledTools.get(tool);
    const copy = known?.server === label ? known : { ...tool, name: `${label}:${tool.name}`, server: label };
    labelledTools.set(tool, copy);
    return copy;
  };
  return {
    tools: tools.map(labelled),
    served: served.map(labelled),
    sites: new Map([...sites].map(([name, site]) => [`${label}:${name}`, site])),
    ...rest,
  };
}

/** Undefined where the menu is not one of skills or subagents. */
async function menuOfEntries(
  project: Project,
  given: TargetServer,
  { ignore, choice }: LocateOptions,
): Promise<LocatedMenu | undefined> {
  const server = await entryServerOf(project, given);
  if (server.supply.kind !== 'entries') return undefined;
  const { listed, turnedOff, sites, findings } = readEntries(project, server.supply, server.origin, choice);
  const ignored = new Set(ignore);
  return {
    ...menuOfTools(listed, server.supply.folder || 'this folder'),
    serverName: server.supply.key,
    labels: { isJoint: false, leftOut: [], ...(turnedOff.length > 0 && { turnedOff }) },
    sites,
    ignored,
    locateCause: (cause) => locateCause(project, cause, sites, []),
    servers: [{ server, listing: { tools: [...listed], warnings: [] } }],
    findings: findings.filter(({ code }) => !ignored.has(code)),
  };
}

async function menuOfServers(
  project: Project,
  target: Target,
  servers: readonly ListedServer[],
  options: LocateOptions,
): Promise<LocatedMenu> {
  const parts: ServerMenu[] = [];
  const checked: CheckedServer[] = [];
  const own = new Map<ListedServer, ServerMenu>();
  for (const listed of servers.filter(({ server }) => server.standing === undefined))
    own.set(listed, await locatePart(project, listed, options, new Set()));
  const ownSites =
    servers.length > own.size ? [...own.values()].flatMap(({ sites }) => [...sites.values()]) : [];
  const taken = new Set(ownSites.map(({ location }) => formatLocation(location)));
  for (const listed of servers) {
    const part = own.get(listed) ?? (await locatePart(project, listed, options, taken));
    const { label = '' } = listed.server;
    parts.push(target.isJoint ? withLabel(part, label) : part);
    checked.push(toCheck(project, listed, part, target.isJoint ? `${label}:` : ''));
  }
  const names = servers
    .filter(({ failure }, index) => !failure || servers.length === 1 || parts[index]?.tools.length)
    .map(({ server, listing }) => (listing ? (server.label ?? server.display) : 'the source'));
  // A broken config that detection only came across does not make this menu wrong.
  const severity = target.isJoint ? 'error' : 'warning';
  const listed = parts.flatMap(({ tools }) => tools);
  const ignored = new Set<string>(options.ignore);
  // A description may well refer to a tool of a server that is not here.
  const unlisted = servers.flatMap(({ server, listing, failure }) =>
    server.standing === 'guest' && !listing && !failure ? (server.label ?? []) : [],
  );
  if (target.leftOut.length + unlisted.length > 0 || servers.some(({ failure }) => failure))
    ignored.add('absent-tool');
  const sites = new Map(parts.flatMap((part) => [...part.sites]));
  const turnedOff = servers.flatMap(({ server }, index) =>
    (parts[index]?.turnedOff ?? []).map((name) =>
      withServer(name, target.isJoint ? server.label : undefined),
    ),
  );
  return {
    tools: listed.filter((tool) => !whyUnusable(tool)),
    listed,
    served: parts.flatMap(({ served }) => served),
    unserved: parts.flatMap(({ unserved }) => unserved),
    sites,
    ignored,
    locateCause: (cause) => locateCause(project, cause, sites, servers),
    servers,
    labels: {
      isJoint: target.isJoint,
      sole: servers[0]?.server.label,
      leftOut: target.leftOut,
      ...(unlisted.length > 0 && { unlisted }),
      ...(turnedOff.length > 0 && { turnedOff }),
      dead: [
        ...servers.flatMap(({ server, failure }) => (failure && server.label) ?? []),
        ...(target.unreadable ?? []),
      ],
    },
    origin: listOf([...new Set(names)], 'and'),
    isFromSource: servers.some(({ listing }) => !listing),
    findings: [
      ...target.problems.map((problem): Finding => ({ ...serverFinding(problem), severity })),
      ...(target.isSure || !target.servers[0] ? [] : leftOutServers(target.servers[0], target.choices)),
      ...parts.flatMap(({ findings }) => findings),
      ...checkMenu(checked).filter(({ code }) => !ignored.has(code)),
    ],
  };
}

/** The part of `locateMenu` that does not depend on a suite's text. */
export async function locateTools(
  project: Project,
  target: Target,
  servers: readonly ListedServer[],
  options: Omit<LocateOptions, 'suite'>,
): Promise<LocatedMenu> {
  const entries = servers[0] && (await menuOfEntries(project, servers[0].server, options));
  return entries ?? menuOfServers(project, target, servers, options);
}

export function withChoice(
  menu: LocatedMenu,
  { choice, suite }: Pick<LocateOptions, 'choice' | 'suite'>,
): LocatedMenu {
  return { ...menu, choice, findings: [...menu.findings, ...choiceFindings(menu, choice, suite)] };
}

/** Finds each description in source and lays the source's current text over the served one. */
export async function locateMenu(
  project: Project,
  target: Target,
  servers: readonly ListedServer[],
  options: LocateOptions,
): Promise<LocatedMenu> {
  return withChoice(await locateTools(project, target, servers, options), options);
}
