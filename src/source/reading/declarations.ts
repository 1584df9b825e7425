import type { Span } from '../../core/text';
import { fieldOf, plainName, type Expression, type Module, type Of } from './expression';
import { USUAL_FINISHES, type Finish } from './finishes';
import { constantText, fold } from './fold';
import { ASSIGNMENT } from './lowering';
import type { Pieces } from './pieces';
import type { Resolver } from './resolver';
import { parametersOf, type Parameter } from './schema';

/**
 * `tool`: surely a tool's registration. `described`: something with a description, which a house helper may turn into a tool.
 * `other`: surely no tool, such as a prompt. `text`: any other string.
 */
export type Role = 'tool' | 'described' | 'other' | 'text';

export type Place = Span & { module: Module };

/** A text in source, with what the code around it says about it. */
export interface Declaration {
  role: Role;
  name?: string;
  namePlace?: Place;
  /** The keys, calls and names that lead to it, the nearest last. */
  path: readonly string[];
  description?: Expression;
  /** Every text that the description can give. */
  variants: Pieces[];
  finishes: readonly Finish[];
  parameters: Parameter[];
  /** The record that may hold a title and annotations. */
  settings?: Of<'record'>;
}

const SCHEMA_KEYS = [
  'inputschema',
  'parameters',
  'schema',
  'argsshape',
  'paramsschema',
  'input',
  'args',
  'params',
];
const REGISTERS_TOOL =
  /^(register|add|define|create|make|new|must)?(?!call|get|run|use|find|remove|execute|invoke|handle)[a-z]*tool$/;
const REGISTERS_OTHER =
  /^(register|add|define|new)?(prompt|resource|resourcetemplate)s?$|^(option|command|addoption|addargument|mcpserver|server)$/;
const NESTED_SCHEMA = /^(properties|inputschema|outputschema|arguments|parameters)$/;

/** Reads what one module declares, in source order. */
export function declarationsOf(module: Module, resolver: Resolver): Declaration[] {
  const finder = new Finder(resolver);
  for (const expression of module.body) finder.visit(expression, []);
  // A registration speaks for the record or constant that it names.
  const registered = new Set(
    finder.found.filter(({ name }) => name !== undefined).map(({ description }) => description),
  );
  return finder.found.filter(({ name, description }) => name !== undefined || !registered.has(description));
}

class Finder {
  readonly found: Declaration[] = [];
  /** Records and texts that a declaration has already taken. */
  private readonly taken = new Set<Expression | undefined>();

  constructor(private readonly resolver: Resolver) {}

  visit(expression: Expression, path: readonly string[]): void {
    const each = (children: readonly Expression[]): void => {
      for (const child of children) this.visit(child, path);
    };
    switch (expression.kind) {
      case 'text':
        return this.text(expression, path);
      case 'sum':
        this.text(expression, path);
        return each(expression.parts.filter((part) => part.kind !== 'text'));
      case 'choice':
        return each(expression.options);
      case 'list':
        // In a row such as `['water', 'Water a bed']`, the first item names the others.
        return this.row(expression.items, path);
      case 'record':
        return this.record(expression, path);
      case 'call':
        return this.call(expression, path);
      case 'member':
        return this.visit(expression.object, path);
      case 'function':
        return each(expression.body);
      case 'other':
        return each(expression.children);
      default:
    }
  }

  private row(items: readonly Expression[], path: readonly string[]): void {
    const [head] = items;
    const label = head?.kind === 'text' ? head.literal.text : head?.kind === 'member' ? head.name : ' ';
    const inner = /^\S+$/.test(label) ? [...path, label] : path;
    for (const item of items) this.visit(item, item === head ? path : inner);
  }

  private add(
    role: Role,
    path: readonly string[],
    description: Expression | undefined,
    more?: Partial<Declaration>,
  ): void {
    this.taken.add(description);
    const variants = description ? fold(description, this.resolver) : [[]];
    this.found.push({ role, path, description, variants, finishes: USUAL_FINISHES, parameters: [], ...more });
  }

  private text(expression: Expression, path: readonly string[]): void {
    if (!this.taken.has(expression)) this.add('text', path, expression);
  }

  private naming(name: Expression | undefined): Partial<Declaration> {
    const text = constantText(name, this.resolver);
    return text === undefined || !/^\S+$/.test(text)
      ? {}
      : { name: text, namePlace: name && this.resolver.value(name) };
  }

  private record(record: Of<'record'>, path: readonly string[]): void {
    const inner = record.type && record.type !== ASSIGNMENT ? [...path, record.type] : path;
    if (record.type !== ASSIGNMENT && !this.taken.has(record)) this.describedRecord(record, inner);
    for (const spread of record.spreads) this.visit(spread, inner);
    for (const { key, value } of record.fields) this.visit(value, [...inner, key]);
  }

  private describedRecord(own: Of<'record'>, path: readonly string[]): void {
    const record = this.resolver.record(own) ?? own;
    const description = fieldOf(record, 'description', 'desc');
    const schema = fieldOf(record, ...SCHEMA_KEYS);
    const name = fieldOf(record, 'name', 'toolname');
    if (
      description
        ? this.resolver.value(description).kind === 'record'
        : !name || !fieldOf(record, 'inputschema')
    )
      return;
    const steps = path.map(plainName);
    if (steps.slice(-2).some((step) => NESTED_SCHEMA.test(step))) return;
    const near = steps.slice(-3).join(' ');
    const nearest = /.*(tool|prompt|resource|command|option)/.exec(near)?.[1];
    const isOther =
      !fieldOf(record, 'inputschema') &&
      (fieldOf(record, 'uri', 'uritemplate', 'arguments', 'argsschema', 'version') ??
        (nearest && nearest !== 'tool'));
    const isTool =
      fieldOf(record, 'inputschema') ??
      (nearest === 'tool' && (schema ?? steps.slice(-1).some((step) => /tools?$/.test(step))));
    let naming = this.naming(name);
    const key = path.at(-1);
    // In a table of tools the key is the name.
    if (
      !name &&
      key &&
      isTool &&
      path.slice(0, -1).some((step) => /tool/i.test(step)) &&
      !REGISTERS_TOOL.test(plainName(key))
    )
      naming = { name: key };
    else if (
      !name &&
      REGISTERS_TOOL.test(steps.at(-1) ?? '') &&
      path.slice(0, -2).some((step) => /tool/i.test(step))
    )
      naming = { name: path.at(-2) };
    const role =
      isOther && !(schema && near.includes('tool')) ? 'other' : isTool && naming.name ? 'tool' : 'described';
    this.add(role, path, description, {
      ...naming,
      settings: record,
      parameters: parametersOf(schema, this.resolver),
    });
  }

  private call(call: Of<'call'>, path: readonly string[]): void {
    const inner = [...path, call.name];
    const name = plainName(call.name);
    if (REGISTERS_OTHER.test(name)) this.registration('other', call, inner);
    else if (REGISTERS_TOOL.test(name)) this.registration('tool', call, inner);
    else if (/^(join|trim|strip|dedent|cleandoc)$/.test(name)) {
      const count = this.found.length;
      this.text(call, path);
      if (
        this.taken.has(call) &&
        (this.found.length === count || this.found.at(-1)?.variants[0]?.some((piece) => piece.written))
      )
        return;
    }
    if (call.receiver) this.visit(call.receiver, path);
    this.row(call.args, inner);
  }

  /** `tool(name, description, shape)` and `registerTool(name, { description })`. */
  private registration(role: Role, call: Of<'call'>, path: readonly string[]): void {
    const [name, ...rest] = call.args;
    if (!name || rest.length === 0 || this.resolver.record(name)) return;
    const records = rest.flatMap((arg) => this.resolver.record(arg) ?? []);
    const isText = (arg: Expression): boolean =>
      this.resolver.value(arg).kind !== 'function' &&
      fold(arg, this.resolver).some((pieces) => pieces.some((piece) => piece.written));
    const positional = rest.slice(0, 1).find(isText);
    const settings = positional || call.name === 'tool' ? undefined : records[0];
    const description = positional ?? (settings && fieldOf(settings, 'description'));
    if (!description && !/^(tool|registerTool)$/.test(call.name)) return;
    for (const arg of rest) if (arg.kind === 'record') this.taken.add(arg);
    const schema = settings ? fieldOf(settings, ...SCHEMA_KEYS) : rest[positional ? 1 : 0];
    const naming = this.naming(name);
    this.add(naming.name === undefined && role === 'tool' ? 'described' : role, path, description, {
      ...naming,
      settings,
      parameters: parametersOf(schema, this.resolver),
    });
  }
}
