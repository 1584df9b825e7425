import { groupBy } from '../../core/util/lists';
import { oncePer } from '../../core/util/memo';
import {
  isJsonObject,
  placesByName,
  propertiesOf,
  withoutLabel,
  type Menu,
  type Tool,
} from '../../core/menu/menu';
import { readDescription, type Fence, type FindTool } from './fences';
import { splitIdentifiers } from './words';

/** All that a menu says for and against one tool. */
export interface Profile {
  /** The tool's name, as words. */
  name: string;
  /** Its server, where the menu joins several. It counts as a word, but says little about meaning. */
  label: string;
  /** Its own sentences, then the topics that other tools send to it. */
  claims: string[];
  /** The names of its arguments, as words. */
  argumentNames: string[];
  /** Names, descriptions and allowed values from its input schema. */
  parameters: string[];
  /** The topics that it turns away. */
  refusals: string[];
  successor?: number;
}

interface CachedProfile {
  profile: Profile;
  fences: Fence[];
  /** The profile with what other tools sent to it last time. */
  extended?: Profile;
}

const MAX_SCHEMA_DEPTH = 6;

export function parameterTexts(schema: unknown, depth = 0): string[] {
  if (depth > MAX_SCHEMA_DEPTH) return [];
  if (Array.isArray(schema)) return schema.flatMap((choice) => parameterTexts(choice, depth + 1));
  if (!isJsonObject(schema)) return [];
  return [
    ...[schema.description, schema.const, schema.enum].flat().filter((text) => typeof text === 'string'),
    ...Object.entries(propertiesOf(schema)).flatMap(([name, value]) => [
      name,
      ...parameterTexts(value, depth + 1),
    ]),
    ...[schema.items, schema.anyOf, schema.oneOf, schema.allOf].flatMap((part) =>
      parameterTexts(part, depth + 1),
    ),
  ];
}

/** Every word of every description is looked up, which is too many to search a long menu for. */
const placesByBareName = oncePer((menu: Menu) =>
  groupBy(menu.keys(), (index) => withoutLabel(menu[index]?.name ?? '')),
);

/** A description knows no labels, so a bare name means the tool of the same server, or failing that of any. */
export function toolFinder(menu: Menu, self: Pick<Tool, 'name'>): FindTool {
  const label = self.name.slice(0, self.name.indexOf(':') + 1);
  const [byName, byBareName] = [placesByName(menu), placesByBareName(menu)];
  return (name) => {
    const [index] = byName.get(label + name) ?? byName.get(name) ?? byBareName.get(name) ?? [];
    return index === undefined || menu[index] === self ? undefined : index;
  };
}

const namesOf = oncePer((menu: Menu) => menu.map(({ name }) => name).join('\n'));

/** Reads a tool once for as long as the menu's names stay. What an edit left alone keeps its identity, which caches rely on. */
export function oncePerTool<T>(read: (tool: Tool, menu: Menu) => T): (tool: Tool, menu: Menu) => T {
  const readings = new WeakMap<Tool, { names: string; reading: T }>();
  return (tool, menu) => {
    const known = readings.get(tool);
    if (known?.names === namesOf(menu)) return known.reading;
    const reading = read(tool, menu);
    readings.set(tool, { names: namesOf(menu), reading });
    return reading;
  };
}

const read = oncePerTool((tool, menu): CachedProfile => {
  const { claims, fences, successor } = readDescription(tool.description, toolFinder(menu, tool));
  const profile = {
    name: splitIdentifiers(withoutLabel(tool.name)),
    label: tool.name.slice(0, tool.name.indexOf(':') + 1),
    claims,
    argumentNames: Object.keys(propertiesOf(tool.inputSchema)).map(splitIdentifiers),
    parameters: parameterTexts(tool.inputSchema),
    refusals: fences.map((fence) => fence.topic),
    successor,
  };
  return { profile, fences };
});

/** One profile for each tool. A profile that an edit left alone keeps its identity, which caches rely on. */
export function profilesOf(menu: Menu): Profile[] {
  const all = menu.map((tool) => read(tool, menu));
  const referrals = groupBy(
    all.flatMap(({ fences }) => fences),
    ({ target }) => target,
  );
  return all.map((reading, index) => {
    const referred = referrals.get(index)?.map(({ topic }) => topic);
    if (!referred) return reading.profile;
    const claims = [...new Set([...reading.profile.claims, ...referred.sort()])];
    if (reading.extended?.claims.join('\n') !== claims.join('\n'))
      reading.extended = { ...reading.profile, claims };
    return reading.extended;
  });
}
