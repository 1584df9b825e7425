import { listOf } from '../../../core/words';
import { itemsOf } from './sentences';

/** A sentence that invites every request, rather than one that says what the tool does. */
const OVERCLAIM = new RegExp(
  [
    String.raw`\b(use|call|try|prefer|good|best|useful)\b.*\b(for|with|on|whenever) (anything|everything)\b`,
    String.raw`\b(use|call|try|prefer|good|best|useful|answers?|handles?)\b.*\b(any|all|every) (\w+ )?(questions?|requests?|tasks?|quer(y|ies))\b`,
    String.raw`^(handles|answers|covers|does) (anything|everything)\b`,
    String.raw`^always (use|call|try|prefer) (this|it)\b`,
    String.raw`\b(when|if) (in doubt|unsure)\b.*\b(use|call|try) (this|it)\b`,
  ].join('|'),
  'i',
);
const NEGATION = /\b(not|never|don't|avoid)\b/i;
/** A full stop inside a word, as in a file name, does not end a sentence. */
const SENTENCE = /\p{L}(?:[^.!?\n]|[.!?](?=\S)|\n(?=[ \t]*\p{Ll}))*[.!?]*/gu;
const SUBJECTS =
  /^(?<opening>.*\b)(?:anything|everything) (?:about|related to|to do with) (?<list>[\w, -]+)\.?$/i;

export function firstOverclaim(description: string): string | undefined {
  return overclaimsIn(description)[0]?.[0];
}

/** The description without its over-claiming sentences, or undefined if it has none or nothing else. */
export function withoutOverclaims(description: string): string | undefined {
  const greedy = overclaimsIn(description);
  const rest = greedy.reduceRight(
    (text, match) => join(text.slice(0, match.index), text.slice(match.index + match[0].length)),
    description,
  );
  return greedy.length > 0 && /\p{L}/u.test(rest) ? rest : undefined;
}

/** Cuts "anything about A, B or C" down to the subjects that the tool is seen to serve, if only some are. */
export function withNarrowedOverclaim(
  description: string,
  isServed: (subject: string) => boolean,
): string | undefined {
  const [sentence] = overclaimsIn(description);
  const { opening = '', list = '' } = SUBJECTS.exec(sentence?.[0] ?? '')?.groups ?? {};
  const subjects = itemsOf(list);
  const served = subjects.filter(isServed);
  if (!sentence || served.length === 0 || served.length === subjects.length) return undefined;
  return description.replace(
    sentence[0],
    () => `${opening}questions about ${listOf(served, 'or', Infinity)}.`,
  );
}

function overclaimsIn(description: string): RegExpExecArray[] {
  return [...description.matchAll(SENTENCE)].filter(([text]) => OVERCLAIM.test(text) && !NEGATION.test(text));
}

/** Closes the gap that a sentence left, taking its line and bullet too if it had them to itself. */
function join(before: string, after: string): string {
  const lineStart = before.lastIndexOf('\n') + 1;
  const opensLine = !/\p{L}/u.test(before.slice(lineStart));
  if (!opensLine) return before.trimEnd() + after;
  if (!/^[ \t]*(\r?\n|$)/.test(after)) return before + after.trimStart();
  const above = before.slice(0, lineStart).trimEnd();
  return above === '' ? after.trimStart() : above + after;
}
