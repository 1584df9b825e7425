import type { Word, WordClass } from './tagging';

const PARTICLE = /^(up|down|out|off|back|away)$/;

/** The tagger was made for prose. This mends what it gets wrong in commands and short questions. */
export function retag(clause: readonly Word[]): Word[] {
  const words = [...clause];
  words.forEach((word, index) => {
    const mended = classAt(words, word, index);
    if (mended) words[index] = { ...word, class: mended };
  });
  return words;
}

function classAt(words: readonly Word[], word: Word, index: number): WordClass | undefined {
  const [previous, next] = [words[index - 1], words[index + 1]];
  const either = word.tags.has('NounOrVerb') && word.class !== 'value';

  // "Roll back the release."
  if (!previous) return opensCommand(word, next) ? 'verb' : undefined;
  if (index === 1 && previous.class === 'verb' && PARTICLE.test(word.text)) return 'particle';

  const earlier = words.slice(0, index);
  const awaitsVerb = earlier.slice(0, 3).some(({ root, tags }) => root === 'do' || tags.has('Modal'));
  const hasVerb = earlier.some((other) => other.class === 'verb' && other.root !== 'do');
  // "Why did the build fail?"
  const endsRun = next?.class !== 'noun' && !words.slice(index + 1).some((later) => later.class === 'verb');
  if (either && awaitsVerb && !hasVerb && endsRun && previous.class === 'noun' && !word.tags.has('Plural'))
    return 'verb';
  // "My database schema looks like ..."
  if (word.class === 'noun' && /^looks?$/.test(word.text) && next?.text === 'like') return 'verb';
  // "The sign in button": a label of several words.
  if (word.class === 'noun' && next?.class === 'preposition' && isLabelled(words, index)) return 'value';
  if (word.class === 'preposition' && isLabelled(words, index - 1)) return 'value';
  // "Do we have brake pads?": after "have", a verb would be a participle.
  if (previous.root === 'have' && word.class === 'verb' && word.text === word.root && next?.class === 'noun')
    return 'noun';
  if (word.class !== 'verb' || word.root === 'do' || previous.text === 'else') return undefined;

  // "The pricing page", "any unpaid fines".
  const participle = word.tags.has('Gerund') || word.tags.has('PastTense');
  const inPhrase =
    ['determiner', 'adjective'].includes(previous.class) && !/^(that|this)$/.test(previous.text);
  if (participle)
    return inPhrase && (next?.class === 'noun' || next?.tags.has('NounOrVerb')) ? 'adjective' : undefined;
  if (inPhrase && previous.text !== 'which' && word.tags.has('Plural')) return 'noun';
  // "Run the unit tests": the clause has its verb already.
  const asksWhatIs = words[0]?.text === 'what' && words[1]?.tags.has('Copula') === true;
  const asksIfAny = words[0]?.text === 'any' || words[1]?.text === 'there';
  const continues =
    inPhrase || previous.class === 'noun' || (previous.tags.has('PastTense') && next?.class === 'noun');
  return either && (hasVerb || asksWhatIs || asksIfAny) && continues && next?.class !== 'determiner'
    ? 'noun'
    : undefined;
}

function opensCommand(word: Word, next: Word | undefined): boolean {
  if (!next || word.class === 'value' || word.tags.has('Plural')) return false;
  const hasObject = next.class === 'determiner' || next.tags.has('FileName');
  if (hasObject && ['noun', 'adjective'].includes(word.class)) return true;
  return (
    word.tags.has('NounOrVerb') &&
    (hasObject || PARTICLE.test(next.text) || ['value', 'pronoun'].includes(next.class))
  );
}

function isLabelled(words: readonly Word[], index: number): boolean {
  return (
    words[index - 1]?.text === 'the' && /^(button|link|page|tab|field)$/.test(words[index + 2]?.text ?? '')
  );
}
