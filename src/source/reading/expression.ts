import { oncePer, oncePerName } from '../../core/util/memo';
import type { Span } from '../../core/text/text';

/** What every language is reduced to: just enough to find tools and to work out their text. */
export type Expression = Span &
  (
    | { kind: 'text'; literal: Literal }
    | { kind: 'constant'; value: string | number | boolean | null }
    /** `chained` parts are operands that can be added to; the others are the inside of a template. */
    | { kind: 'sum'; parts: Expression[]; chained: boolean }
    /** In a fallback, `a || b`, the first option that is set is the value. */
    | { kind: 'choice'; options: Expression[]; isFallback?: boolean }
    | { kind: 'list'; items: Expression[] }
    | { kind: 'spread'; inner: Expression }
    /** An object, a struct, a class or a call's keyword arguments. Only a class has `bases`. */
    | {
        kind: 'record';
        type: string;
        fields: Field[];
        spreads: Expression[];
        members?: Input[];
        bases?: Expression[];
      }
    /** It has a `value` of its own where that depends on what a function is given. */
    | { kind: 'name'; name: string; value?: Expression }
    /** In `table[key]`, the value of `key` is the name. */
    | { kind: 'member'; object: Expression; name: string; key?: Expression }
    | { kind: 'call'; name: string; receiver: Expression | undefined; args: Expression[] }
    | ({ kind: 'function' } & Callable)
    /** What a parameter or a loop's variable is given. */
    | { kind: 'slot'; name: string; takes: 'one' | 'rest' | 'keywords' }
    | { kind: 'loop'; over: Expression; slot: Expression; body: Expression[] }
    | { kind: 'other'; children: Expression[] }
  ) & { module: Module };

export type Of<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

/** One way to write text in source: a kind of string literal, doc comment or scalar. */
export interface Form {
  /** Matches, globally, whatever does not stand for itself. */
  tokens: RegExp;
  decode(token: string): string;
  /** Line ends come out as `\n`. Undefined where the form cannot hold the text. */
  encode(text: string): string | undefined;
  /** Writes the whole literal afresh, where its opening depends on its text. */
  respell?(text: string): string | undefined;
}

/** An unbroken stretch of written text. Its span leaves out the quotes. */
export interface Literal extends Span {
  module: Module;
  form: Form;
  text: string;
  /** With its quotes. Absent where it is only a part of a template, or a comment. */
  whole?: Span;
  /** Up to this offset, only descriptions depend on its words. 0 where anything else may. */
  proseEnd: number;
}

/** Words that have been typed into one literal since its module was read. */
export interface Retyping {
  before: Literal;
  /** What stands in its place. Its own module has the new text, and holds the retyping that came next. */
  literal: Literal;
  /** The module's offsets from this one on have moved by `shift`. */
  from: number;
  shift: number;
}

export interface Field {
  key: string;
  value: Expression;
}

export type ModuleSpan = Span & { module: Module };

interface Callable {
  slots?: Of<'slot'>[];
  returns: Expression[];
  body: Expression[];
  /** Only in languages whose SDKs make a tool from a function. */
  signature?: Signature;
}

export interface Signature {
  name: Expression;
  /** Decorators, attributes and annotations. */
  marks: Expression[];
  inputs: Input[];
  /** Names the struct whose members are the tool's parameters, in place of `inputs`. */
  struct?: Expression;
  doc?: Expression;
  /** Written where a docstring belongs, but not one. */
  falseDoc?: Expression;
}

/** A function's parameter, or a struct's member. */
export interface Input {
  name: string;
  type: string;
  optional: boolean;
  marks: Expression[];
  doc?: Expression;
}

/** A name that is given a value within `scope`. A parameter has none. */
export interface Definition {
  scope: Span;
  value: Expression | undefined;
  /** The slot, or the part of one, that gives a parameter its value. */
  given?: Expression;
}

interface Import {
  from: string;
  /** Undefined for the module itself. */
  name?: string;
}

/** One reading of one file. */
export interface Module {
  file: string;
  text: string;
  errors: Span[];
  /** Code that runs only under some condition. */
  conditions: Span[];

  body: Expression[];
  definitions: Map<string, Definition[]>;
  imports: Map<string, Import>;
  /** Modules whose names all show through this one. */
  wildcards: string[];
  retyping?: Retyping;
}

/** The module with the text that all its retypings have led to. */
export function presentModule(module: Module): Module {
  return module.retyping ? presentModule(module.retyping.literal.module) : module;
}

/** A place as it stands in that text. */
export function presentPlace(place: ModuleSpan): ModuleSpan {
  const { retyping } = place.module;
  if (!retyping) return place;
  const move = (offset: number): number => (offset < retyping.from ? offset : offset + retyping.shift);
  return presentPlace({ module: retyping.literal.module, start: move(place.start), end: move(place.end) });
}

export function presentLiteral({ literal }: Of<'text'>): Literal {
  let present = literal;
  for (let { retyping } = literal.module; retyping; { retyping } = retyping.literal.module)
    if (retyping.before === present) present = retyping.literal;
  return present;
}

/** To search so few is quicker than to index them. */
const FEW_FIELDS = 8;

const byPlainName = oncePer(
  (fields: Field[]) => new Map(fields.map(({ key, value }) => [plainName(key), value])),
);

/** A field's value by any of its spellings: `inputSchema`, `input_schema`, `InputSchema`. */
export function fieldOf({ fields }: { fields: Field[] }, ...keys: string[]): Expression | undefined {
  const index = fields.length > FEW_FIELDS ? byPlainName(fields) : undefined;
  for (const key of keys) {
    const value = index ? index.get(key) : fields.findLast((field) => plainName(field.key) === key)?.value;
    if (value) return value;
  }
  return undefined;
}

/** A name without its case and separators. */
export const plainName = oncePerName((name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));

/** The type of the record that stands for `name = value`. */
export const ASSIGNMENT = '=';
/** The same for `this.name = value`. */
export const SETTING = '.=';
/** The type of the record that holds a call's keyword arguments. */
export const KEYWORDS = '**';

export function keywordsOf({ args }: Of<'call'>): Of<'record'> | undefined {
  const last = args.at(-1);
  return last?.kind === 'record' && last.type === KEYWORDS ? last : undefined;
}

/** The definitions that a name at this place may stand for. With more than one, it has no one value. */
export function definitionsAt(module: Module, name: string, at: number): Definition[] {
  const visible =
    module.definitions.get(name)?.filter(({ scope }) => scope.start <= at && at <= scope.end) ?? [];
  const size = Math.min(...visible.map(({ scope }) => scope.end - scope.start));
  return visible.filter(({ scope }) => scope.end - scope.start === size);
}

export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'sum':
      return expression.parts;
    case 'choice':
      return expression.options;
    case 'list':
      return expression.items;
    case 'spread':
      return [expression.inner];
    case 'record':
      return [...expression.spreads, ...expression.fields.map(({ value }) => value)];
    case 'member':
      return expression.key ? [expression.object, expression.key] : [expression.object];
    case 'call':
      return expression.receiver ? [expression.receiver, ...expression.args] : expression.args;
    case 'function':
      return expression.body;
    case 'loop':
      return [expression.over, ...expression.body];
    case 'other':
      return expression.children;
    default:
      return [];
  }
}

export function sourceOf(expression: Expression): string {
  const { module, start, end } = presentPlace(expression);
  return module.text.slice(start, end);
}
