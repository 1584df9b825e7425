import type { KeyTerm } from './keyTerm';
import { isModifier, type NounPhrase } from './nounPhrases';
import type { Word } from './tagging';
import { EMPTY_NOUNS, LIGHT_VERBS, QUALITIES } from './wordLists';

/** A noun phrase, with what the question says of it where that fits a few words. */
export function topic(words: readonly Word[], phrase: NounPhrase): KeyTerm | undefined {
  const [asks, auxiliary] = [words[phrase.start - 2], words[phrase.start - 1]];
  const after = words.slice(phrase.end).filter((word) => !word.tags.has('Adverb') && word.text !== 'last');
  const saying = (text: string, word?: Word): KeyTerm => ({
    kind: 'topic',
    text,
    roots: word ? [word.root, ...phrase.roots] : phrase.roots,
  });

  // "Why did the build fail?" gives "why builds fail"; "when was it changed?" keeps its copula.
  const [predicate, rest] = after;
  if (asks && /^(when|why|where|how)$/.test(asks.text) && predicate && isComplete(predicate, rest)) {
    if (auxiliary?.root === 'do' && predicate.class === 'verb' && !phrase.isMass) {
      return saying(`${asks.text} ${phrase.text} ${predicate.root}`, predicate);
    }
    if (auxiliary?.tags.has('Copula') && predicate.text !== predicate.root) {
      const past = /^(was|were)$/.test(auxiliary.text);
      const copula = phrase.isMass ? (past ? 'was' : 'is') : past ? 'were' : 'are';
      return saying(`${asks.text} ${phrase.text} ${copula} ${predicate.text}`, predicate);
    }
  }
  if (phrase.isStandIn) return undefined;

  // "Are any deployments unhealthy?" gives "unhealthy deployments".
  const isInverted = phrase.start === 1 && auxiliary?.tags.has('Copula') === true;
  // "Which books are overdue?" gives "overdue books"; "my pod keeps crashing" gives "crashing pods".
  const [link, state, next] = isInverted ? [auxiliary, ...after] : after;
  const isLinked = link?.tags.has('Copula') === true || link?.root === 'keep';
  const isSubject = auxiliary?.class !== 'preposition';
  if (
    isSubject &&
    isLinked &&
    state &&
    phrase.roots.length === 1 &&
    isComplete(state, next) &&
    state.text.length > 2
  ) {
    return saying(`${state.text} ${phrase.text}`, state);
  }
  // "Does this cat have allergies?" asks about allergies.
  if (link?.root === 'have' && auxiliary?.root === 'do') return undefined;
  return isAside(words, phrase) ? undefined : saying(phrase.text);
}

/** A lone noun that only says where or for whom: "security holes in my setup", but not "what is in my inbox". */
function isAside(words: readonly Word[], { roots, start }: NounPhrase): boolean {
  if (roots.length > 1 || words[start - 1]?.class !== 'preposition') return false;
  const before = words[start - 2];
  return (
    !before || !(before.class === 'auxiliary' || LIGHT_VERBS.has(before.root) || EMPTY_NOUNS.has(before.root))
  );
}

/** Whether a verb or adjective makes sense without the words after it. */
function isComplete(predicate: Word, next: Word | undefined): boolean {
  if (next && !/^(in|on|at|since|and|or)$/.test(next.text) && !next.tags.has('Date')) return false;
  if (predicate.class === 'verb') return !LIGHT_VERBS.has(predicate.root);
  return predicate.class === 'adjective' && isModifier(predicate);
}

export function qualities(words: readonly Word[]): KeyTerm[] {
  return words.flatMap((word, index): KeyTerm[] => {
    const quality = words[index - 1]?.text === 'how' ? QUALITIES.get(word.text) : undefined;
    return quality ? [{ kind: 'topic', text: quality, roots: [quality] }] : [];
  });
}
