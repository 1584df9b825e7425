import * as YAML from 'yaml';
import { UserError } from '../errors';
import { applyEdits, type TextEdit } from '../text';
import { SuiteDocument, isJsonFile } from './document';
import { parseSuite, type ParsedSuite } from './parse';

function valueEnd(text: string, node: unknown): number | undefined {
  return YAML.isNode(node) && node.range ? text.slice(0, node.range[1]).trimEnd().length : undefined;
}

/** The text in front of a node on its line, with all but tabs turned into spaces. */
function indentOf(text: string, node: unknown): string {
  const start = YAML.isNode(node) ? (node.range?.[0] ?? 0) : 0;
  return text.slice(text.lastIndexOf('\n', start - 1) + 1, start).replace(/[^\t]/g, ' ');
}

function editFor(text: string, intent: YAML.YAMLMap, name: string, isJson: boolean): TextEdit | undefined {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const written = isJson || !/^[A-Za-z_][\w.-]*$/.test(name) ? JSON.stringify(name) : name;
  const insert = (at: number | undefined, added: string): TextEdit | undefined =>
    at === undefined ? undefined : { start: at, end: at, text: added };
  const lineEnd = (at: number | undefined): number | undefined =>
    at === undefined ? undefined : at + (/^[^\r\n]*/.exec(text.slice(at))?.[0].length ?? 0);

  const via = intent.get('via', true) as unknown;
  if (YAML.isSeq(via) && via.range) {
    const end = valueEnd(text, via.items.at(-1));
    if (end === undefined) return insert(via.range[0] + 1, written);
    return via.flow
      ? insert(end, `, ${written}`)
      : insert(lineEnd(end), `${eol}${indentOf(text, via)}- ${written}`);
  }
  if (YAML.isScalar(via) && via.range && via.value !== null) {
    const [start, end] = via.range;
    return { start, end, text: `[${text.slice(start, end)}, ${written}]` };
  }
  const last = intent.items.at(-1);
  const end = valueEnd(text, last?.value);
  const entry = `${isJson ? '"via"' : 'via'}: [${written}]`;
  const newLine = `${eol}${indentOf(text, last?.key)}${entry}`;
  if (!intent.flow) return insert(lineEnd(end), newLine);
  const isSpread = text.slice(intent.range?.[0], end).includes('\n');
  return insert(end, isSpread ? `,${newLine}` : `, ${entry}`);
}

/** Edits that make `name` an acceptable first step for these intents, keeping comments and layout. */
export function addVia(file: string, text: string, ids: readonly string[], name: string): TextEdit[] {
  const before = parseSuite(file, text);
  const { tree } = new SuiteDocument(file, text);
  const edits = ids.flatMap((id) => {
    const path = before.pathOf(id);
    const intent = path && tree.getIn(path, true);
    return (YAML.isMap(intent) && editFor(text, intent, name, isJsonFile(file))) || [];
  });

  const facts = ({ suite }: ParsedSuite, added: readonly string[]): string =>
    JSON.stringify(
      suite.intents.map((one) => ({
        ...one,
        via: [...(one.via ?? []), ...(added.includes(one.id) ? [name] : [])],
      })),
    );
  if (
    edits.length < ids.length ||
    facts(parseSuite(file, applyEdits(text, edits)), []) !== facts(before, ids)
  ) {
    throw new UserError(`The layout of ${file} leaves no safe place for "via: [${name}]". Add it by hand.`);
  }
  return edits;
}
