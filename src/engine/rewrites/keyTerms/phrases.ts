import { gerundOf, pluralOf, tagClauses, type Word } from './tagging';
import {
  EMPTY_ADJECTIVES,
  EMPTY_NOUNS,
  LIGHT_VERBS,
  NAMED_THINGS,
  OPEN_VERBS,
  QUALITIES,
  VALUE_MARKERS,
} from './wordLists';

/** What a request is about, in words that can stand in a description. */
export interface KeyTerm {
  /** A topic is a noun phrase, "late fees"; an action starts with a gerund, "renewing loans". */
  kind: 'topic' | 'action';
  text: string;
  /** The dictionary forms of its content words. */
  roots: string[];
}

interface NounPhrase extends KeyTerm {
  start: number;
  end: number;
}

/** Whether the menu uses a word. */
type Vocabulary = (word: Word) => boolean;

const MAX_NOUN_PHRASE_WORDS = 3;

/** The topics and actions of one request, in its order. Empty unless it is in English. */
export function keyTermsOf(request: string, inMenu: Vocabulary): KeyTerm[] {
  const clauses = tagClauses(request);
  if (!isEnglish(clauses.flat(), inMenu)) return [];
  return clauses.flatMap((clause) => {
    const words = withoutValues(clause);
    const phrases = nounPhrases(words, inMenu);
    return [
      ...actions(words, phrases),
      ...phrases.map((phrase) => withPredicate(phrase, words)),
      ...qualities(words),
    ];
  });
}

function isEnglish(words: readonly Word[], inMenu: Vocabulary): boolean {
  const plain = words.filter((word) => word.class !== 'value');
  return plain.filter((word) => word.known || inMenu(word)).length > plain.length / 2;
}

/** Cuts the clause at "called", "about" and the like, unless that would leave nothing of it. */
function withoutValues(words: Word[]): Word[] {
  const firstNoun = words.findIndex(
    (word) => word.class === 'noun' && !/^(information|info|question|detail)$/.test(word.root),
  );
  const marker = words.findIndex((word, index) => index > firstNoun && VALUE_MARKERS.has(word.text));
  return firstNoun < 0 || marker < 0 ? words : words.slice(0, marker);
}

function nounPhrases(words: readonly Word[], inMenu: Vocabulary): NounPhrase[] {
  const phrases: NounPhrase[] = [];
  let start = 0;
  words.forEach((word, index) => {
    if (!['noun', 'adjective', 'value'].includes(word.class)) start = index + 1;
    if (word.class !== 'noun') return;
    if (words[index + 1]?.class === 'noun' && !word.tags.has('Plural')) return;
    const phrase = nounPhrase(words, start, index + 1, inMenu);
    if (phrase) phrases.push(phrase);
    start = index + 1;
  });
  return phrases;
}

function nounPhrase(
  words: readonly Word[],
  start: number,
  end: number,
  inMenu: Vocabulary,
): NounPhrase | undefined {
  const run = words.slice(start, end);
  const head = run.at(-1);
  if (!head || EMPTY_NOUNS.has(head.root)) return undefined;
  const determiner = words[start - 1]?.class === 'determiner' ? words[start - 1]?.text : undefined;
  const counted = determiner !== undefined || run[0]?.class === 'value' || words[end]?.class === 'value';
  // With no article and no plural, a strange word is most likely a name typed in lower case.
  if (!counted && !head.tags.has('Plural') && !head.known && !inMenu(head)) return undefined;

  const named = NAMED_THINGS.has(head.root) && determiner === 'the';
  const cut = run.findLastIndex((word) => word !== head && (named || !isModifier(word)));
  const kept = run.slice(cut + 1).slice(-MAX_NOUN_PHRASE_WORDS);
  const text = [...kept.slice(0, -1).map((word) => word.text), counted ? pluralOf(head) : head.text].join(
    ' ',
  );
  return {
    kind: 'topic',
    text,
    roots: kept.map((word) => word.root),
    start: determiner === undefined ? start : start - 1,
    end,
  };
}

function isModifier(word: Word): boolean {
  if (word.class === 'noun') return !EMPTY_NOUNS.has(word.root);
  return word.class === 'adjective' && !EMPTY_ADJECTIVES.has(word.text) && !word.tags.has('Comparative');
}

/** "Which books are overdue" is about overdue books. */
function withPredicate(phrase: NounPhrase, words: readonly Word[]): KeyTerm {
  const [copula, state, next] = words.slice(phrase.end).filter((word) => !word.tags.has('Adverb'));
  if (phrase.roots.length > 1 || !copula?.tags.has('Copula') || !state || next?.class === 'noun')
    return phrase;
  if (state.class !== 'adjective' || !isModifier(state)) return phrase;
  return { kind: 'topic', text: `${state.text} ${phrase.text}`, roots: [state.root, ...phrase.roots] };
}

function actions(words: readonly Word[], phrases: readonly NounPhrase[]): KeyTerm[] {
  return words.flatMap((verb, index): KeyTerm[] => {
    if (verb.class !== 'verb' || LIGHT_VERBS.has(verb.root) || !isAskedFor(words, index)) return [];
    const particle = words[index + 1]?.class === 'particle' ? words[index + 1] : undefined;
    if (OPEN_VERBS.has(verb.root) && !particle) return [];
    let at = index + (particle ? 2 : 1);
    while (words[at]?.class === 'determiner' && words[at + 1]?.class === 'determiner') at++;
    const object = phrases.find((phrase) => phrase.start === at);
    const gerund = gerundOf(verb);
    if (!object || !gerund) return [];
    const text = [gerund, ...(particle ? [particle.text] : []), object.text].join(' ');
    return [{ kind: 'action', text, roots: [verb.root, ...object.roots] }];
  });
}

/** Whether a verb is what the user wants done: "renew ...", "can you renew ...", "I want to renew ...". */
function isAskedFor(words: readonly Word[], index: number): boolean {
  if (words[index]?.text !== words[index]?.root) return false;
  const before = words.slice(0, index).findLast((word) => !word.tags.has('Adverb'));
  return !before || /^(please|to|and|then|i|you|we|me|us)$/.test(before.text);
}

function qualities(words: readonly Word[]): KeyTerm[] {
  return words.flatMap((word, index): KeyTerm[] => {
    const quality = words[index - 1]?.text === 'how' ? QUALITIES.get(word.text) : undefined;
    return quality ? [{ kind: 'topic', text: quality, roots: [quality] }] : [];
  });
}
