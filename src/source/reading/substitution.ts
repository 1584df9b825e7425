import { definitionsAt, KEYWORDS, keywordsOf, type Expression, type Of } from './expression';

/** What slots are given, and which object a class's code knows as itself. */
export type Bindings = Map<Expression, Expression>;

/** What a substitution needs of the resolver. */
export interface Values {
  value(expression: Expression): Expression;
  record(expression: Expression | undefined): Of<'record'> | undefined;
}

export function absent({ start, end, module }: Expression): Expression {
  return { start, end, module, kind: 'constant', value: null };
}

export function isAbsent(expression: Expression): boolean {
  return expression.kind === 'constant' && expression.value === null;
}

/** Gives a call's arguments to a function's slots. */
export function bindArguments(
  { slots = [] }: Of<'function'>,
  call: Of<'call'>,
  bindings: Bindings = new Map(),
): Bindings {
  const { start, end, module } = call;
  const keywords = keywordsOf(call);
  const positional = call.args.filter((arg) => arg !== keywords);
  // Any slot may be filled from a spread.
  const isWhole = !positional.some(({ kind }) => kind === 'spread') && !keywords?.spreads.length;
  slots.forEach((slot, index) => {
    const fields = keywords?.fields ?? [];
    let given = fields.find(({ key }) => key === slot.name)?.value ?? positional[index];
    if (slot.takes === 'rest') given = { start, end, module, kind: 'list', items: positional.slice(index) };
    if (slot.takes === 'keywords') {
      const rest = fields.filter(({ key }) => !slots.some(({ name }) => name === key));
      given = {
        start,
        end,
        module,
        kind: 'record',
        type: KEYWORDS,
        fields: rest,
        spreads: keywords?.spreads ?? [],
      };
    }
    if (given ?? isWhole) bindings.set(slot, given ?? absent(call));
  });
  return bindings;
}

/** Rewrites code as it runs with certain arguments. What does not depend on them keeps its identity. */
export class Substitution {
  private readonly done = new Map<Expression, Expression>();

  constructor(
    private readonly bindings: Bindings,
    /** The function, loop or class whose own names may depend on the bindings. */
    private readonly region: Expression,
    private readonly values: Values,
  ) {}

  of(expression: Expression): Expression {
    let result = this.bindings.get(expression) ?? this.done.get(expression);
    if (!result) {
      // Noted first, so that a name which is defined by itself ends the search.
      this.done.set(expression, expression);
      result = this.rewritten(expression);
      this.done.set(expression, result);
    }
    return result;
  }

  /** Undefined where none of them changes. */
  private all(expressions: readonly Expression[]): Expression[] | undefined {
    const results = expressions.map((expression) => this.of(expression));
    return results.some((result, index) => result !== expressions[index]) ? results : undefined;
  }

  private rewritten(own: Expression): Expression {
    switch (own.kind) {
      case 'name':
        return this.name(own);
      case 'member':
        return this.member(own);
      case 'choice':
        return this.choice(own);
      case 'record':
        return this.record(own);
      case 'call':
        return this.call(own);
      case 'function':
        return this.function(own);
      case 'sum': {
        const parts = this.all(own.parts);
        return parts ? { ...own, parts } : own;
      }
      case 'list': {
        const items = this.all(own.items);
        return items ? { ...own, items } : own;
      }
      case 'spread':
        return this.of(own.inner) === own.inner ? own : { ...own, inner: this.of(own.inner) };
      case 'loop': {
        const [over, ...body] = this.all([own.over, ...own.body]) ?? [];
        return over ? { ...own, over, body } : own;
      }
      case 'other': {
        const children = this.all(own.children);
        return children ? { ...own, children } : own;
      }
      default:
        return own;
    }
  }

  private name(own: Of<'name'>): Expression {
    const [only, ...others] = definitionsAt(own.module, own.name, own.start);
    const value = own.value ?? (others.length === 0 ? (only?.given ?? only?.value) : undefined);
    if (!value) return own;
    const { module, start, end } = this.region;
    const isLocal = own.value ?? (value.module === module && value.start >= start && value.end <= end);
    const isClass = value.kind === 'record' && value.bases !== undefined;
    const result = isLocal && !isClass ? this.of(value) : (this.bindings.get(value) ?? value);
    return result === value ? own : { ...own, value: result };
  }

  private member(own: Of<'member'>): Expression {
    const object = this.of(own.object);
    const key = own.key && this.of(own.key);
    if (object === own.object && key === own.key) return own;
    if (key) return { ...own, object, key };
    const record = this.values.record(object);
    const isWhole = record && !record.bases && record.spreads.length === 0;
    const isLacking =
      isAbsent(this.values.value(object)) ||
      (isWhole && !record.fields.some((field) => field.key === own.name));
    return isLacking && own.name !== 'value' ? absent(own) : { ...own, object };
  }

  private choice(own: Of<'choice'>): Expression {
    const options = this.all(own.options);
    if (!options) return own;
    if (!own.isFallback) return { ...own, options };
    const set = options.filter((option) => !isAbsent(this.values.value(option)));
    const [first = absent(own)] = set;
    const isSettled =
      set.length < 2 || /^(text|sum|record|list|function)$/.test(this.values.value(first).kind);
    return isSettled ? first : { ...own, options: set };
  }

  private record(own: Of<'record'>): Expression {
    const [values, spreads] = [this.all(own.fields.map(({ value }) => value)), this.all(own.spreads)];
    if (!values && !spreads) return own;
    const fields = own.fields.flatMap(({ key, value }, index) => {
      const now = values?.[index] ?? value;
      return now !== value && isAbsent(this.values.value(now)) ? [] : { key, value: now };
    });
    return { ...own, fields, spreads: spreads ?? own.spreads };
  }

  private call(own: Of<'call'>): Expression {
    // What a tool's handler does is long, and says nothing of the tool.
    for (const arg of /tool$/i.test(own.name) ? own.args : [])
      if (arg.kind === 'function') this.done.set(arg, arg);
    const [args, receiver] = [this.all(own.args), own.receiver && this.of(own.receiver)];
    if (!own.receiver) {
      // The function that is called may itself be an argument.
      const callee: Expression = {
        start: own.start,
        end: own.end,
        module: own.module,
        kind: 'name',
        name: own.name,
      };
      const given = this.of(callee);
      const value = given === callee ? undefined : this.values.value(given);
      if (value?.kind === 'call' || value?.kind === 'function' || value?.kind === 'record')
        return { ...own, name: '', receiver: value, args: args ?? own.args };
    }
    return args || receiver !== own.receiver ? { ...own, receiver, args: args ?? own.args } : own;
  }

  private function(own: Of<'function'>): Expression {
    const [body, returns, marks] = [own.body, own.returns, own.signature?.marks ?? []].map((all) =>
      this.all(all),
    );
    if (!body && !returns && !marks) return own;
    const signature = own.signature && { ...own.signature, marks: marks ?? own.signature.marks };
    return { ...own, body: body ?? own.body, returns: returns ?? own.returns, signature };
  }
}
