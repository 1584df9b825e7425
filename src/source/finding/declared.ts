import path from 'node:path';
import { groupBy } from '../../core/util/lists';
import { isJsonObject, type JsonObject, type Tool } from '../../core/menu/menu';
import { listOf } from '../../core/text/words';
import { isData } from '../languages';
import type { Declaration } from '../reading/declaration';
import { fieldOf } from '../reading/expression';
import { takeAsData } from '../reading/fold';
import type { FileDeclarations } from '../reading/library';
import { textOf } from '../reading/pieces';
import { SCHEMA_KEYS } from '../reading/roles';
import { toJson } from '../reading/schema';
import type { Binding } from './binding';
import { render, PLAIN_FIT, whyUnknown, type DescriptionVariants } from './fit';
import { entriesIn, menuFiles, type Entry } from './menuFiles';
import { type ServerFiles } from './serverFiles';

const REQUIREMENTS = ['pyproject.toml', 'requirements.txt', 'uv.lock', 'poetry.lock'];

/** A tool's registration, with no served text to hold it against. */
interface Declared extends Binding {
  unknown: string | undefined;
}

function staticText(wording: DescriptionVariants): string {
  return textOf(render(wording, PLAIN_FIT) ?? []);
}

function inputSchema({ parameters = [], described }: Declaration): JsonObject {
  const properties = parameters.map(({ name, schema }) => {
    const own = described.get(name);
    if (!own) return [name, schema] as const;
    if (!whyUnknown(own)) return [name, { ...schema, description: staticText(own) }] as const;
    return [
      name,
      Object.fromEntries(Object.entries(schema).filter(([key]) => key !== 'description')),
    ] as const;
  });
  const required = [...new Set(parameters.filter((parameter) => parameter.required).map(({ name }) => name))];
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  };
}

/** Go and Python spell the protocol's keys in their own ways. */
function withProtocolKeys(annotations: JsonObject): JsonObject {
  const spelt = (key: string): string =>
    key.charAt(0).toLowerCase() + key.slice(1).replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(
    Object.entries(annotations).flatMap(([key, value]) => (value === null ? [] : [[spelt(key), value]])),
  );
}

/** The tool that a declaration would serve. */
export function toolOf(name: string, { declaration, reading: { resolver }, unknown }: Declared): Tool {
  const { settings } = declaration;
  const title = takeAsData(settings && fieldOf(settings, 'title'), resolver);
  const annotations = toJson(settings && fieldOf(settings, 'annotations'), resolver);
  return {
    name,
    description: unknown ? '' : staticText(declaration),
    inputSchema: inputSchema(declaration),
    ...(title !== undefined && { title }),
    ...(isJsonObject(annotations) && { annotations: withProtocolKeys(annotations) }),
    ...(unknown && { unknown }),
  };
}

/** Beside a namesake that has a schema, a record of only a name and a text is a row of help, and is not served. */
function withoutHelpRows(namesakes: Entry[]): Entry[] {
  const hasSchema = ({ declaration: { settings } }: Entry): boolean =>
    settings !== undefined && fieldOf(settings, ...SCHEMA_KEYS) !== undefined;
  const isRow = (entry: Entry): boolean => {
    const { maker, relay } = entry.declaration;
    const isPair = maker?.kind === 'record' && maker.fields.length === 2 && maker.spreads.length === 0;
    return isPair && !maker.bases && !relay && !hasSchema(entry);
  };
  return namesakes.some(hasSchema) ? namesakes.filter((entry) => !isRow(entry)) : namesakes;
}

/** Every tool that a server's source registers, by name. */
export async function declaredIn(survey: ServerFiles): Promise<Map<string, Declared>> {
  const rank = (reading: FileDeclarations): number =>
    isData(reading.module.file) ? 2 : survey.isRun(reading) ? 0 : 1;
  const all = entriesIn((await menuFiles(survey)).readings.sort((a, b) => rank(a) - rank(b)));
  let requirements: string | undefined;
  const whyUnknownDoc = ({ docs, variants: [doc = []] }: Declaration): string | undefined => {
    if (!docs?.isInDoubt) return undefined;
    requirements ??= REQUIREMENTS.map((file) =>
      survey.library.tree.text(path.posix.join(survey.scope.folder, file)),
    ).join();
    return docs.isInDoubt(doc, requirements) ? 'how much of it is served depends on the SDK' : undefined;
  };
  const found = new Map<string, Declared>();
  for (const [name, namesakes] of groupBy(all, (entry) => entry.name)) {
    const described = namesakes.filter(({ declaration }) => declaration.description);
    const [likeliest = []] = groupBy(described.length > 0 ? described : namesakes, ({ reading }) =>
      rank(reading),
    ).values();
    const [first, ...others] = withoutHelpRows(likeliest);
    if (!first) continue;
    const { reading, declaration } = first;
    const rivals = others.filter((other) => staticText(other.declaration) !== staticText(declaration));
    const files = new Set([first, ...rivals].map((other) => other.reading.module.file));
    const unknown =
      rivals.length > 0
        ? `the name is repeated, with different texts, in ${listOf([...files], 'and', 4)}`
        : (whyUnknown(declaration) ?? whyUnknownDoc(declaration));
    found.set(name, { reading, declaration, fit: unknown ? undefined : PLAIN_FIT, unknown });
  }
  return found;
}
