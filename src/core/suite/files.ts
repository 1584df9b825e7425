const GENERATED = /(?:^|\/)\.routelens\/generated\.intents\.yaml$/;

/** The suite that a writer fills, relative to its project. */
export const GENERATED_SUITE = '.routelens/generated.intents.yaml';

export function isGeneratedSuite(file: string): boolean {
  return GENERATED.test(file);
}

/** The folder that a suite's paths start from: its own or, for a generated suite, its project's. */
export function homeOf(file: string): string {
  return isGeneratedSuite(file) ? file.replace(GENERATED, '') : file.replace(/\/?[^/]*$/, '');
}

/** Leaves out a generated suite where the user has one in, above or below its project. */
export function suitesInForce(files: readonly string[]): string[] {
  const holds = (outer: string, inner: string): boolean =>
    outer === '' || `${inner}/`.startsWith(`${outer}/`);
  const homes = files.filter((file) => !isGeneratedSuite(file)).map(homeOf);
  return files.filter(
    (file) =>
      !isGeneratedSuite(file) ||
      !homes.some((home) => holds(home, homeOf(file)) || holds(homeOf(file), home)),
  );
}
