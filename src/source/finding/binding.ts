import { groupBy } from '../../core/util/lists';
import { oncePer } from '../../core/util/memo';
import type { Declaration } from '../reading/declaration';
import { sourceOf } from '../reading/expression';
import type { FileDeclarations } from '../reading/library';
import { carried, type Fit } from './fit';

/** What ties a served tool to its declaration, from one reading of the file to the next. */
export interface Binding {
  reading: FileDeclarations;
  declaration: Declaration;
  /** Undefined where the place is known, but not how the served text comes from it. */
  fit: Fit | undefined;
  /** The file of another declaration that fits as well. */
  twin?: string;
}

function labelOf({ role, name, path }: Declaration): string {
  return name === undefined ? path.join('\n') : `${role === 'other'}\n${name}`;
}

/** Whether two bindings go by one name or, with none, stand under the same keys. */
export function haveSameLabel(a: Binding, b: Binding): boolean {
  return a.declaration === b.declaration || labelOf(a.declaration) === labelOf(b.declaration);
}

const byLabel = oncePer(({ declarations }: FileDeclarations) => groupBy(declarations, labelOf));

function labelled(reading: FileDeclarations, label: string): Declaration[] {
  return byLabel(reading).get(label) ?? [];
}

const declarationIndex = oncePer(({ reading, declaration }: Binding) =>
  reading.declarations.indexOf(declaration),
);

/** Whether a later reading has kept the very declaration. */
export function isUnchangedIn(binding: Binding, reading: FileDeclarations): boolean {
  if (binding.reading === reading) return true;
  return binding.reading.resolver === reading.resolver && successor(binding, reading) === binding.declaration;
}

function successor(binding: Binding, reading: FileDeclarations): Declaration | undefined {
  const { reading: old, declaration } = binding;
  // A retyping keeps the resolver, and the order of the declarations.
  if (old.resolver === reading.resolver) return reading.declarations[declarationIndex(binding)];
  const label = labelOf(declaration);
  const [before, now] = [labelled(old, label), labelled(reading, label)];
  if (before.length === 1 && now.length === 1) return now[0];
  const source = ({ description }: Declaration): string => (description ? sourceOf(description) : '');
  const unchanged = now.filter((other) => source(other) === source(declaration));
  if (unchanged.length === 1 && before.filter((other) => source(other) === source(declaration)).length === 1)
    return unchanged[0];
  if (now.length === before.length) return now[before.indexOf(declaration)];
  if (now.length > 0 || old.declarations.length !== reading.declarations.length) return undefined;
  // Renamed: it keeps its place and its text, under a label that is new.
  const renamed = reading.declarations[declarationIndex(binding)];
  return renamed && source(renamed) === source(declaration) && labelled(old, labelOf(renamed)).length === 0
    ? renamed
    : undefined;
}

/** The same declaration in a later reading of its file. */
export function follow(binding: Binding, reading: FileDeclarations | undefined): Binding | undefined {
  if (reading === binding.reading) return binding;
  const declaration = reading && successor(binding, reading);
  if (!declaration) return undefined;
  const fit = binding.fit && carried(binding.fit, binding.declaration, declaration);
  return { ...binding, reading, declaration, fit };
}
