import type { Language } from './language';
import { tsx, typescript } from './typescript';

const byExtension = new Map(
  [typescript, tsx].flatMap((language) =>
    language.extensions.map((extension) => [extension, language] as const),
  ),
);

export function languageOf(file: string): Language | undefined {
  return byExtension.get(file.slice(file.lastIndexOf('.') + 1));
}
