import path from 'node:path';
import { folderOf } from '../../files/workspace';
import { plainName, SETTING, type Expression, type Input, type Form } from '../reading/expression';
import type { Hole, Lowering, LoweringRule, LoweringRules } from '../reading/lowering';
import type { FileTree } from '../reading/fileTree';
import { nearest, packagesOf, within } from '../reading/packages';
import { field, ofType, operands, type Syntax } from '../reading/syntax';
import { interpolated, rawForm, escapedForm } from './forms';
import { isInjectedInPython } from './injected';
import { readWith, type Language } from './language';
import { pythonLinks } from './links';
import { docs, entryFor } from './pythonDocs';
import { binary, constant, first, list, spread } from './rules';

const ESCAPES = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|[0-7]{1,3}|\r\n|[\n\\'"bfnrtv])|\r\n?/g;

function form(opening: string): Form {
  const quotes = opening.replace(/^\w+/, '');
  const quote = quotes.charAt(0);
  const multiline = quotes.length === 3;
  const special = new RegExp(multiline ? `${quote}(?=${quote}|$)` : quote, 'g');
  const base: Form = /r/i.test(opening)
    ? rawForm((text) => text.includes(quotes) || text.endsWith('\\') || (!multiline && text.includes('\n')))
    : escapedForm(ESCAPES, { special, multiline });
  return /f/i.test(opening) ? interpolated(base) : base;
}

function splats(parent: Syntax | undefined, to: Lowering): Expression[] {
  return ofType(parent, 'dictionary_splat').map((splat) => to.lower(operands(splat)[0]));
}

function call(node: Syntax, to: Lowering): Expression {
  const all = field(node, 'arguments');
  const args = operands(all).flatMap((arg) =>
    /^(keyword_argument|dictionary_splat)$/.test(arg.type) ? [] : to.lower(arg),
  );
  const keywords = to.pairs(all, 'keyword_argument', 'name');
  return to.call(node, to.lower(field(node, 'function')), args, keywords, splats(all, to));
}

function input(node: Syntax, doc: Expression | undefined, to: Lowering): Input[] {
  const own = node.type === 'identifier' ? node : (field(node, 'name') ?? ofType(node, 'identifier')[0]);
  const name = to.source(own);
  if (!own || node.type.includes('splat') || name === 'self' || name === 'cls') return [];
  const [type, value] = [field(node, 'type'), field(node, 'value') ?? field(node, 'right')];
  const marks = [...to.inside(type), ...(value ? [to.lower(value)] : [])];
  const isRequiredField = /^Field\(\s*(\.\.\.|(?![^]*\bdefault(_factory)?\s*=)\w+\s*=)/.test(
    to.source(value),
  );
  const annotation = marks.find((mark) => mark.kind === 'text' && to.source(type).startsWith('Annotated'));
  const optional = value !== undefined && !isRequiredField;
  return [{ name, type: to.source(type), marks, optional, doc: entryFor(name, doc, to) ?? annotation }];
}

function definition(node: Syntax, to: Lowering, marks: Expression[] = []): Expression | undefined {
  const [own, body] = [field(node, 'name'), field(node, 'body')];
  if (!own || !body) return undefined;
  if (node.type === 'class_definition') {
    const record = to.class(node, own, 'self', () => to.inside(body), to.source(field(node, 'superclasses')));
    const members = operands(body)
      .flatMap((statement) => ofType(statement, 'assignment'))
      .filter((member) => field(member, 'type'));
    record.bases = operands(field(node, 'superclasses')).map((base) =>
      to.lower(base.type === 'subscript' ? field(base, 'value') : base),
    );
    record.members = members.flatMap((member) => input(member, undefined, to));
    const defined = to.define(own, record);
    return marks.length > 0 ? to.unknown(node, [...marks, defined]) : defined;
  }
  const [opening, ...statements] = operands(body);
  const string =
    opening?.type === 'expression_statement'
      ? ofType(opening, 'string', 'concatenated_string')[0]
      : undefined;
  const lowered = string && to.lower(string);
  const isFormatted = [string, ...ofType(string, 'string')].some((part) => /^r?f/i.test(to.source(part)));
  const [doc, falseDoc] = isFormatted ? [undefined, lowered] : [lowered, undefined];
  const rest = { ...body, children: string ? statements : operands(body) };
  const callable = to.function(body, field(node, 'parameters'), () => to.inside(rest));
  Object.assign(callable, { start: node.start });
  const inputs = operands(field(node, 'parameters')).flatMap((parameter) => input(parameter, doc, to));
  callable.signature = { name: to.name(own), marks, inputs, doc, falseDoc };
  return to.define(own, callable);
}

const imports: LoweringRule = (node, to) => {
  const source = field(node, 'module_name');
  if (ofType(node, 'wildcard_import').length > 0) to.module.wildcards.push(to.source(source));
  for (const item of node.children.filter((child) => child.field === 'name')) {
    const original = to.source(field(item, 'name') ?? item);
    const local = to.source(field(item, 'alias') ?? item);
    if (source) to.import(local, to.source(source), original);
    else to.import(local, original);
  }
  return to.unknown(node);
};

/** `Literal['a', 'b']` as a call, so that its choices are kept. */
const subscript: LoweringRule = (node, to) => {
  const [base, ...rest] = operands(node);
  const args = rest.flatMap((index) =>
    index.type === 'type_parameter' ? to.inside(index) : [to.lower(index)],
  );
  if (to.source(base).endsWith('Literal')) return to.call(node, to.lower(base), args);
  const [key] = args;
  if (!key || args.length > 1) return undefined;
  if (key.kind === 'text') return to.member(node, base, key.literal);
  return key.kind === 'name' || key.kind === 'member' ? to.lookUp(node, base, key) : undefined;
};

const rules: LoweringRules = {
  string(node, to) {
    const opening = to.source(node.children[0]);
    const holes = ofType(node, 'interpolation').map((hole): Hole => [
      hole,
      hole.children.length === 1 ? to.lower(hole.children[0]) : to.unknown(hole),
    ]);
    return to.quoted(node, form(opening), opening.length, opening.replace(/^\w+/, '').length, holes);
  },
  concatenated_string: (node, to) => to.make(node, { kind: 'sum', parts: to.all(node), chained: true }),
  integer: constant,
  none: constant,
  await: first,
  list_splat: spread,
  decorator: first,
  binary_operator: binary,
  boolean_operator: binary,
  conditional_expression: (node, to) =>
    to.make(node, { kind: 'choice', options: to.all(node).filter((_, index) => index !== 1) }),
  list,
  tuple: list,
  dictionary: (node, to) => to.record(node, to.pairs(node, 'pair', 'key'), '', splats(node, to)),
  attribute: (node, to) => to.member(node, field(node, 'object'), field(node, 'attribute')),
  subscript,
  generic_type: subscript,
  call,
  function_definition: definition,
  class_definition: definition,
  decorated_definition(node, to) {
    const inner = field(node, 'definition');
    const marks = ofType(node, 'decorator').map((mark) => to.lower(mark));
    return inner && definition(inner, to, marks);
  },
  assignment(node, to) {
    const [left, right] = [field(node, 'left'), field(node, 'right')];
    const owner = to.source(left).endsWith('.__doc__') && to.definitionOf(field(left, 'object'))?.value;
    // Whether the new doc is served depends on when the function is registered.
    if (owner && owner.kind === 'function' && owner.signature && left) {
      const options = [owner.signature.doc ?? to.unknown(left), to.lower(right)];
      owner.signature.doc = to.make(node, { kind: 'choice', options });
    }
    const key = to.source(field(left, 'object')) === 'self' && field(left, 'attribute');
    if (key && right) return to.record(node, [to.field(key, to.lower(right))], SETTING);
    return left?.type === 'identifier' && right ? to.define(left, to.lower(right)) : undefined;
  },
  for_statement(node, to) {
    const body = field(node, 'body');
    // Python keeps the variable after the loop, but two loops that share a name mean two things by it.
    const outer = to.scope;
    return to.scoped(node, () =>
      to.loop(node, field(node, 'left'), field(node, 'right'), () => to.scoped(outer, () => to.inside(body))),
    );
  },
  list_comprehension(node, to) {
    const [clause] = ofType(node, 'for_in_clause');
    return to.scoped(node, () =>
      to.loop(node, field(clause, 'left'), field(clause, 'right'), () => [to.lower(field(node, 'body'))]),
    );
  },
  import_statement: imports,
  import_from_statement: imports,
};

/** Where the modules are of a file's own project, and of the projects beside it that it depends on. */
function sourceRoots(file: string, tree: FileTree): string[] {
  const manifest = nearest('pyproject.toml', folderOf(file), tree);
  return manifest === undefined
    ? []
    : tree.remembered(`roots ${manifest}`, () => {
        const words = new Set(
          tree
            .text(manifest)
            ?.match(/(?<=["']|^)[\w.-]+/gm)
            ?.map(plainName),
        );
        return [...packagesOf('pyproject.toml', tree)].flatMap(([name, folder]) =>
          words.has(plainName(name)) ? [within(folder, 'src'), folder] : [],
        );
      });
}

export const python: Language = {
  ...readWith('python', rules),
  extensions: ['py'],
  mayRegister: (text, file) =>
    /\btool\(|@[\w.]*tool|[a-z]_tool\(|Tool\w*[(.)]|inputSchema|input_schema|MCP(Proxy|OpenAPI)?\(|(\.(mount|import_server|from_openapi|from_fastapi|as_proxy)|create_proxy|(OpenAPI|Proxy)Provider)\(/.test(
      text,
    ) ||
    (/^[ \t]*@|register/m.test(text) && /(?<!func|iter|setup)tool/i.test(file + text)),
  makesToolsOfFunctions: true,
  docs,
  isInjected: isInjectedInPython,
  links: pythonLinks,
  resolve({ from, file }, tree) {
    const dots = /^\.*/.exec(from)?.[0].length ?? 0;
    const folders = path.posix.dirname(file).split('/');
    const roots = dots > 0 ? [folders.length - dots + 1] : [...folders.keys(), folders.length].reverse();
    const tops = [
      ...roots.map((depth) => folders.slice(0, depth).join('/')),
      ...(dots > 0 ? [] : sourceRoots(file, tree)),
    ];
    const guesses = tops.flatMap((top) => {
      const stem = path.posix.join(top, ...from.slice(dots).split('.'));
      return [`${stem}.py`, `${stem}/__init__.py`];
    });
    const found = guesses.find((guess) => tree.remembered(`is ${guess}`, () => tree.isFile(guess)));
    return found === undefined ? [] : [found];
  },
};
