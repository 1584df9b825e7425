import { groupBy } from '../util/lists';
import { oncePer } from '../util/memo';
import type { EntryKind } from './entries';

export type JsonObject = Record<string, unknown>;

/** One tool as a host shows it to a model. */
export interface Tool {
  /** `label:name` where the menu joins several servers. */
  name: string;
  /** Empty where the server gives none. */
  description: string;
  inputSchema: JsonObject;
  /** The label of its server, where the menu joins several. */
  server?: string;
  title?: string;
  annotations?: JsonObject;
  /** Why its description is not known, for a tool that was read from source. It is then never routed. */
  unknown?: string;
  /** Set for a skill or a subagent, which a host lists in its prompt. */
  kind?: EntryKind;
  /** A skill's `when_to_use`, which one host shows after the description. */
  whenToUse?: string;
  /** Why no host shows it to a model. It is then never routed. */
  hidden?: string;
  /** The host whose listing this is a part of, once its cuts are made. */
  shownBy?: string;
}

export type Menu = readonly Tool[];

/** What a server tells a model beside its tools. */
export interface Instructions {
  label?: string;
  text: string;
}

/** What suites and reports call the answer "no tool". */
export const NO_TOOL = 'none';

/** Where each name stands. A menu may have a name twice. */
export const placesByName = oncePer((menu: Menu) => groupBy(menu.keys(), (index) => menu[index]?.name));

/** The menu with some descriptions replaced. Untouched tools keep their identity, which caches rely on. */
export function withDescriptions(menu: Menu, descriptions: ReadonlyMap<string, string>): Menu {
  return menu.map((tool) => {
    const description = descriptions.get(tool.name) ?? tool.description;
    return description === tool.description ? tool : { ...tool, description };
  });
}

/** A tool's name as its own server gives it. A label comes from one user's config, and is no part of that. */
export function ownName({ name, server }: Tool): string {
  return server !== undefined && name.startsWith(`${server}:`) ? name.slice(server.length + 1) : name;
}

/** For a name that is only text, as in a suite or an old snapshot, and may begin with a label. */
export function withoutLabel(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** A schema's parameters by name; none where it is malformed. */
export function propertiesOf({ properties }: JsonObject): JsonObject {
  return isJsonObject(properties) ? properties : {};
}

/** A parameter's description; empty where it has none. */
export function descriptionIn(schema: unknown): string {
  return isJsonObject(schema) && typeof schema.description === 'string' ? schema.description : '';
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
