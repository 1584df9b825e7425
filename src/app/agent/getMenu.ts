import { nounOf } from '../../core/menu/entries';
import { isError } from '../../core/findings/findings';
import type { Tool } from '../../core/menu/menu';
import { nameResolver } from '../../core/suite/bind';
import { sizeOf } from '../../core/text/menuWords';
import { formatLocation } from '../../core/text/text';
import { nearest, oneLine, quote } from '../../core/text/words';
import { UserError } from '../../core/util/errors';
import type { LocatedMenu } from '../../engine/menu/locatedMenu';
import { place } from '../../report/json/json';
import { fewNotes, findingEntry, withPage, type Answer, type Entry } from './answer';
import type { AgentContext } from './context';

const PAGE_BYTES = 16_000;
const LONGEST_IN_LIST = 240;

/** It takes a name as a suite does, and throws where the menu has none. */
export function toolNamed(name: string, menu: LocatedMenu): Tool {
  const { listed } = menu;
  const meant = nameResolver(menu)(name);
  const tool = listed.find((one) => one.name === meant);
  if (tool) return tool;
  const near = nearest(
    name,
    listed.map((one) => one.name),
  );
  throw new UserError(
    `No ${nounOf(menu.listed)} is named ${quote(name)}.${near ? ` The nearest is ${quote(near.name)}.` : ''}`,
  );
}

function toolEntry(tool: Tool, { sites }: LocatedMenu, isWhole: boolean): Entry {
  const { name, unknown } = tool;
  const site = sites.get(name);
  const isCut = !isWhole && tool.description.length > LONGEST_IN_LIST;
  const description = isCut ? oneLine(tool.description, LONGEST_IN_LIST) : tool.description;
  const inputSchema = isWhole ? tool.inputSchema : undefined;
  const source = site ? { ...place(site.location), editable: site.editable } : null;
  const marks = [
    site ? formatLocation(site.location) : 'not found in source',
    ...(site?.editable === false ? ['not editable'] : []),
    ...(isCut ? ['cut'] : []),
    ...(tool.hidden === undefined ? [] : ['not shown to a model']),
    ...(unknown === undefined ? [] : ['description unknown']),
  ];
  const texts = [description, inputSchema].flatMap((one) => (one === undefined ? [] : JSON.stringify(one)));
  return {
    key: 'tools',
    data: { name, description, cut: isCut || undefined, unknown, inputSchema, source },
    line: `${oneLine(name)} (${marks.join(', ')}): ${texts.join(' ')}`,
  };
}

export async function getMenu(
  { load }: AgentContext,
  { tools: names = [], offset = 0 }: { tools?: string[]; offset?: number },
): Promise<Answer> {
  const { menu, notes } = await load();
  const isWhole = names.length > 0;
  const tools = isWhole ? names.map((name) => toolNamed(name, menu)) : menu.listed;
  const findings = menu.findings.filter(
    (one) => !isWhole || ('tool' in one && tools.some(({ name }) => name === one.tool)),
  );
  const entries = [
    ...findings.filter(isError).map(findingEntry),
    ...tools.map((tool) => toolEntry(tool, menu, isWhole)),
    ...findings.filter((one) => !isError(one)).map(findingEntry),
  ];
  const hint = isWhole ? [] : ['Name some in "tools" for their whole descriptions and their parameters.'];
  const told = fewNotes([...notes, ...hint]);
  const lead = `${sizeOf(menu.listed)} from ${menu.origin}.`;
  return withPage(
    { data: { origin: menu.origin, count: menu.listed.length, notes: told }, lines: [lead, ...told] },
    ['tools', 'diagnostics'],
    entries.map((entry) => [entry]),
    { offset, bytes: PAGE_BYTES, more: (left, next) => `${left} more: call again with "offset": ${next}.` },
  );
}
