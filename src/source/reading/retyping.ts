// Typing words into a description changes no structure, so its file need not be read again.
import { editBetween, type Span, type TextEdit } from '../../core/text/text';
import type { Declaration } from './declaration';
import type { Contents } from './declarations';
import type { Literal, Module, ModuleSpan, Retyping } from './expression';
import { fold } from './fold';
import { decode, lineStart } from './literal';
import { literalsIn } from './pieces';
import type { Resolver } from './resolver';

/** What means nothing in the strings of any language, nor in the sections of a docstring. */
const WORDS = /^[\p{L}\p{M}\p{N}_ .,;?!]*$/u;

function literalAt({ start, end }: Span, module: Module, readings: readonly Contents[]): Literal | undefined {
  for (const { declarations } of readings) {
    for (const { role, variants } of declarations) {
      const found = literalsIn(variants).find(
        (literal) => literal.module === module && literal.start < start && end <= literal.end,
      );
      if (found && role !== 'text') return found;
    }
  }
  return undefined;
}

/** After two words, an edit can change neither a margin nor whether the text reads as prose. */
function isAmongWords({ module: { text }, start, proseEnd }: Literal, edit: TextEdit): boolean {
  return (
    start < edit.start &&
    edit.end <= proseEnd &&
    /\S \S/.test(text.slice(Math.max(start, lineStart(text, edit.start)), edit.start)) &&
    WORDS.test(text.slice(edit.start - 1, edit.end) + edit.text)
  );
}

/** How `text` differs from a module, if it is only by words in one description. `readings` are all that use the module. */
export function retypingOf(
  module: Module,
  text: string,
  readings: readonly Contents[],
): Retyping | undefined {
  const edit = editBetween(module.text, text);
  const before = module.retyping?.before ?? literalAt(edit, module, readings);
  if (!before || !isAmongWords(before, edit) || module.retyping?.literal.proseEnd === 0) return undefined;
  const shift = text.length - module.text.length;
  const { start, end, form } = before;
  const source = text.slice(start, end + shift);
  const escapesIn = (part: string): string | undefined => part.match(form.tokens)?.join('\0');
  if (escapesIn(source) !== escapesIn(module.text.slice(start, end))) return undefined;
  const present = { ...module, text, retyping: undefined };
  const literal = {
    ...before,
    module: present,
    end: end + shift,
    text: decode(form, source),
    whole: undefined,
  };
  return { before, literal, from: edit.end, shift };
}

/** The indexes of the declarations that hold a literal, or stand on its line after it, with the tools of such parameters. */
function touchedBy({ module, start, end }: Literal, declarations: readonly Declaration[]): number[] {
  const lineEnd = end + (/^[^\r\n]*/.exec(module.text.slice(end))?.[0].length ?? 0);
  const isMoved = (place: ModuleSpan | undefined): boolean =>
    place?.module.file === module.file && place.end >= start && place.start <= lineEnd;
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
  { before }: Retyping,
  resolver: Resolver,
): readonly Declaration[] {
  const last = lastTouched.get(resolver);
  const indexes = last?.before === before ? last.indexes : touchedBy(before, declarations);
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
