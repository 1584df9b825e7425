import { escape, leastIndent, unescape } from '../reading/literal';
import type { Expression, Form } from '../reading/expression';
import type { Lowering, LoweringRule, LoweringRules } from '../reading/lowering';
import { field, ofType, operands, type Syntax } from '../reading/syntax';
import { withMargin } from './forms';
import { isInjectedInJava } from './injected';
import { readWith, type Language } from './language';
import { binary, constant, declarator, inPackage } from './rules';

const QUOTED: Form = {
  tokens: /\\(?:u[\da-fA-F]{4}|[0-3]?[0-7]{1,2}|.)/g,
  decode: (token) => (token === '\\s' ? ' ' : unescape(token)),
  encode: (text) => escape(text),
};

/** The least indentation, the closing line's included, is taken off; so is white space at the end of a line. */
function textBlock(node: Syntax, to: Lowering): Expression {
  const source = to.source(node);
  const margin = leastIndent(source) ?? '';
  const lineBreak = String.raw`\r?\n[ \t]{0,${margin.length}}`;
  const form: Form = {
    tokens: new RegExp(String.raw`\\${lineBreak}|${QUOTED.tokens.source}|[ \t]*${lineBreak}|[ \t]+$`, 'g'),
    decode: (token) => (token.startsWith('\\') ? QUOTED.decode(token) : token.includes('\n') ? '\n' : ''),
    encode: (text) =>
      withMargin(
        escape(text, { special: /"(?="|$)/g, multiline: true }).replace(/ (?=\n|$)/g, '\\s'),
        margin,
      ),
  };
  return to.quoted(node, form, new RegExp(`^"""[ \\t]*${lineBreak}`).exec(source)?.[0].length ?? 3, 3);
}

function marksOf(node: Syntax, to: Lowering): Expression[] {
  return ofType(ofType(node, 'modifiers')[0], 'annotation', 'marker_annotation').map((mark) =>
    to.lower(mark),
  );
}

const annotation: LoweringRule = (node, to) => {
  const all = field(node, 'arguments');
  const fields = to.pairs(all, 'element_value_pair', 'key');
  return to.call(node, to.lower(field(node, 'name')), fields.length > 0 ? [] : to.all(all), fields);
};

const method: LoweringRule = (node, to) => {
  const [own, parameters] = [field(node, 'name'), field(node, 'parameters')];
  if (!own) return undefined;
  const callable = to.function(node, parameters, () => to.inside(field(node, 'body')));
  const inputs = ofType(parameters, 'formal_parameter').map((parameter) => ({
    name: to.source(field(parameter, 'name')),
    type: to.source(field(parameter, 'type')) + to.source(field(parameter, 'dimensions')),
    marks: marksOf(parameter, to),
    optional: false,
  }));
  callable.signature = { name: to.name(own), marks: marksOf(node, to), inputs };
  return node.type === 'method_declaration' ? to.define(own, callable) : callable;
};

const type: LoweringRule = (node, to) => {
  const own = field(node, 'name') ?? node;
  const members = to.class(node, own, 'this', () => to.inside(field(node, 'body')));
  // A static import names a member of the file's class.
  to.declare('default', members);
  return to.define(own, members);
};

const rules: LoweringRules = {
  string_literal: (node, to) =>
    to.source(node).startsWith('"""') ? textBlock(node, to) : to.quoted(node, QUOTED),
  decimal_integer_literal: constant,
  binary_expression: binary,
  field_access: (node, to) => to.member(node, field(node, 'object'), field(node, 'field')),
  scoped_identifier: (node, to) => to.member(node, field(node, 'scope'), field(node, 'name')),
  scoped_type_identifier: (node, to) => to.member(node, node.children[0], node.children.at(-1)),
  method_invocation(node, to) {
    const [object, own] = [field(node, 'object'), field(node, 'name')];
    const callee = object ? to.member(node, object, own) : to.lower(own);
    return to.call(node, callee, to.all(field(node, 'arguments')));
  },
  object_creation_expression: (node, to) =>
    ofType(node, 'class_body').length > 0
      ? undefined
      : to.call(node, to.lower(field(node, 'type')), to.all(field(node, 'arguments'))),
  annotation,
  marker_annotation: annotation,
  variable_declarator: declarator,
  method_declaration: method,
  constructor_declaration: method,
  class_declaration: type,
  interface_declaration: type,
  import_declaration(node, to) {
    const [, from, own] = /^import\s+static\s.*\.(\w+)\.(\w+|\*)\s*;/.exec(to.source(node)) ?? [];
    if (from && own === '*') to.module.wildcards.push(from);
    else if (from && own) to.import(own, from, own);
    return to.unknown(operands(node)[0] ?? node);
  },
  program: inPackage,
};

export const java: Language = {
  ...readWith('java', rules),
  extensions: ['java'],
  mayRegister: (text) => /@(Mcp)?Tool\b|Tool(Builder|\.builder|\()/.test(text),
  isScanned: (text) => /^[ \t]*@(Component|Service|(Rest)?Controller|Configuration)\b/m.test(text),
  isInjected: isInjectedInJava,
  resolve: ({ from, file, name }, tree) => tree.endingIn(`${from || name}.java`, file),
};
