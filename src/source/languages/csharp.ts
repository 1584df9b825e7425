import { folderOf } from '../../files/workspace';
import { isPrintable } from '../reading/literal';
import type { Expression, Form } from '../reading/expression';
import type { Hole, Lowering, LoweringRule, LoweringRules } from '../reading/lowering';
import { field, ofType, operands, type Syntax } from '../reading/syntax';
import { docLines, interpolated, withMargin, escapedForm } from './forms';
import { isInjectedInCSharp } from './injected';
import { readWith, type Language } from './language';
import { binary, declarator, first, ternary, inPackage } from './rules';

const QUOTED = escapedForm(/\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|x[\da-fA-F]{1,4}|.)/g);

const VERBATIM: Form = {
  tokens: /""/g,
  decode: () => '"',
  encode: (text) => (isPrintable(text.replaceAll('\r\n', '')) ? text.replaceAll('"', '""') : undefined),
};

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };

/** The indentation of the closing quotes is taken off every line. Line ends stay as the file has them. */
function raw(node: Syntax, to: Lowering, holes: Hole[] = []): Expression {
  const source = to.source(node);
  const [closing = '', margin, quotes = ''] = /(?:\r?\n([ \t]*))?("+)$/.exec(source) ?? [];
  const indent = `[ \\t]{0,${margin?.length ?? 0}}`;
  const opening =
    new RegExp(margin === undefined ? '^\\$*"+' : `^.*\\r?\\n${indent}`).exec(source)?.[0] ?? '';
  const canHold = (text: string): boolean =>
    isPrintable(text.replaceAll('\r\n', '')) &&
    !text.includes(quotes) &&
    (margin !== undefined || !text.includes('\n'));
  const form: Form = {
    tokens: new RegExp(`\\n${indent}`, 'g'),
    decode: () => '\n',
    encode: (text) => (canHold(text) ? withMargin(text, margin ?? '') : undefined),
  };
  return to.quoted(node, form, opening.length, closing.length, holes);
}

function marksOf(node: Syntax, to: Lowering): Expression[] {
  return ofType(node, 'attribute_list').flatMap((attributes) =>
    ofType(attributes, 'attribute').map((attribute) => to.lower(attribute)),
  );
}

/** A call, an attribute or `new`, with named arguments and initialisers as one record. */
const call: LoweringRule = (node, to) => {
  const callee = field(node, 'function') ?? field(node, 'name') ?? field(node, 'type');
  const all = operands(ofType(node, 'argument_list', 'attribute_argument_list')[0]);
  if (to.source(callee) === 'nameof')
    return to.make(node, { kind: 'constant', value: to.source(all[0]).replace(/.*\./, '') });
  const settings = [...all, ...operands(ofType(node, 'initializer_expression')[0])].map(
    (arg) => ofType(arg, 'assignment_expression')[0] ?? arg,
  );
  const fields = settings.flatMap((arg) =>
    to.pair(arg, arg.type === 'assignment_expression' ? 'left' : 'name'),
  );
  const args = all
    .filter((arg) => !field(arg, 'name') && operands(arg)[0]?.type !== 'assignment_expression')
    .map((arg) => to.lower(operands(arg).at(-1)));
  return to.call(node, to.lower(callee), args, fields);
};

/** The SDK turns the XML doc of a partial method into descriptions. */
function xmlDoc(node: Syntax, tag: string, to: Lowering): Expression | undefined {
  const before = to.source({ start: Math.max(0, node.start - 20_000), end: node.start });
  const lines = before.split('\n');
  const comment = lines.slice(lines.findLastIndex((line) => !/^\s*(\/\/\/|$)/.test(line)) + 1).join('\n');
  const match = new RegExp(`<${tag}>([^]*?)(?=</${tag.split(' ')[0] ?? ''}>)`).exec(comment);
  const end = node.start - comment.length + (match ? match.index + match[0].length : 0);
  return match?.[1] === undefined ? undefined : docLines({ start: end - match[1].length, end }, to, ENTITIES);
}

const method: LoweringRule = (node, to) => {
  const [own, parameters] = [field(node, 'name'), field(node, 'parameters')];
  if (!own) return undefined;
  const isPartial = ofType(node, 'modifier').some((modifier) => to.source(modifier) === 'partial');
  const doc = (tag: string): Expression | undefined => (isPartial ? xmlDoc(node, tag, to) : undefined);
  const callable = to.function(node, parameters, () => to.inside(field(node, 'body')));
  const inputs = ofType(parameters, 'parameter').map((parameter) => {
    const name = to.source(field(parameter, 'name'));
    return {
      name,
      type: to.source(field(parameter, 'type')),
      marks: marksOf(parameter, to),
      optional: parameter.children.at(-1)?.field !== 'name',
      doc: doc(`param name="${name}"`),
    };
  });
  const [summary, remarks] = [doc('summary'), doc('remarks')];
  callable.signature = { name: to.name(own), marks: marksOf(node, to), inputs, doc: summary };
  if (summary && remarks) {
    const parts = [summary, to.make(summary, { kind: 'constant', value: '\n' }), remarks];
    callable.signature.doc = to.make(summary, { kind: 'sum', parts, chained: false });
  }
  return to.define(own, callable);
};

const rules: LoweringRules = {
  string_literal: (node, to) => to.quoted(node, QUOTED),
  verbatim_string_literal: (node, to) => to.quoted(node, VERBATIM, 2, 1),
  raw_string_literal: raw,
  interpolated_string_expression(node, to) {
    const opening = /^[$@]+"/.exec(to.source(node))?.[0] ?? '';
    const holes = ofType(node, 'interpolation').map((hole): Hole => [
      hole,
      hole.children.length === 3 ? to.lower(hole.children[1]) : to.unknown(hole),
    ]);
    if (/^\$+"""/.test(to.source(node))) return raw(node, to, holes);
    return to.quoted(node, interpolated(opening.includes('@') ? VERBATIM : QUOTED), opening.length, 1, holes);
  },
  arrow_expression_clause: first,
  binary_expression: binary,
  conditional_expression: ternary,
  member_access_expression: (node, to) => to.member(node, field(node, 'expression'), field(node, 'name')),
  qualified_name: (node, to) => to.member(node, field(node, 'qualifier'), field(node, 'name')),
  attribute(node, to) {
    const mark = call(node, to);
    return mark?.kind === 'call' ? { ...mark, name: mark.name.replace(/Attribute$/, '') } : mark;
  },
  invocation_expression: call,
  object_creation_expression: call,
  implicit_object_creation_expression: call,
  variable_declarator: declarator,
  property_declaration: declarator,
  method_declaration: method,
  class_declaration(node, to) {
    const own = field(node, 'name') ?? node;
    return to.define(
      own,
      to.class(node, own, 'this', () => [...marksOf(node, to), ...to.inside(field(node, 'body'))]),
    );
  },
  compilation_unit: inPackage,
};

export const csharp: Language = {
  ...readWith('c-sharp', rules),
  extensions: ['cs'],
  mayRegister: (text) => /McpServerTool(Attribute)?\b|\bnew Tool\b/.test(text),
  toolName: (method) =>
    method
      .replace(/(?<=.)Async$/, '')
      .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_')
      .toLowerCase(),
  isInjected: isInjectedInCSharp,
  resolve: ({ file, name }, tree) =>
    [...tree.endingIn(`${name}.cs`, file), ...tree.inFolder(folderOf(file))].filter(
      (other) => other.endsWith('.cs') && /^[A-Z]/.test(name) && tree.mayDefine(other, name),
    ),
};
