import type { Menu } from '../../menu/menu';
import type { Site } from '../../menu/site';
import type { Location } from '../../text/text';
import { count, listOf, oneLine } from '../../text/words';
import type { FindingOf, Rule, Severity } from '../rule';

type UnreadSource = FindingOf<'unread-source'>;

/** What the source cannot tell about a menu. None is a fault in the code, so the editor shows them as notes. */
export const unreadSourceRule: Rule<UnreadSource> = {
  code: 'unread-source',
  meaning: 'The source does not show all of the menu',
  help: 'Start the server, so that it lists its tools.',
};

const MAX_NAMED = 4;

function note(severity: Severity, message: string, location: Location | null): UnreadSource {
  return { code: 'unread-source', severity, message, location, quiet: true };
}

/** An error, as every request might have gone to a tool that is left out. */
export function unknownDescriptions(tools: Menu, sites: ReadonlyMap<string, Site>): UnreadSource[] {
  const unknown = tools.filter((tool) => tool.unknown !== undefined);
  const [first] = unknown;
  if (!first) return [];
  const which = unknown.map(({ name, unknown: why = '' }) => `${oneLine(name)} (${why})`);
  const message = `The source does not show the description of ${listOf(which, 'or', MAX_NAMED)}, so routing goes without ${count(unknown.length, 'tool')}. Start the server to get the whole menu.`;
  return [note('error', message, sites.get(first.name)?.location ?? null)];
}

export function twinnedSites(sites: ReadonlyMap<string, Site>): UnreadSource[] {
  return [...sites].flatMap(([name, { twin, location }]) => {
    if (twin === undefined) return [];
    const places = twin === location.file ? `two places in ${twin}` : `${location.file} or from ${twin}`;
    const message = `The description of ${oneLine(name)} may come from ${places}. Results use the served text, and no edit of it is followed or made.`;
    return note('warning', message, null);
  });
}

export function notListed(name: string, origin: Location | null): UnreadSource {
  const message = `${oneLine(name)} has no tools yet: it does not run this workspace's code, and has not been listed. Start it to get the whole menu.`;
  return note('error', message, origin);
}

/** For a server whose source stands in for its listing. */
export function doubtFindings(
  doubts: readonly { message: string; location: Location | null }[],
): UnreadSource[] {
  const placed = doubts.filter(({ location }) => location);
  const rest = placed.length - MAX_NAMED;
  return [
    ...doubts.filter(({ location }) => !location),
    ...placed.slice(0, MAX_NAMED),
    ...(rest > 0
      ? [{ message: `The source leaves ${count(rest, 'more such point')} open.`, location: null }]
      : []),
  ].map(({ message, location }) => note('warning', message, location));
}

interface PossibleServer {
  scope: { folder: string; entryFiles: readonly string[] };
  standing?: string;
  origin: Location | null;
}

/** Where the server is a guess among several in the workspace. */
export function leftOutServers(chosen: PossibleServer, choices: readonly PossibleServer[]): UnreadSource[] {
  const placeOf = ({ scope }: PossibleServer): string => scope.entryFiles[0] ?? (scope.folder || '.');
  const others = new Set(choices.filter(({ standing }) => standing === undefined).map(placeOf));
  others.delete(placeOf(chosen));
  if (others.size === 0) return [];
  const message = `There are several servers here, and this menu is read for ${placeOf(chosen)}. Left out: ${listOf([...others], 'and', MAX_NAMED)}. Name one as "server:" in the suite, or use routelens on its folder alone.`;
  return [note('warning', message, chosen.origin)];
}
