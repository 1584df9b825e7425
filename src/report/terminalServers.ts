import { crossServer } from '../core/crossServer';
import { count, listOf, oneLine, percent, quote } from '../core/words';
import type { LocatedMenu } from '../engine/locatedMenu';
import type { Scan } from '../engine/scan';
import { wrap, type Terminal } from './style';

/** Empty for the menu of a single server. */
export function crossServerLines({ menu, outcomes }: Scan, { colours }: Terminal): string {
  const across = crossServer(menu.listed, outcomes);
  if (!across) return '';
  const { collisions, requests, crossed, rate, takes } = across;
  const share = rate === null ? '' : ` (${percent(rate)})`;
  const details = [
    ...takes.map((take) => `${take.taker} takes ${take.count} from ${take.loser}`),
    ...collisions.map(({ name, servers }) => `${quote(name)} is a name in ${listOf(servers, 'and')}`),
  ];
  return [
    `${colours.bold('Across servers')}: ${crossed} of ${count(requests, 'request')}${share} went to another server.`,
    ...details.map((line) => `    ${oneLine(line)}`),
  ].join('\n');
}

/** What each server asks a host to put in the model's prompt. */
export function instructionBlocks({ servers }: LocatedMenu, terminal: Terminal): string[] {
  return servers.flatMap(({ server, listing }) => {
    if (!listing?.instructions) return [];
    const lines = listing.instructions
      .trim()
      .split('\n')
      .map((line) => wrap(line, terminal, '    '));
    return [
      terminal.colours.bold(oneLine(`Instructions from ${server.label ?? server.display}`)),
      ...lines,
    ].join('\n');
  });
}
