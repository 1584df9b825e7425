import type { Expression, Module } from '../reading/expression';
import { cleaned, collapsed, cutting, dedented, trimmed, verbatim, type Finish } from '../reading/finishes';
import type { Lowering } from '../reading/lowering';
import { textOf } from '../reading/pieces';
import type { Docs } from './language';

const PARAMETER_SECTION =
  /^[ \t]*(?:(?:Args|Arguments|Params|Parameters):[ \t]*$|Parameters\n[ \t]*-{3,}|:param )/im;
const FROM_FIRST_SECTION =
  /^(?:[A-Za-z][\w -]*:[^\n]*\n[ \t]+\S|[A-Z][\w ]*\n-{3,}|:(?:param|returns?|raises) )[^]*/gm;

/** From Python 3.13 the compiler takes the indentation off a docstring. */
const compiled: Finish = (pieces) => cutting(/^[ \t]+/g)(dedented(pieces));

/** FastMCP moves a parameter section into the schema, and serves only the text before the first section. */
const summary: Finish = (pieces) => {
  const clean = cleaned(pieces);
  return PARAMETER_SECTION.test(textOf(clean)) ? trimmed(cutting(FROM_FIRST_SECTION)(clean)) : clean;
};

/** How the SDK that `server` imports serves a docstring, the likeliest way first. */
export function docs(server: Module): Docs {
  return /^\s*(from|import) fastmcp\b/m.test(server.text)
    ? { finishes: [summary, cleaned, verbatim, compiled, collapsed], describeParameters: true }
    : { finishes: [verbatim, compiled, trimmed, cleaned, summary, collapsed], describeParameters: false };
}

/** A parameter's entry in a docstring of Google, Sphinx or NumPy style. */
export function entryFor(name: string, doc: Expression | undefined, to: Lowering): Expression | undefined {
  if (doc?.kind !== 'text' || !/^\w+$/.test(name)) return undefined;
  const source = to.source(doc.literal);
  const section = /^[ \t]*(?:(?:Args|Arguments|Params):|Parameters\b|:param )/im.exec(source);
  if (!section) return undefined;
  const deeper = String.raw`(?:\r?\n\1[ \t]+\S.*)*`;
  const head = String.raw`(?:${name} :.*\r?\n\1[ \t]+|(?::param (?:\S+ )?)?${name}(?: \(.*?\))?:\s*)`;
  const entry = new RegExp(String.raw`^([ \t]*)${head}(\S.*${deeper})`, 'm').exec(
    source.slice(section.index),
  );
  if (!entry?.[2]) return undefined;
  const end = doc.literal.start + section.index + entry.index + entry[0].length;
  return to.stretch({ start: end - entry[2].length, end }, doc.literal.form);
}
