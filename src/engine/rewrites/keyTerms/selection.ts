import type { KeyTerm } from './keyTerm';

/** More than this in one sentence reads as a keyword list. */
const MAX_TERMS = 4;

/** Tells whether any of the texts uses a word, in any of its regular forms. */
export function vocabularyOf(texts: readonly string[]): (word: string) => boolean {
  const words = texts.flatMap((text) => text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []);
  const stems = new Set(words.map(stem));
  return (word) => stems.has(stem(word));
}

function stem(word: string): string {
  return word
    .toLowerCase()
    .replace(/(?<=\w{3})(ing|ed|(?<!s)s)$/, '')
    .replace(/(?<=\w{2})(ie?|e|y)$/, '')
    .replace(/(\w)\1$/, '$1');
}

/**
 * Sets of terms that could each make one sentence, given the terms of every missed request. A term
 * counts only if it has a word that tells these requests from the rival's.
 */
export function selections(
  requests: readonly KeyTerm[][],
  isTelling: (root: string) => boolean,
): KeyTerm[][] {
  const weightOf = (term: KeyTerm): number =>
    term.roots
      .filter(isTelling)
      .reduce((sum, root) => sum + requests.filter((terms) => mentions(terms, root)).length, 0);
  const ranked = requests.map((terms) =>
    terms.filter((term) => term.roots.some(isTelling)).toSorted((a, b) => weightOf(b) - weightOf(a)),
  );
  // The second-best terms serve where the best ones draw other tools' requests.
  const runnersUp = ranked.map((terms) => terms.slice(1));
  const chosen = [takeTurns(ranked, 1), takeTurns(ranked, MAX_TERMS), takeTurns(runnersUp, 1)];
  // One request's term alone serves where another's breaks something.
  if (ranked.length > 1) chosen.push(...ranked.map((terms) => terms.slice(0, 1)));
  const distinct = new Map(chosen.map((terms) => [terms.map((term) => term.text).join(), terms]));
  return [...distinct.values()].filter((terms) => terms.length > 0);
}

function mentions(terms: readonly KeyTerm[], root: string): boolean {
  return terms.some((term) => term.roots.includes(root));
}

/** Each request in turn gives its best term that adds a word, so that no request crowds out another. */
function takeTurns(requests: readonly KeyTerm[][], rounds: number): KeyTerm[] {
  const chosen: KeyTerm[] = [];
  const covers = (a: KeyTerm, b: KeyTerm): boolean => b.roots.every((root) => a.roots.includes(root));
  for (let round = 0; round < rounds; round++) {
    for (const terms of requests) {
      const next = terms.find((term) => !chosen.some((other) => covers(other, term) || covers(term, other)));
      if (next && chosen.length < MAX_TERMS) chosen.push(next);
    }
  }
  return chosen;
}
