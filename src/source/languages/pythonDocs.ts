import { oncePer } from '../../core/util/memo';
import { cleaned, collapsed, cutting, dedented, trimmed, verbatim, type Finish } from '../reading/finishes';
import type { Expression, Module, Literal } from '../reading/expression';
import type { Lowering } from '../reading/lowering';
import { narrowed, textOf } from '../reading/pieces';
import { readDocstring } from './fastmcp';
import type { Docs } from './language';

const PARAMETER_SECTION =
  /^[ \t]*(?:(?:Args|Arguments|Params|Parameters):[ \t]*$|Parameters\n[ \t]*-{3,}|:param )/im;
const FROM_FIRST_SECTION =
  /^(?:[A-Za-z][\w -]*:[^\n]*\n[ \t]+\S|[A-Z][\w ]*\n-{3,}|:(?:param|returns?|raises) )[^]*/gm;

/** From Python 3.13 the compiler takes the indentation off a docstring. */
const compiled: Finish = (pieces) => cutting(/^[ \t]+/g)(dedented(pieces));

/** FastMCP serves the text before the first section that it knows. */
const summary: Finish = (pieces) => {
  const clean = cleaned(pieces);
  return narrowed(clean, readDocstring(textOf(clean)).description);
};

/** FastMCP 3.2 cut at any heading, but only where there was a parameter section. */
const olderSummary: Finish = (pieces) => {
  const clean = cleaned(pieces);
  return PARAMETER_SECTION.test(textOf(clean)) ? trimmed(cutting(FROM_FIRST_SECTION)(clean)) : clean;
};

const OLD_FASTMCP =
  /\bfastmcp"?\s*(?:version\s*)?(?:[=~]=?\s*"?[\^~]?[0-3]\.|[^\n"']*<\s*[1-4](?:\.0)*(?![.\d]))/;

function doubting(requirement: RegExp): Docs['isInDoubt'] {
  return (doc, requirements) =>
    requirement.test(requirements) && textOf(summary(doc)) !== textOf(cleaned(doc));
}

/** How the SDK that `server` imports serves a docstring, the likeliest way first. */
export const docs = oncePer(({ text }: Module): Docs => {
  if (/^\s*(from|import) fastmcp\b/m.test(text)) {
    const finishes = [summary, cleaned, olderSummary, verbatim, compiled, collapsed];
    return { finishes, describeParameters: true, isInDoubt: doubting(OLD_FASTMCP) };
  }
  return {
    finishes: [verbatim, compiled, trimmed, cleaned, summary, olderSummary, collapsed],
    describeParameters: false,
    isInDoubt: /^\s*(from|import) mcp\.server\b/m.test(text) ? undefined : doubting(/\bfastmcp\b/),
  };
});

const describesParameters = oncePer(
  ({ text }: Literal) => readDocstring(textOf(cleaned([{ text }]))).hasParameters,
);

/** A parameter's entry in a docstring of Google, Sphinx or NumPy style. */
export function entryFor(name: string, doc: Expression | undefined, to: Lowering): Expression | undefined {
  if (doc?.kind !== 'text' || !/^\w+$/.test(name)) return undefined;
  const source = to.source(doc.literal);
  // Words that are typed in a section, or in what may become a heading, change the entries too.
  const heading = source.search(/^.*(?::|\r?\n\s*---)/m);
  if (heading >= 0) doc.literal.proseEnd = doc.literal.start + heading;
  if (!describesParameters(doc.literal)) return undefined;
  const section =
    /^[ \t]*(?:(?:Keyword |Other )?(?:Args:|Arguments:|Params:|Parameters\b)|(:)(?:param|arg|key)\w* )/im.exec(
      source,
    );
  if (!section) return undefined;
  // An entry goes on through deeper lines; in Sphinx style, up to the next field.
  const further = section[1] ? String.raw`[ \t]*[^\s:]` : String.raw`\1[ \t]+\S`;
  const deeper = String.raw`(?:(?:\r?\n[ \t]*(?=\r?\n))*\r?\n${further}.*)*`;
  const head = String.raw`(?:${name}(?: :.*)?\r?\n\1[ \t]+|(?::\w+ (?:\S+ )?)?${name}(?: \(.*?\))?:\s*)`;
  const entry = new RegExp(String.raw`^([ \t]*)${head}(\S.*${deeper})`, 'm').exec(
    source.slice(section.index),
  );
  if (!entry?.[2]) return undefined;
  const end = doc.literal.start + section.index + entry.index + entry[0].length;
  return to.stretch({ start: end - entry[2].length, end }, doc.literal.form);
}
