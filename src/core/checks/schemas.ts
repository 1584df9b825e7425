import { isJsonObject, propertiesOf, type JsonObject, type Tool } from '../menu/menu';
import { COMBINATORS } from '../menu/plainRoot';
import { isLegalName, type NameRule } from '../menu/providerLimits';
import { oneLine } from '../text/words';

/** Why no model can be offered this tool at all. */
export function whyUnusable({ inputSchema: { type = 'object' }, unknown, hidden }: Tool): string | undefined {
  if (hidden !== undefined) return `is not shown to a model, as ${hidden}.`;
  if (unknown !== undefined)
    return `has a description that the source does not show, as ${unknown}. Start the server to test it.`;
  if (type === 'object' || (Array.isArray(type) && type.includes('object'))) return undefined;
  return `has an input schema of type ${oneLine(JSON.stringify(type), 40)}, so providers refuse it and a host may drop its whole server. Make it "object", with the value as a property.`;
}

/** A schema and all those inside it, each with the parameter that it belongs to. */
export function schemasIn(schema: unknown, path: string): [path: string, schema: JsonObject][] {
  if (!isJsonObject(schema)) return [];
  const named = [schema.properties, schema.$defs, schema.definitions]
    .filter(isJsonObject)
    .flatMap((map) => Object.entries(map));
  const unnamed = ['items', 'additionalProperties', ...COMBINATORS].flatMap((key) => schema[key]);
  return [
    [path, schema],
    ...named.flatMap(([name, inner]) => schemasIn(inner, path === '' ? name : `${path}.${name}`)),
    ...unnamed.flatMap((inner) => schemasIn(inner, path)),
  ];
}

export function rootCombinator(schema: JsonObject): string | undefined {
  return COMBINATORS.find((key) => key in schema);
}

export function refusedParameters(schema: JsonObject, rule: NameRule | undefined): string[] {
  return Object.keys(propertiesOf(schema)).filter((name) => rule && !isLegalName(name, rule));
}

export function lacksItems({ type, items }: JsonObject): boolean {
  return type === 'array' && items === undefined;
}

export function hasArrayWithoutItems(root: JsonObject): boolean {
  return schemasIn(root, '').some(([, schema]) => lacksItems(schema));
}
