import { summarise } from '../core/score';
import { formatLocation } from '../core/text';
import { count, oneLine, percent } from '../core/words';
import { alikeFindings } from '../engine/generate/alikeFindings';
import type { LocatedMenu } from '../engine/locatedMenu';
import { NO_USAGE } from '../engine/measure/budget';
import type { AlikePair } from '../engine/neighbours';
import { diagnosticsJson, rounded, toolsJson } from './json';
import type { Report } from './schema';
import { findingLines, paragraphs, wrap, type Terminal } from './style';

/** What can be told of a menu with no intents. */
export interface Ungraded {
  menu: LocatedMenu;
  model: string;
  pairs: readonly AlikePair[];
  notes: readonly string[];
  date: Date;
}

export function ungradedJson({ menu, model, pairs, notes, date }: Ungraded): Report {
  return {
    model,
    evidence: 'predicted',
    date: date.toISOString(),
    mode: 'host',
    suite: null,
    notes: [...notes],
    summary: { ...summarise([]), lexicalBaseline: null },
    results: [],
    confusions: [],
    alike: pairs.map(({ tools, likeness }) => ({ tools, likeness: rounded(likeness) })),
    diagnostics: diagnosticsJson([...alikeFindings(pairs, menu), ...menu.findings]),
    usage: NO_USAGE,
    tools: toolsJson(menu),
  };
}

export function terminalUngraded({ menu, model, pairs, notes }: Ungraded, terminal: Terminal): string {
  const { colours } = terminal;
  const toolLine = (name: string): string => {
    const site = menu.sites.get(name);
    return `  ${oneLine(name)}${site ? `  ${colours.dim(oneLine(formatLocation(site.location)))}` : ''}`;
  };
  return paragraphs([
    colours.bold(oneLine(`${count(menu.listed.length, 'tool')} from ${menu.origin}`)),
    pairs.length > 0
      ? `The most alike pairs, by the ${model} router:`
      : `The ${model} router finds no two tools alike.`,
    ...pairs.map(({ tools, likeness }) => [`${percent(likeness)} alike`, ...tools.map(toolLine)].join('\n')),
    findingLines(menu.findings, terminal),
    ...notes.map((note) => wrap(note, terminal)),
  ]);
}
