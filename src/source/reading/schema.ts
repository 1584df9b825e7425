import { isJsonObject } from '../../core/menu/menu';
import type { Parameter } from './declaration';
import { fieldOf, type Expression, type Of } from './expression';
import { constantText, takeAsData } from './fold';
import type { Resolver } from './resolver';
import { fromInput, schemaOfType } from './signatures';
import { absent } from './substitution';

const MAX_DEPTH = 12;
/** Calls that only give a value its type: a pointer in Go, a model in Python. */
const WRAPPING = /(Ptr|ptr|Annotations)$|^(To|Bool|new|dict)$/;

const BUILDER_TYPES = new Map([
  ...['string', 'number', 'boolean', 'array', 'object'].map((type) => [type, type] as const),
  ['int', 'integer'],
  ['enum', 'string'],
  ['record', 'object'],
]);

/** The data that an expression spells out; what is computed is left out. */
export function toJson(expression: Expression | undefined, resolver: Resolver, depth = 0): unknown {
  if (!expression || depth > MAX_DEPTH) return undefined;
  const value = resolver.value(expression);
  if (value.kind === 'text') return takeAsData(value, resolver);
  if (value.kind === 'constant') return value.value;
  if (value.kind === 'list')
    return value.items.flatMap((item) => {
      const json = toJson(item, resolver, depth + 1);
      return json === undefined ? [] : item.kind === 'spread' ? json : [json];
    });
  const [only, ...others] = value.kind === 'call' && WRAPPING.test(value.name) ? value.args : [];
  if (only && others.length === 0) return toJson(only, resolver, depth + 1);
  const record = resolver.record(value);
  if (!record) return takeAsData(value, resolver);
  const entries: [string, unknown][] = [];
  for (const { key, value } of record.fields) {
    const json = toJson(value, resolver, depth + 1);
    if (json !== undefined) entries.push([key, json]);
    // A list whose `items` is computed does not lack it.
    else if (/^items$/i.test(key)) entries.push([key, {}]);
  }
  return Object.fromEntries(entries);
}

/** One parameter in a builder's words: `z.string().optional().describe('…')`. */
function fromBuilder(name: string, expression: Expression, resolver: Resolver): Parameter {
  const parameter: Parameter = { name, required: true, schema: {} };
  let link: Expression | undefined = resolver.value(expression);
  for (let steps = 0; link?.kind === 'call' && steps < MAX_DEPTH * 2; steps++) {
    const argument: Expression | undefined = link.args[0];
    const options = resolver.record(link.args.at(-1));
    const method = link.name.toLowerCase();
    if (method === 'describe') parameter.description ??= argument;
    else if (options && method !== 'object') parameter.description ??= fieldOf(options, 'description');
    if (/^(optional|nullish|default)$/.test(method)) parameter.required = false;
    if (parameter.schema.type === undefined)
      Object.assign(parameter.schema, schemaOfType(BUILDER_TYPES.get(method)));
    const values = method === 'enum' ? toJson(argument, resolver) : undefined;
    if (Array.isArray(values)) parameter.schema.enum = values;
    const inner: Expression | undefined =
      method === 'optional' && argument ? argument : (link.receiver ?? resolver.results(link)[0]);
    link = inner && resolver.value(inner);
  }
  return parameter;
}

/** Only its place in the schema is kept for a parameter's description, which is a declaration of its own. */
function withoutText(record: Of<'record'>, description: Expression | undefined): Of<'record'> {
  const fields = record.fields.map((field) =>
    field.value === description ? { key: field.key, value: absent(description) } : field,
  );
  return { ...record, fields, spreads: [], bases: undefined };
}

function fromJsonSchema(schema: Of<'record'>, properties: Of<'record'>, resolver: Resolver): Parameter[] {
  const required = toJson(fieldOf(schema, 'required'), resolver);
  return properties.fields.map(({ key, value }) => {
    const record = resolver.record(value);
    const description = record && fieldOf(record, 'description');
    const json = toJson(record ? withoutText(record, description) : value, resolver);
    return {
      name: key,
      required: Array.isArray(required) && required.includes(key),
      schema: isJsonObject(json)
        ? Object.fromEntries(
            Object.entries(json).map(([word, item]) => [word.charAt(0).toLowerCase() + word.slice(1), item]),
          )
        : {},
      description,
    };
  });
}

/** A parameter that carries its own name, as in OpenAPI. */
function fromListItem(item: Expression, resolver: Resolver): Parameter[] {
  const record = resolver.record(item);
  const json = toJson(record, resolver);
  if (!record || !isJsonObject(json) || typeof json.name !== 'string') return [];
  const schema = isJsonObject(json.schema)
    ? json.schema
    : schemaOfType(typeof json.type === 'string' ? json.type : undefined);
  const description = fieldOf(record, 'description');
  return [{ name: json.name, required: json.required === true, schema, description }];
}

/** The parameters in a JSON Schema, a zod object or a bare shape. */
export function parametersOf(expression: Expression | undefined, resolver: Resolver, depth = 0): Parameter[] {
  if (!expression || depth > MAX_DEPTH) return [];
  const inner = (part: Expression | undefined): Parameter[] => parametersOf(part, resolver, depth + 1);
  const value = resolver.value(expression);
  if (value.kind === 'member') return inner(value.object);
  if (value.kind === 'list') return value.items.flatMap((item) => fromListItem(item, resolver));
  if (value.kind === 'call') {
    const [argument] = value.args;
    const named = (parameter: Parameter): boolean =>
      resolver.record(argument)?.fields.some(({ key }) => key === parameter.name) ?? false;
    if (value.name === 'pick') return inner(value.receiver).filter(named);
    if (value.name === 'omit') return inner(value.receiver).filter((parameter) => !named(parameter));
    if (value.name === 'partial')
      return inner(value.receiver).map((parameter) => ({ ...parameter, required: false }));
    return [
      ...inner(value.receiver),
      ...(/object|extend|merge|schema/i.test(value.name) ? inner(argument) : []),
    ];
  }
  const record = resolver.record(value);
  if (value.kind !== 'record' || !record) return [];
  if (value.members) return value.members.map((member) => fromInput(member, resolver, true));
  const properties = resolver.record(fieldOf(record, 'properties'));
  if (properties) return fromJsonSchema(record, properties, resolver);
  if (constantText(fieldOf(record, 'type'), resolver) === 'object') return [];
  return [
    ...value.spreads.flatMap(inner),
    ...value.fields.map(({ key, value }) => fromBuilder(key, value, resolver)),
  ];
}
