import nlp from 'compromise/two';
import { MASS_NOUNS, PREPOSITIONS } from './wordLists';

export type WordClass =
  | 'noun'
  | 'adjective'
  | 'verb'
  | 'auxiliary'
  | 'particle'
  | 'determiner'
  | 'pronoun'
  | 'preposition'
  /** A name, path, number, date or quotation. */
  | 'value'
  | 'other';

export interface Word {
  /** In lower case, except for an acronym. */
  text: string;
  /** The dictionary form, in lower case. */
  root: string;
  class: WordClass;
  tags: ReadonlySet<string>;
  /** Whether the tagger's dictionary has the word; it takes any other for a noun. */
  known: boolean;
}

interface Term {
  text: string;
  normal: string;
  post: string;
  implicit?: string;
  root?: string;
  switch?: string;
  tags?: Set<string>;
}

// The library types its internals as `object`.
const model = nlp.model() as { one: { lexicon: Record<string, unknown> } };
const { transform } = (
  nlp.methods() as {
    two: {
      transform: {
        noun: { toPlural: (noun: string, model: object) => string };
        verb: { conjugate: (verb: string, model: object) => { Gerund?: string } };
      };
    };
  }
).two;

/** Tagging slows on long input, and a request says what it wants early. */
const MAX_LENGTH = 600;
const QUOTATION = /"[^"]*"|“[^”]*”|‘[^’]*’|`[^`]*`|(?<!\w)'[^']*'(?!\w)/g;
/** Addresses, paths, identifiers and anything else with a digit or a symbol in it. */
const LITERAL = /\S*(?:[\d_/\\@#$%=<>{}*~]|\w:\w|\.\w)[^\s,;?!]*(?<!\.)/g;
const FILE_NAME = /^(?!.*(?:@|:\/\/|\.(?:com|org|net|io|dev)$))(?:\S*\.[a-z]\w{1,3}|\.[a-z]+)$/;
const PLACEHOLDER = 'Xxx';
const FILE_PLACEHOLDER = 'Xxxfile';
const ACRONYM = /^[A-Z]{2,4}s?$/;

/** The words of a text with their parts of speech, one array for each clause. */
export function tagClauses(text: string): Word[][] {
  const masked = text
    .slice(0, MAX_LENGTH)
    .replace(QUOTATION, PLACEHOLDER)
    .replace(LITERAL, (literal) => (FILE_NAME.test(literal) ? FILE_PLACEHOLDER : PLACEHOLDER));
  const document = nlp(masked);
  document.compute('root');
  return document.docs.flatMap((sentence: Term[]) => {
    const clauses: Word[][] = [[]];
    joinHyphenated(sentence).forEach((term, index) => {
      clauses.at(-1)?.push(toWord(term, index === 0));
      if (/[,;:()–—]| - /.test(term.post)) clauses.push([]);
    });
    return clauses.filter((clause) => clause.length > 0);
  });
}

/** The tagger splits "non-smoking", and half of it means the opposite. */
function joinHyphenated(terms: readonly Term[]): Term[] {
  const joined: Term[] = [];
  for (const term of terms) {
    const last = joined.at(-1);
    if (last?.post !== '-') joined.push(term);
    else {
      const text = `${last.text}-${term.text}`;
      const normal = text.toLowerCase();
      joined.splice(-1, 1, { text, normal, post: term.post, tags: new Set(['Noun']) });
    }
  }
  return joined;
}

export function isMassNoun(noun: Word): boolean {
  return MASS_NOUNS.has(noun.root) || noun.tags.has('Uncountable');
}

export function pluralOf(noun: Word): string {
  if (noun.tags.has('Plural') || isMassNoun(noun) || /[^isu]s$/.test(noun.text)) return noun.text;
  if (ACRONYM.test(noun.text)) return noun.text.replace(/s?$/, 's');
  return transform.noun.toPlural(noun.text, model);
}

export function gerundOf(verb: Word): string | undefined {
  const gerund = transform.verb.conjugate(verb.root, model).Gerund;
  return gerund?.endsWith('ing') ? gerund : undefined;
}

function toWord(term: Term, opensSentence: boolean): Word {
  const tags = new Set(term.tags);
  // Any verb in -s may be a plural ("fines"), whether or not the tagger knows it as a noun.
  const endsInS = tags.has('PresentTense') && !tags.has('Infinitive') && term.normal.endsWith('s');
  if (endsInS || term.switch?.includes('Verb')) tags.add('NounOrVerb');
  if (endsInS) tags.add('Plural');
  if (term.text === FILE_PLACEHOLDER) tags.add('FileName');
  const normal = term.implicit ?? term.normal;
  const root = term.root ?? normal;
  return {
    text: ACRONYM.test(term.text) ? term.text : normal,
    root,
    class: classOf(term, tags, opensSentence),
    tags,
    known: [normal, root].some((form) => Object.hasOwn(model.one.lexicon, form)),
  };
}

function classOf(term: Term, tags: ReadonlySet<string>, opensSentence: boolean): WordClass {
  const has = (...names: string[]): boolean => names.some((name) => tags.has(name));
  if (term.text.startsWith(PLACEHOLDER) || (has('Possessive') && /['’]/.test(term.text))) return 'value';
  if (term.normal === 'does') return 'auxiliary';
  if (
    has('Determiner', 'Possessive') ||
    /^(my|our|your|their|its|any|some|all|every|which)$/.test(term.normal)
  ) {
    return 'determiner';
  }
  if (has('Pronoun')) return 'pronoun';
  if (has('Modal', 'Auxiliary', 'Copula')) return 'auxiliary';
  if (has('QuestionWord', 'Negative')) return 'other';
  if (has('Value', 'Date', 'Person', 'Place', 'Organization', 'Demonym', 'ProperNoun')) return 'value';
  if (ACRONYM.test(term.text)) return 'noun';
  if (!/^[a-z-]*$/.test(opensSentence ? term.text.slice(1) : term.text)) return 'value';
  if (has('Particle')) return 'particle';
  if (PREPOSITIONS.has(term.normal)) return 'preposition';
  if (has('Verb')) return 'verb';
  if (has('Adjective')) return 'adjective';
  return has('Noun') && term.normal.length > 2 ? 'noun' : 'other';
}
