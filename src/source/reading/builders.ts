import { fieldOf, sourceOf, type Expression, type Field, type Of } from './expression';
import type { Resolver } from './resolver';

/** What a chain of calls sets, and the expression that it starts from. */
function chainOf(last: Expression): { fields: Field[]; root: Expression } {
  const fields: Field[] = [];
  let root = last;
  for (; root.kind === 'call' && root.receiver; root = root.receiver) {
    const [value] = root.args;
    if (value) fields.push({ key: root.name.replace(/^(set|with)(?=[A-Z])/, ''), value });
  }
  return { fields, root };
}

/** `Tool.builder().name(…).description(…)` as the record that it builds, with the kind of thing that is. */
export function builtBy(
  call: Of<'call'>,
  resolver: Resolver,
): { record: Of<'record'>; kind: string } | undefined {
  const own = chainOf(call);
  if (!own.fields.some(({ key }) => /^description$/i.test(key))) return undefined;
  // A builder that is kept in a variable was begun in an earlier statement.
  const kept = resolver.value(own.root);
  const earlier = kept !== own.root && /^(call|choice)$/.test(kept.kind) ? chainOf(kept) : undefined;
  const isUnset = ({ key }: Field): boolean => !own.fields.some((field) => field.key === key);
  const fields = [...own.fields, ...(earlier?.fields.filter(isUnset) ?? [])];
  const record: Of<'record'> = { ...call, kind: 'record', type: '', fields, spreads: [] };
  if (!fieldOf(record, 'name')) return undefined;
  const builder = sourceOf((earlier ?? own).root).replace(/Builder|\W/g, '');
  return { record, kind: builder.includes('Tool') ? 'tool' : builder };
}
