import type { Span } from '../../core/text/text';
import { decode } from './literal';
import {
  ASSIGNMENT,
  KEYWORDS,
  type Definition,
  type Expression,
  type Field,
  type Input,
  type Literal,
  type Module,
  type Of,
  type Form,
} from './expression';
import { bindPattern, slotsOf } from './patterns';
import { field, ofType, operands, type Syntax } from './syntax';

type Shape<E = Expression> = E extends Expression ? Omit<E, keyof Span | 'module'> : never;

/** How one type of syntax node becomes an expression. Undefined leaves it to its children. */
export type LoweringRule = (node: Syntax, to: Lowering) => Expression | undefined;
export type LoweringRules = Record<string, LoweringRule>;

/** Where a value is cut into a template, and that value. */
export type Hole = [Span, Expression];

const REASSIGNMENT = /^(augmented_assignment|assignment_(expression|statement)|compound_assignment)/;
const LIST_CHANGE = /^(push|unshift|splice|append|extend|insert)$/;
/** Conditions that hold whenever a server is asked for its tools. */
const ALWAYS = /__name__|require\.main|import\.meta|tools\/list/;

/** Builds one module's expressions, and notes the names that it defines. */
export class Lowering {
  scope: Span;
  private returns: Expression[] = [];
  /** By start. Code may be lowered twice, as a class's member is, and a retyping must reach every use of a literal. */
  private readonly quotedLiterals = new Map<number, Literal>();

  constructor(
    readonly module: Module,
    private readonly rules: LoweringRules = {},
  ) {
    this.scope = { start: 0, end: module.text.length };
  }

  source(span: Span | undefined): string {
    return span ? this.module.text.slice(span.start, span.end) : '';
  }

  make<S extends Shape>({ start, end }: Span, shape: S): S & Span & { module: Module } {
    const made = shape as S & Span & { module: Module };
    made.start = start;
    made.end = end;
    made.module = this.module;
    return made;
  }

  lower(node: Syntax | undefined): Expression {
    if (!node) return this.unknown({ start: 0, end: 0 });
    if (REASSIGNMENT.test(node.type)) {
      const left = field(node, 'left');
      this.unsettle(left, /^(text|sum|list|call)$/);
      const [owner, key] = [field(left, 'object'), field(left, 'property')];
      if (key) this.unsettleField(this.definitionOf(owner)?.value, this.source(key), key);
    }
    if (/^if_(statement|expression)$/.test(node.type) && !ALWAYS.test(this.source(field(node, 'condition'))))
      this.module.conditions.push({ start: node.start, end: node.end });
    return this.rules[node.type]?.(node, this) ?? this.unknown(node, this.inside(node));
  }

  all(node: Syntax | undefined): Expression[] {
    return operands(node).map((child) => this.lower(child));
  }

  /** A node's children, less those that can hold no text. */
  inside(node: Syntax | undefined): Expression[] {
    return this.all(node).flatMap((child) => {
      if (child.kind === 'other') return child.children;
      return child.kind === 'name' || child.kind === 'constant' ? [] : [child];
    });
  }

  /** Code whose value is not known, though its `children` may declare something. */
  unknown(span: Span, children: Expression[] = []): Expression {
    return this.make(span, { kind: 'other', children });
  }

  name(node: Span): Expression {
    return this.make(node, { kind: 'name', name: this.source(node) });
  }

  constant(node: Span): Expression {
    const source = this.source(node).toLowerCase().replaceAll('_', '');
    if (source === 'true' || source === 'false')
      return this.make(node, { kind: 'constant', value: source === 'true' });
    return this.make(node, { kind: 'constant', value: Number.isNaN(Number(source)) ? null : Number(source) });
  }

  /** Text with no quotes of its own. */
  stretch(span: Span, form: Form): Of<'text'> {
    return this.make(span, { kind: 'text', literal: this.literal(span, form, 0) });
  }

  private literal({ start, end }: Span, form: Form, proseEnd: number): Literal {
    return {
      module: this.module,
      start,
      end,
      form,
      text: decode(form, this.source({ start, end })),
      proseEnd,
    };
  }

  private inQuotes(span: Span, form: Form): Of<'text'> {
    const literal = this.quotedLiterals.get(span.start) ?? this.literal(span, form, span.end);
    this.quotedLiterals.set(span.start, literal);
    return this.make(span, { kind: 'text', literal });
  }

  /** A literal whose quotes take `open` and `close` characters, with the holes that are cut into it. */
  quoted(node: Span, form: Form, open = 1, close = open, holes: Hole[] = []): Expression {
    const parts: Expression[] = [];
    let start = node.start + open;
    for (const [span, value] of holes) {
      parts.push(this.inQuotes({ start, end: span.start }, form), value);
      start = span.end;
    }
    const last = this.inQuotes({ start, end: Math.max(start, node.end - close) }, form);
    if (holes.length > 0) return this.make(node, { kind: 'sum', parts: [...parts, last], chained: false });
    last.literal.whole = { start: node.start, end: node.end };
    return Object.assign(last, last.literal.whole);
  }

  /** `a + b + c` as one sum, and `a || b` as a choice. */
  binary(node: Syntax): Expression | undefined {
    const operator = (part: Syntax): string | undefined => {
      const [left, right] = [field(part, 'left'), field(part, 'right')];
      if (part.type !== node.type || !left || !right) return undefined;
      return this.source({ start: left.end, end: right.start }).replace(
        /\/\*[^]*?\*\/|(\/\/|#).*|[\s\\]/g,
        '',
      );
    };
    const sign = operator(node);
    if (sign === '||' || sign === '??' || sign === 'or')
      return this.make(node, { kind: 'choice', options: this.all(node), isFallback: true });
    if (sign !== '+') return undefined;
    const flatten = (part: Syntax): Syntax[] =>
      operator(part) === '+' ? operands(part).flatMap(flatten) : [part];
    const parts = flatten(node).map((part) => this.lower(part));
    return this.make(node, { kind: 'sum', parts, chained: true });
  }

  member(node: Span, object: Syntax | undefined, name: Span | undefined): Expression {
    return this.make(node, { kind: 'member', object: this.lower(object), name: this.source(name) });
  }

  lookUp(node: Span, table: Syntax | undefined, key: Expression): Expression {
    return this.make(node, { kind: 'member', object: this.lower(table), name: '', key });
  }

  /** Named arguments come last, as one record. */
  call(
    node: Span,
    callee: Expression,
    positional: Expression[],
    named: Field[] = [],
    spreads: Expression[] = [],
  ): Expression {
    const hasKeywords = named.length + spreads.length > 0;
    const args = hasKeywords ? [...positional, this.record(node, named, KEYWORDS, spreads)] : positional;
    if (callee.kind === 'name')
      return this.make(node, { kind: 'call', name: callee.name, receiver: undefined, args });
    if (callee.kind === 'member' && LIST_CHANGE.test(callee.name)) this.unsettle(callee.object, /^list$/);
    if (callee.kind === 'member' && callee.name === 'update') this.unsettleTool(callee.object, args[0]);
    const [name, receiver] = callee.kind === 'member' ? [callee.name, callee.object] : ['', callee];
    return this.make(node, { kind: 'call', name, receiver, args });
  }

  field(key: Span, value: Expression): Field {
    const name = this.source(key).replace(/^["'`]|["'`]$/g, '');
    return { key: name, value };
  }

  /** A node whose last child is the value of its child `keyField`. */
  pair(node: Syntax, keyField: string): Field[] {
    const [key, value] = [field(node, keyField), operands(node).at(-1)];
    return key && value !== key ? [this.field(key, this.lower(value))] : [];
  }

  pairs(parent: Syntax | undefined, type: string, keyField: string): Field[] {
    return ofType(parent, type).flatMap((node) => this.pair(node, keyField));
  }

  /** A class as the record of what it defines, which its own code knows as `self`. */
  class(node: Span, name: Span, self: string, body: () => Expression[], bases = ''): Of<'record'> {
    return this.scoped(node, () => {
      const all = body();
      const fields = all.flatMap((item) =>
        item.kind === 'record' && item.type === ASSIGNMENT ? item.fields : [],
      );
      const rest = all.filter((item) => item.kind !== 'record' || item.type !== ASSIGNMENT);
      const record = this.record(node, fields, `${this.source(name)} ${bases}`, [this.unknown(node, rest)]);
      record.bases = [];
      this.declare(self, record);
      return record;
    });
  }

  /** A struct as the function that would build it. */
  struct(node: Span, inputs: Input[]): Expression {
    const signature = { name: this.unknown(node), marks: [], inputs };
    return this.make(node, { kind: 'function', returns: [], body: [], signature });
  }

  record(node: Span, fields: Field[], type = '', spreads: Expression[] = []): Of<'record'> {
    return this.make(node, { kind: 'record', type, fields, spreads });
  }

  /** Gives a name its value, and keeps the two together as a one-field record. */
  define(name: Span, value: Expression): Expression {
    this.declare(this.source(name), value);
    return this.record({ start: name.start, end: value.end }, [this.field(name, value)], ASSIGNMENT);
  }

  declare(name: string, value?: Expression, given?: Expression): void {
    const definitions = this.module.definitions.get(name) ?? [];
    definitions.push({ scope: this.scope, value, given });
    this.module.definitions.set(name, definitions);
  }

  /** With no `name`, `local` stands for the module itself. */
  import(local: string, from: string, name?: string): void {
    this.module.imports.set(local, { from, name });
  }

  /** What the name at `use` was last given, as far as the code has been read. */
  definitionOf(use: Span | undefined): Definition | undefined {
    return this.module.definitions
      .get(this.source(use))
      ?.findLast(({ scope }) => use && scope.start <= use.start && use.end <= scope.end);
  }

  /** A name that is changed later may hold its first value, or anything else. */
  private unsettle(use: Span | undefined, kinds: RegExp): void {
    const definition = this.definitionOf(use);
    if (use && definition?.given) definition.given = this.orUnknown(definition.given, use);
    if (use && definition?.value && kinds.test(definition.value.kind))
      definition.value = this.orUnknown(definition.value, use);
  }

  /** The same for a text in an object. */
  private unsettleField(owner: Expression | undefined, key: string, cause: Span): void {
    const changed = owner?.kind === 'record' ? owner.fields.find((one) => one.key === key) : undefined;
    if (changed && /^(text|sum)$/.test(changed.value.kind))
      changed.value = this.orUnknown(changed.value, cause);
  }

  /** And for the description of a tool that the TypeScript SDK has registered, and is told to `update`. */
  private unsettleTool(use: Span, change: Expression | undefined): void {
    const call = this.definitionOf(use)?.value;
    const isDescribed = change?.kind === 'record' && change.fields.some(({ key }) => key === 'description');
    if (call?.kind !== 'call' || !isDescribed) return;
    const [, second] = call.args;
    if (second?.kind === 'text') call.args[1] = this.orUnknown(second, use);
    else this.unsettleField(second, 'description', use);
  }

  private orUnknown(value: Expression, cause: Span): Expression {
    return this.make(value, { kind: 'choice', options: [value, this.unknown(cause)] });
  }

  scoped<T>({ start, end }: Span, build: () => T): T {
    const outer = this.scope;
    this.scope = { start, end };
    const result = build();
    this.scope = outer;
    return result;
  }

  returned(value: Expression): Expression {
    this.returns.push(value);
    return value;
  }

  /** `for (pattern of over) body`. */
  loop(
    node: Span,
    pattern: Syntax | undefined,
    over: Syntax | undefined,
    body: () => Expression[],
  ): Expression {
    const slot = this.make(pattern ?? node, { kind: 'slot', name: '', takes: 'one' as const });
    const list = this.lower(over);
    if (pattern) bindPattern(pattern, slot, this);
    return this.make(node, { kind: 'loop', over: list, slot, body: body() });
  }

  function(node: Span, parameters: Syntax | undefined, body: () => Expression[]): Of<'function'> {
    const outer = this.returns;
    const returns: Expression[] = (this.returns = []);
    const result = this.scoped(node, () => {
      const slots = slotsOf(parameters, this);
      return this.make(node, { kind: 'function', slots, returns, body: body() });
    });
    this.returns = outer;
    return result;
  }
}
