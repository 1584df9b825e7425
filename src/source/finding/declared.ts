import { isJsonObject, type JsonObject, type Tool } from '../../core/menu';
import { isData } from '../languages';
import type { Declaration } from '../reading/declaration';
import { fieldOf } from '../reading/expression';
import { constantText } from '../reading/fold';
import type { Library, Reading } from '../reading/library';
import { textOf } from '../reading/pieces';
import { toJson } from '../reading/schema';
import { readAll } from './bind';
import type { Binding } from './binding';
import { render, staticFit, type Wording } from './fit';
import { isRun, type Survey } from './survey';

function staticText(wording: Wording): string {
  return textOf(render(wording, staticFit(wording)) ?? []);
}

function inputSchema({ parameters = [], described }: Declaration): JsonObject {
  const properties = parameters.map(({ name, schema }) => {
    const own = described.get(name);
    return [name, own ? { ...schema, description: staticText(own) } : schema] as const;
  });
  const required = [...new Set(parameters.filter((parameter) => parameter.required).map(({ name }) => name))];
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  };
}

/** The tool that a declaration would serve. */
export function toolOf(name: string, { declaration, reading: { resolver } }: Binding): Tool {
  const { settings } = declaration;
  const title = constantText(settings && fieldOf(settings, 'title'), resolver);
  const annotations = toJson(settings && fieldOf(settings, 'annotations'), resolver);
  return {
    name,
    description: staticText(declaration),
    inputSchema: inputSchema(declaration),
    ...(title !== undefined && { title }),
    ...(isJsonObject(annotations) && { annotations }),
  };
}

function registrations(readings: readonly Reading[]): Map<string, Binding> {
  const found = new Map<string, Binding>();
  const isFuller = (declaration: Declaration, name: string): boolean =>
    declaration.description !== undefined && !found.get(name)?.declaration.description;
  for (const reading of readings) {
    for (const declaration of reading.declarations) {
      const { role, name } = declaration;
      if (role === 'tool' && name !== undefined && (!found.has(name) || isFuller(declaration, name))) {
        found.set(name, { reading, declaration, fit: staticFit(declaration) });
      }
    }
  }
  return found;
}

/** Every tool that a server's source registers, by name; failing any, those of its build. */
export async function declaredIn(survey: Survey, library: Library): Promise<Map<string, Binding>> {
  const registries = survey.scope.entryFiles.filter(isData);
  const listed = registrations(await readAll(library, registries));
  if (listed.size > 0) return listed;
  const rank = (reading: Reading): number =>
    isData(reading.module.file) ? 2 : isRun(reading, survey.reached()) ? 0 : 1;
  const readings = (await readAll(library, survey.registeringSources()))
    .filter(({ module }) => !survey.isOtherServer(module.file, module.text))
    .sort((a, b) => rank(a) - rank(b));
  const found = registrations(readings);
  return found.size > 0 ? found : registrations(await readAll(library, survey.copies()));
}
