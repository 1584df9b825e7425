import { presentLiteral, sourceOf, type Expression, type Of } from './expression';
import { cleaned, evenlyDedented, trimmed, type Finish } from './finishes';
import { HOLE, literalsIn, textOf, type Chain, type Piece, type Pieces } from './pieces';
import type { Resolver } from './resolver';

/** Conditions multiply; a description with more texts than this has its first ones read. */
const MAX_VARIANTS = 16;
const MAX_DEPTH = 12;
const MAX_PIECES = 5000;

const FINISHING_CALLS = new Map<string, Finish>([
  ['trim', trimmed],
  ['Trim', trimmed],
  ['strip', trimmed],
  ['TrimSpace', trimmed],
  ['dedent', cleaned],
  ['outdent', cleaned],
  ['stripIndent', cleaned],
  ['cleandoc', cleaned],
  ['Dedent', evenlyDedented],
]);

/** Calls that give back their text: translations, in the default language, and wrappers of a value. */
const KEEPING_CALL = /^(t|tr|_|__|gettext|translate|String|str|(To)?Ptr)$/;

/** The placeholders of each formatting call. A doubled sign stands for itself. */
const FORMATS = new Map([
  ['Sprintf', /(%[-+# \d.[\]]*[^]?)/],
  ['formatted', /(%[-+# \d.$]*[^]?)/],
  ['format', /(\{\{|\}\}|\{[^{}]*\}?|\}|%[sd])/],
]);

/** Whether a call only puts a text together. */
export function isTextCall({ name }: Of<'call'>): boolean {
  return FINISHING_CALLS.has(name) || FORMATS.has(name) || /^join$/i.test(name);
}

function withPlaceholders(piece: Piece, placeholder: RegExp): Piece[] {
  const { written } = piece;
  if (!written) return [piece];
  let from = written.from;
  return piece.text.split(placeholder).map((text, index) => {
    from += text.length;
    if (index % 2 === 0)
      return { ...piece, chain: undefined, text, written: { ...written, from: from - text.length } };
    return /^(%%|\{\{|\}\})$/.test(text) ? { text: text.charAt(0) } : { text: HOLE, hole: text };
  });
}

/** Every text that an expression can give: one for each way through its conditions. Never empty. */
export function fold(expression: Expression, resolver: Resolver): Pieces[] {
  return new Folding(resolver).fold(expression, expression, 0);
}

/** The text of an expression that has just one, with no hole. */
export function constantText(expression: Expression | undefined, resolver: Resolver): string | undefined {
  if (!expression) return undefined;
  if (expression.kind === 'text') return presentLiteral(expression).text;
  const [only, ...others] = fold(expression, resolver);
  return only && others.length === 0 && only.every((piece) => piece.hole === undefined)
    ? textOf(only)
    : undefined;
}

/** The same, for a text that is kept as other than a description: typing in it then has its file read again. */
export function takeAsData(expression: Expression | undefined, resolver: Resolver): string | undefined {
  if (!expression) return undefined;
  const literals =
    expression.kind === 'text' ? [presentLiteral(expression)] : literalsIn(fold(expression, resolver));
  for (const literal of literals) literal.proseEnd = 0;
  return constantText(expression, resolver);
}

function hole(expression: Expression): Pieces[] {
  return [[{ text: HOLE, hole: sourceOf(expression) }]];
}

class Folding {
  private budget = MAX_PIECES;

  constructor(private readonly resolver: Resolver) {}

  fold(expression: Expression, outerHome: Expression, depth: number): Pieces[] {
    if (depth > MAX_DEPTH || this.budget-- < 0) return hole(expression);
    const value = this.resolver.value(expression);
    const home = value === expression ? outerHome : value;
    switch (value.kind) {
      case 'text': {
        const literal = presentLiteral(value);
        return [[{ text: literal.text, written: { literal, from: 0, home } }]];
      }
      case 'constant':
        return typeof value.value === 'number' || typeof value.value === 'string'
          ? [[{ text: String(value.value) }]]
          : hole(expression);
      case 'sum':
        // Between numbers, `+` adds.
        if (value.parts.slice(0, 2).every((part) => this.resolver.value(part).kind === 'constant'))
          return hole(expression);
        return this.join({ items: value.parts, separator: '' }, value.chained, home, depth);
      case 'choice':
        return value.options.flatMap((option) => this.fold(option, option, depth + 1)).slice(0, MAX_VARIANTS);
      case 'function':
        return this.either(value.returns, depth) ?? hole(expression);
      case 'call':
        return this.call(value, home, depth) ?? hole(expression);
      default:
        return hole(expression);
    }
  }

  private either(options: readonly Expression[], depth: number): Pieces[] | undefined {
    const variants = options.flatMap((option) => this.fold(option, option, depth + 1));
    return variants.some((pieces) => pieces.some((piece) => piece.written))
      ? variants.slice(0, MAX_VARIANTS)
      : undefined;
  }

  private join(chain: Chain, chained: boolean, home: Expression, depth: number): Pieces[] {
    let variants: Piece[][] = [[]];
    chain.items.forEach((item, index) => {
      const lead: Piece[] = index > 0 && chain.separator ? [{ text: chain.separator, chain }] : [];
      let endings = this.fold(item, home, depth + 1);
      if (chained && item.kind === 'text')
        endings = endings.map((pieces) => pieces.map((piece) => ({ ...piece, chain })));
      if (variants.length * endings.length > MAX_VARIANTS) endings = hole(item);
      variants = variants.flatMap((start) => endings.map((ending) => [...start, ...lead, ...ending]));
    });
    return variants;
  }

  private call(call: Of<'call'>, home: Expression, depth: number): Pieces[] | undefined {
    const { name, receiver, args } = call;
    // Python's `dedent` does not trim, as those on npm do.
    const finish =
      name === 'dedent' && call.module.file.endsWith('.py') ? evenlyDedented : FINISHING_CALLS.get(name);
    const isMethod = receiver && /^(text|sum|call)$/.test(this.resolver.value(receiver).kind);
    const subject = isMethod ? receiver : args[0];
    const placeholder = FORMATS.get(name);
    if (placeholder && subject)
      return this.fold(subject, home, depth + 1).map((pieces) =>
        pieces.flatMap((piece) => withPlaceholders(piece, placeholder)),
      );
    if (finish && subject) return this.fold(subject, home, depth + 1).map(finish);
    if (/^join$/i.test(name)) return this.joinCall(call, home, depth);
    // A translation or a house helper: its text is the argument that reads as prose.
    const prose = args
      .flatMap((arg) => this.fold(arg, arg, depth + 1))
      .filter((pieces) => /\S\s+\S/.test(textOf(pieces)));
    if (prose.length > 0 && !/^replace/i.test(name)) {
      const helper = KEEPING_CALL.test(name) ? undefined : name;
      return prose
        .slice(0, MAX_VARIANTS)
        .map((pieces) => pieces.map((piece) => ({ ...piece, helper: helper ?? piece.helper })));
    }
    return this.either(this.resolver.results(call), depth);
  }

  /** `list.join(s)`, `s.join(list)`, `Join(list, s)` and `Join(s, a, b)`. */
  private joinCall({ receiver, args }: Of<'call'>, home: Expression, depth: number): Pieces[] | undefined {
    const operands = (receiver ? [receiver, ...args] : args).map((operand) => this.resolver.value(operand));
    const list = operands.find((operand) => operand.kind === 'list');
    const separator = operands.find((operand) => operand.kind === 'text');
    if (!list && (args.length < 3 || separator !== args[0])) return undefined;
    if (!separator && args.length > 0) return undefined;
    const chain = { items: list?.items ?? args.slice(1), separator: separator?.literal.text ?? ',' };
    return this.join(chain, true, list && list !== receiver && !args.includes(list) ? list : home, depth);
  }
}
