import type { JsonObject } from '../../core/menu/menu';
import { languageIn } from '../languages';
import type { Parameter } from './declaration';
import { fieldOf, sourceOf, type Expression, type Input, type Of, type Signature } from './expression';
import { DOC_FINISHES } from './finishes';
import { takeAsData } from './fold';
import type { Resolver } from './resolver';
import { jsonTypeOf } from './writtenTypes';

/** What a list holds is not read. It is left open, as a list with no `items` is a fault for which hosts drop a tool. */
export function schemaOfType(type: string | undefined): JsonObject {
  if (type === undefined) return {};
  return type === 'array' ? { type, items: {} } : { type };
}

function calls(marks: readonly Expression[]): Of<'call'>[] {
  return marks.filter((mark) => mark.kind === 'call');
}

function schemaOf(input: Input, resolver: Resolver): JsonObject {
  const type = jsonTypeOf(input.type);
  const literal = type === 'string' && calls(input.marks).find(({ name }) => name === 'Literal');
  if (!literal) return schemaOfType(type);
  const choices = literal.args
    .filter((arg) => sourceOf(arg) !== 'None')
    .map((arg) => (resolver.value(arg).kind === 'constant' ? undefined : takeAsData(arg, resolver)));
  return choices.length === 0 || choices.includes(undefined) ? {} : { type, enum: choices };
}

export function fromInput(input: Input, resolver: Resolver, fromDoc: boolean): Parameter {
  const marks = calls(input.marks);
  const option = (key: string): Expression | undefined =>
    marks
      .flatMap(({ args }) => resolver.record(args.at(-1)) ?? [])
      .flatMap((record) => fieldOf(record, key) ?? [])[0];
  const required = option('required');
  const given = option('description') ?? marks.find(({ name }) => name === 'Description')?.args[0];
  return {
    name: input.name,
    required: !input.optional && !(required?.kind === 'constant' && required.value === false),
    schema: schemaOf(input, resolver),
    description: given ?? (fromDoc ? input.doc : undefined),
    finishes: given ? undefined : DOC_FINISHES,
  };
}

/** The parameters of a function that is served as a tool. `fromDoc` counts what its doc says of them. */
export function signatureParameters(signature: Signature, resolver: Resolver, fromDoc: boolean): Parameter[] {
  const struct = signature.struct && resolver.value(signature.struct);
  if (struct?.kind === 'function')
    return struct.signature?.inputs.map((member) => fromInput(member, resolver, true)) ?? [];
  const language = languageIn(signature.name.module);
  return signature.inputs
    .filter((input) => !language.isInjected?.(input, signature, resolver))
    .map((input) => fromInput(input, resolver, fromDoc));
}

/** Parameters as options: `WithString("bed", Required(), Description("…"))`. */
export function optionParameters(options: readonly Of<'call'>[], resolver: Resolver): Parameter[] {
  return options.flatMap((option) => {
    const type = /^With(String|Number|Boolean|Array|Object)$/.exec(option.name)?.[1]?.toLowerCase();
    const name = takeAsData(option.args[0], resolver);
    const setting = (key: string): Expression[] | undefined =>
      calls(option.args).find((call) => call.name === key)?.args;
    if (!type || name === undefined) return [];
    const choices = setting('Enum')?.flatMap((arg) => takeAsData(arg, resolver) ?? []);
    const schema = { ...schemaOfType(type), ...(choices && { enum: choices }) };
    const required = setting('Required') !== undefined;
    return [{ name, required, schema, description: setting('Description')?.[0] }];
  });
}
