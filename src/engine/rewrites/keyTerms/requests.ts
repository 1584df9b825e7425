import type { KeyTerm } from './keyTerm';
import { nounPhrases, type NounPhrase } from './nounPhrases';
import { retag } from './retagging';
import { gerundOf, tagClauses, type Word } from './tagging';
import { qualities, topic } from './topics';
import { EMPTY_NOUNS, ENGLISH_ONLY, LIGHT_VERBS, OPEN_VERBS, VALUE_MARKERS } from './wordLists';

/** The topics and actions of one request, in its order. Empty unless it is in English. */
export function keyTermsOf(request: string): KeyTerm[] {
  const clauses = tagClauses(request).map(mainPart).map(retag);
  if (!isEnglish(clauses.flat())) return [];
  // A later clause with no verb is a list of values or an aside.
  return clauses
    .filter((clause, index) => index === 0 || clause.some(isVerbal))
    .flatMap((clause) => termsOfClause(withoutValues(clause)));
}

/** What follows "because" or "note that" is a reason or a value, not the thing asked for. */
function mainPart(words: readonly Word[]): readonly Word[] {
  const end = words.findIndex(({ text }, index) => {
    const opensClause = ['determiner', 'pronoun', 'value'].includes(words[index + 1]?.class ?? '');
    return index > 0 && opensClause && /^(that|so|because|before|after|until|while|unless)$/.test(text);
  });
  return end < 0 ? words : words.slice(0, end);
}

function termsOfClause(words: readonly Word[]): KeyTerm[] {
  const phrases = nounPhrases(words);
  const commands = words.flatMap((word, index) => (isCommand(words, word, index) ? [index] : []));
  // "Wipe it and start it over" is one task, and neither verb alone describes it.
  if (commands.slice(1).some((index) => /^(it|them)$/.test(words[index + 1]?.text ?? ''))) return [];
  // The other nouns of a command are its arguments: "add a checklist to the roadmap".
  if (commands.length > 0) return commands.flatMap((index) => action(words, index, phrases) ?? []);
  return [...qualities(words), ...phrases.flatMap((phrase) => topic(words, phrase) ?? [])];
}

function isVerbal(word: Word): boolean {
  return word.class === 'verb' || word.class === 'auxiliary';
}

function isEnglish(words: readonly Word[]): boolean {
  if (words.some((word) => ENGLISH_ONLY.has(word.text))) return true;
  const plain = words.filter((word) => word.class !== 'value');
  return plain.filter((word) => word.known).length >= plain.length / 2;
}

/** Cuts the clause at "called", "about" and the like, once it has said what kind of thing it is after. */
function withoutValues(words: readonly Word[]): readonly Word[] {
  const kind = words.findIndex(
    (word) => word.class === 'noun' && (!EMPTY_NOUNS.has(word.root) || word.root.endsWith('thing')),
  );
  const marker = words.findIndex(
    (word, index) =>
      VALUE_MARKERS.has(word.text) && ((kind >= 0 && index > kind) || word.text.endsWith('ed')),
  );
  return marker < 0 ? words : words.slice(0, marker);
}

/** Whether a verb is what the user wants done: "renew ...", "can you renew ...", "I want to renew ...". */
function isCommand(words: readonly Word[], verb: Word, index: number): boolean {
  if (verb.class !== 'verb' || verb.text !== verb.root || LIGHT_VERBS.has(verb.root)) return false;
  const [before, opener] = words
    .slice(0, index)
    .filter((word) => !word.tags.has('Adverb') && word.text !== 'please')
    .reverse();
  if (!before || /^(and|then)$/.test(before.text)) return true;
  if (before.text === 'to') return /^(want|need|like|look|try|how|have|wish|me)$/.test(opener?.root ?? '');
  if (!/^(i|you|we|me|us)$/.test(before.text) || !opener) return false;
  return opener.tags.has('Modal') || /^(let|help)$/.test(opener.root) || words[0]?.text === 'how';
}

function action(words: readonly Word[], index: number, phrases: readonly NounPhrase[]): KeyTerm | undefined {
  const [verb, next] = words.slice(index);
  const particle = next?.class === 'particle' || /^(to|for)$/.test(next?.text ?? '') ? next : undefined;
  if (!verb || (OPEN_VERBS.has(verb.root) && !particle)) return undefined;
  const objectAt = index + (particle || /^(me|us)$/.test(next?.text ?? '') ? 2 : 1);
  const object = phrases.find((phrase) => phrase.start === objectAt);
  const gerund = gerundOf(verb);
  if (!gerund) return undefined;
  if (!object) {
    const doing = particle ? `${gerund} ${particle.text}` : gerund;
    const isOnName = words[objectAt]?.class === 'value' && verb.known;
    return isOnName ? { kind: 'action', text: doing, doing, roots: [verb.root] } : undefined;
  }
  // "Make the window narrower" is not about making windows.
  if (verb.root === 'make' && /adjective|value/.test(words[object.end]?.class ?? '')) return undefined;
  // "Turn the lights off."
  const link = particle ?? words.slice(object.end, object.end + 1).find((word) => word.class === 'particle');
  const doing = link ? `${gerund} ${link.text}` : gerund;
  return { kind: 'action', text: `${doing} ${object.text}`, doing, roots: [verb.root, ...object.roots] };
}
