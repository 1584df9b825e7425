import { isMassNoun, pluralOf, type Word } from './tagging';
import { EMPTY_ADJECTIVES, EMPTY_NOUNS, NAMED_THINGS } from './wordLists';

/** A noun phrase made general: "my last three late fees" gives "late fees". */
export interface NounPhrase {
  text: string;
  /** The dictionary forms of its content words. */
  roots: string[];
  /** Its place in the clause, with its determiners; `end` is exclusive. */
  start: number;
  end: number;
  isMass: boolean;
  /** Stands for a file's name. It can be the subject or object of a verb, but says nothing alone. */
  isStandIn: boolean;
}

const MAX_WORDS = 3;

export function nounPhrases(words: readonly Word[]): NounPhrase[] {
  const phrases: NounPhrase[] = [];
  let start = 0;
  words.forEach((word, index) => {
    if (!['noun', 'adjective', 'value'].includes(word.class)) start = index + 1;
    if (word.class !== 'noun' && !word.tags.has('FileName')) return;
    if (goesOn(words, word, index)) return;
    const phrase = nounPhrase(words, start, index + 1);
    const owned = phrases.at(-1);
    if (phrase && owned && words[owned.end]?.text === 'of' && phrase.start === owned.end + 1) {
      phrases.splice(-1, 1, withOwner(owned, phrase));
    } else if (phrase) phrases.push(phrase);
    start = index + 1;
  });
  return phrases;
}

export function isModifier(word: Word): boolean {
  if (word.class === 'noun') return !word.tags.has('Uncountable') || !EMPTY_NOUNS.has(word.root);
  return word.class === 'adjective' && !EMPTY_ADJECTIVES.has(word.text) && !word.tags.has('Comparative');
}

/** Whether a noun only modifies a later one. A plural seldom does, but "the sales report" ends its clause. */
function goesOn(words: readonly Word[], noun: Word, index: number): boolean {
  const next = words[index + 1];
  if (next?.class !== 'noun') return next?.class === 'value' && next.tags.has('Possessive');
  if (!noun.tags.has('Plural') || NAMED_THINGS.has(next.root)) return true;
  return words[index - 1]?.text === 'the' && next === words.at(-1);
}

function nounPhrase(words: readonly Word[], first: number, end: number): NounPhrase | undefined {
  const run = words.slice(first, end);
  const head = run.at(-1);
  const start = words.slice(0, first).findLastIndex((word) => word.class !== 'determiner') + 1;
  if (head?.tags.has('FileName')) {
    return { text: 'files', roots: ['file'], start, end, isMass: false, isStandIn: true };
  }
  if (!head || (EMPTY_NOUNS.has(head.root) && run.at(-2)?.class !== 'noun')) return undefined;

  const named = NAMED_THINGS.has(head.root) && words[first - 1]?.text === 'the';
  const cut = run.findLastIndex((word) => word !== head && (named || !isModifier(word)));
  const kept = run.slice(cut + 1).slice(-MAX_WORDS);
  const counted = start < first || run[0]?.class === 'value' || words[end]?.class === 'value';
  // A bare singular is an idiom ("out of service") or a name typed in lower case.
  if (!counted && !head.tags.has('Plural') && !isMassNoun(head)) return undefined;
  if (kept.length === 1 && EMPTY_NOUNS.has(head.root)) return undefined;
  return {
    text: [...kept.slice(0, -1).map((word) => word.text), pluralOf(head)].join(' '),
    roots: kept.map((word) => word.root),
    start,
    end,
    isMass: isMassNoun(head),
    isStandIn: false,
  };
}

/** "Copies of repos", where that stays short. */
function withOwner(owned: NounPhrase, owner: NounPhrase): NounPhrase {
  const roots = [...owned.roots, ...owner.roots];
  if (roots.length > MAX_WORDS || owned.text.includes(' of ')) return { ...owned, end: owner.end };
  return { ...owned, text: `${owned.text} of ${owner.text}`, roots, end: owner.end };
}
