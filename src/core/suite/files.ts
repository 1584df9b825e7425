const GENERATED = /(?:^|\/)\.routelens\/generated\.intents\.yaml$/;

/** The suite that a writer fills, relative to its project. */
export const GENERATED_SUITE = '.routelens/generated.intents.yaml';

const MISPICK = /(?:^|\/)\.mispick\/queries\.yaml$/;

/** Where mispick keeps its queries, relative to its project. */
export const MISPICK_QUERIES = '.mispick/queries.yaml';

export function isMispickQueries(file: string): boolean {
  return MISPICK.test(file);
}

export function isGeneratedSuite(file: string): boolean {
  return GENERATED.test(file);
}

/** The folder that a suite's paths start from: its own or, for one that a program keeps, its project's. */
export function homeOf(file: string): string {
  return file.replace([GENERATED, MISPICK].find((kept) => kept.test(file)) ?? /\/?[^/]*$/, '');
}

/** The user's own suite comes first, then mispick's queries, then the generated suite. */
function standingOf(file: string): number {
  return isGeneratedSuite(file) ? 0 : isMispickQueries(file) ? 1 : 2;
}

/** Leaves out a suite where one of higher standing lies in, above or below its project. */
export function suitesInForce(files: readonly string[]): string[] {
  const holds = (outer: string, inner: string): boolean =>
    outer === '' || `${homeOf(inner)}/`.startsWith(`${outer}/`);
  const yieldsTo = (file: string, other: string): boolean =>
    standingOf(other) > standingOf(file) && (holds(homeOf(other), file) || holds(homeOf(file), other));
  return files.filter((file) => !files.some((other) => yieldsTo(file, other)));
}
