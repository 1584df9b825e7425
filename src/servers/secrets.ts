import { joinCommandLine } from './commandLine';

const HIDDEN = '***';
const SECRET_NAME = /(?<!no-)(key|token|secret|passw(or)?d|credentials?|auth(orization)?|cookie)$/i;
/** These decide what code runs, so the user should see them before agreeing. */
const ALWAYS_SHOWN = /^(PATH|PYTHONPATH|NODE_OPTIONS|NODE_PATH|LD_PRELOAD)$/;
const ONLY_PLACEHOLDER = /^(\w+ )?(\$\{[^}]+\}|\$[A-Za-z_]\w*)$/;
/** Hiding `1` or `true` wherever it occurs would garble a message and protect nothing. */
const SHORTEST_SECRET = 6;

function hidden(value: string): string {
  return ONLY_PLACEHOLDER.test(value) ? value : HIDDEN;
}

/** The values in a command line or URL that look like credentials. */
function secretsInWords(words: readonly string[]): string[] {
  const found = words.flatMap((word, index) => {
    const previous = words[index - 1] ?? '';
    if (/^--?[\w-]+$/.test(previous) && SECRET_NAME.test(previous) && !word.startsWith('-')) return [word];
    const named = [...word.matchAll(/(?:^|[?&])([\w-]+)(?:=|: ?(?!\/\/))([^&]+)/g)]
      .filter(([, name]) => SECRET_NAME.test(name ?? ''))
      .map(([, , value]) => value ?? '');
    return [...named, /:\/\/(?:[^/@:]*:)?([^/@]+)@/.exec(word)?.[1] ?? ''];
  });
  return found.filter((value) => value !== '' && !ONLY_PLACEHOLDER.test(value));
}

/** A command or URL with its variables or headers, fit for a report: names and placeholders stay, values go. */
export function displayOf(
  words: readonly string[],
  values: Record<string, string>,
  kind: 'stdio' | 'http',
): string {
  const secrets = secretsInWords(words);
  const line = joinCommandLine(
    words.map((word) => {
      if (secrets.includes(word)) return HIDDEN;
      return secrets.reduce(
        (text, secret) =>
          ['=', ':', ': ', '//'].reduce((rest, lead) => rest.replaceAll(lead + secret, lead + HIDDEN), text),
        word,
      );
    }),
  );
  const pairs = Object.entries(values);
  if (kind === 'stdio')
    return [
      ...pairs.map(
        ([name, value]) => `${name}=${ALWAYS_SHOWN.test(name) ? joinCommandLine([value]) : hidden(value)}`,
      ),
      line,
    ].join(' ');
  return [line, ...pairs.map(([name, value]) => `(${name}: ${hidden(value)})`)].join(' ');
}

export function secretsIn(words: readonly string[], values: Record<string, string>): string[] {
  const named = Object.entries(values).filter(([name]) => SECRET_NAME.test(name));
  return [
    ...secretsInWords([...words, ...Object.values(values)]),
    ...named.map(([, value]) => value.replace(/^(Bearer|Basic) /i, '')),
  ];
}

/** A server may echo what it was given, and what it says ends up in reports. */
export function redact(text: string, secrets: readonly string[]): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .toSorted((a, b) => b.length - a.length)
    .reduce((result, secret) => result.replaceAll(secret, HIDDEN), text);
}
