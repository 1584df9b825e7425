import { listOf } from '../../../core/words';
import { termsOf } from '../../../routers/builtin/words';
import { append } from './sentences';
import { EMPTY_ADJECTIVES, EMPTY_NOUNS, LIGHT_VERBS, PREPOSITIONS } from './wordLists';

const MOST_CUES = 4;
const LONGEST_CUE_WORDS = 2;
const FEWEST_REQUEST_WORDS = 4;
const FILLERS =
  /^(?:yet|far|instead|right|still|ever|again|really|today|tomorrow|yesterday|one|two|three|four|five|ten)$/;
/** Quotations, and words with a capital, a digit or a path's marks in them, are one user's values. */
const VALUES = /"[^"]*"|`[^`]*`|(?<!\w)'[^']*'|\S*(?:[A-Z\d_/@]|\w\.\w)\S*/g;

function isEmpty(word: string): boolean {
  const lists = [EMPTY_ADJECTIVES, EMPTY_NOUNS, LIGHT_VERBS, PREPOSITIONS];
  const forms = [word, word.replace(/s$/, '')];
  return (
    word.length < 3 ||
    termsOf(word).length === 0 ||
    FILLERS.test(word) ||
    lists.some((list) => forms.some((form) => list.has(form)))
  );
}

/** The request's short runs of meaningful words, such as "money back". */
function cuesOf(request: string): string[] {
  const plain = request.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
  // A shorter request would be pasted whole, and the lists of empty words are English.
  if (plain.split(/\s+/).length < FEWEST_REQUEST_WORDS || /(?![a-z])\p{Ll}/u.test(plain)) return [];
  const runs = plain
    .replace(VALUES, ',')
    .replace(/[a-z'’-]+/g, (word) => (isEmpty(word) || /['’]/.test(word) ? ',' : word))
    .match(/[a-z-]+(?: [a-z-]+)*/g);
  return (runs ?? []).map((run) => run.split(' ').slice(-LONGEST_CUE_WORDS).join(' '));
}

/**
 * The last resort, for requests that yield no well-formed key term: their cue words in quotes, which need no
 * grammar. Each request gives its first cue before any gives a second.
 */
export function withCues(
  description: string,
  requests: readonly string[],
  isIdle: (word: string) => boolean,
  mostForEach = MOST_CUES,
): string | undefined {
  const telling = (request: string): string[] =>
    cuesOf(request).filter((cue) => !cue.split(' ').every(isIdle));
  const ranked = requests.flatMap((request) => [...telling(request).slice(0, mostForEach).entries()]);
  const cues = [...new Set(ranked.sort(([a], [b]) => a - b).map(([, cue]) => `"${cue}"`))].slice(
    0,
    MOST_CUES,
  );
  return cues.length === 0
    ? undefined
    : append(description, `Use when a request mentions ${listOf(cues, 'or')}.`);
}
