// Typing words into a description changes no structure, so its file need not be read again.
import { editBetween, type Span } from '../../core/text/text';
import type { Declaration } from './declaration';
import type { Contents } from './declarations';
import {
  presentModule,
  presentPlace,
  type Literal,
  type Module,
  type ModuleSpan,
  type Retyping,
} from './expression';
import { fold } from './fold';
import { decode, lineStart } from './literal';
import { literalsIn } from './pieces';
import type { Resolver } from './resolver';

/** What means nothing in the strings of any language, nor in the sections of a docstring. */
const WORDS = /^[\p{L}\p{M}\p{N}_ .,;?!]*$/u;

/** Each keeps a copy of the file's text. */
const MAX_RETYPINGS = 12;

function literalAt(edit: Span, module: Module, readings: readonly Contents[]): Literal | undefined {
  const holdsEdit = (literal: Literal): boolean => {
    const place = presentPlace(literal);
    return place.module === module && place.start < edit.start && edit.end <= place.end;
  };
  for (const { declarations } of readings) {
    for (const { role, variants } of declarations) {
      const found = role === 'text' ? undefined : literalsIn(variants).find(holdsEdit);
      if (found) return found;
    }
  }
  return undefined;
}

/** Undefined unless `text` differs from a module only by words in `before`, which starts at `start` there. */
function retypingOf(module: Module, text: string, before: Literal, start: number): Retyping | undefined {
  const edit = editBetween(module.text, text);
  const moved = start - before.start;
  const [end, proseEnd] = [before.end + moved, before.proseEnd + moved];
  // After two words, an edit can change neither a margin nor whether the text reads as prose.
  const lead = module.text.slice(Math.max(start, lineStart(module.text, edit.start)), edit.start);
  if (before.proseEnd === 0 || edit.end > proseEnd || !/\S \S/.test(lead)) return undefined;
  if (!WORDS.test(module.text.slice(edit.start - 1, edit.end) + edit.text)) return undefined;

  const { form } = before;
  const shift = text.length - module.text.length;
  const source = text.slice(start, end + shift);
  const escapesIn = (part: string): string | undefined => part.match(form.tokens)?.join('\0');
  if (escapesIn(source) !== escapesIn(module.text.slice(start, end))) return undefined;
  const literal = {
    module: { ...module, text, retyping: undefined },
    start,
    end: end + shift,
    form,
    text: decode(form, source),
    proseEnd: proseEnd + shift,
  };
  return { before, literal, from: edit.end, shift };
}

/**
 * Brings a module up to `text`, if that differs only by words in one description. Typing that goes on in the same
 * literal replaces the last retyping, and any other follows it. `readings` are all that use the module.
 */
export function retype(module: Module, text: string, readings: readonly Contents[]): Retyping | undefined {
  const retypedModules: Module[] = [];
  for (let one = module; one.retyping; one = one.retyping.literal.module) retypedModules.push(one);
  const latest = retypedModules.at(-1);
  if (latest?.retyping && latest.retyping.literal.proseEnd > 0) {
    const longer = retypingOf(latest, text, latest.retyping.before, latest.retyping.literal.start);
    if (longer) return (latest.retyping = longer);
  }
  if (retypedModules.length >= MAX_RETYPINGS) return undefined;
  const present = presentModule(module);
  const literal = literalAt(editBetween(present.text, text), present, readings);
  return (present.retyping = literal && retypingOf(present, text, literal, presentPlace(literal).start));
}

/** The indexes of the declarations that hold a literal, or stand on its line after it, with the tools of such parameters. */
function touchedBy({ module, start, end }: Literal, declarations: readonly Declaration[]): number[] {
  const lineEnd = end + (/^[^\r\n]*/.exec(module.text.slice(end))?.[0].length ?? 0);
  const isMoved = (written: ModuleSpan | undefined): boolean => {
    const place = written?.module.file === module.file ? presentPlace(written) : undefined;
    return place !== undefined && place.end >= start && place.start <= lineEnd;
  };
  const isTouched = ({ description, namePlace, falseDoc, variants, described }: Declaration): boolean =>
    [description, namePlace, falseDoc].some(isMoved) ||
    variants.some((pieces) =>
      pieces.some(({ written }) => isMoved(written?.literal) || isMoved(written?.home)),
    ) ||
    [...described.values()].some(isTouched);
  return declarations.flatMap((one, index) => (isTouched(one) ? index : []));
}

/** A reading keeps its resolver, and the order of its declarations, for as long as the typing goes on. */
const lastTouched = new WeakMap<Resolver, { before: Literal; indexes: number[] }>();

/** The declarations after a retyping. One whose text and place are as they were keeps its identity. */
export function retyped(
  declarations: readonly Declaration[],
  { before, literal }: Retyping,
  resolver: Resolver,
): readonly Declaration[] {
  const last = lastTouched.get(resolver);
  const indexes = last?.before === before ? last.indexes : touchedBy(literal, declarations);
  lastTouched.set(resolver, { before, indexes });
  if (indexes.length === 0) return declarations;
  const result = [...declarations];
  const copies = new Map<Declaration, Declaration>();
  // Backwards, as a tool comes before its parameters.
  for (const index of indexes.toReversed()) {
    const one = declarations[index];
    if (!one) continue;
    const variants = one.description ? fold(one.description, resolver) : one.variants;
    const described = new Map([...one.described].map(([name, own]) => [name, copies.get(own) ?? own]));
    copies.set(one, (result[index] = { ...one, variants, described }));
  }
  return result;
}
