import type { Menu, Tool } from '../../../core/menu';
import { parameterTexts } from '../../../routers/builtin/profile';
import type { KeyTerm } from './keyTerm';
import { nounPhrases } from './nounPhrases';
import { keyTermsOf } from './requests';
import { retag } from './retagging';
import { vocabularyOf } from './selection';
import { pluralOf, tagClauses, type Word } from './tagging';
import { EMPTY_NOUNS, OBJECT_BOUND_VERBS } from './wordLists';

/** A tool with fewer words than this may simply lack the word for what it handles. */
const TERSE_WORDS = 25;
const LOOKUP_VERBS = ['get', 'list', 'find', 'search'];
/** "Returns the paths." does not speak of tax returns. */
const OPENING_VERB = /(?<=^|[.!?]\s+)[A-Z][a-z]+s\b/g;

/**
 * The terms of each request that say what `tool` is for. A noun that neither the tool nor another request
 * uses is taken for one user's subject matter: "summarize the meeting notes" gives "summarizing files".
 * A second reading keeps such nouns, as they may be the users' word for the tool's own thing.
 */
export function readingsFor(tool: Tool, missed: readonly string[]): KeyTerm[][][] {
  const texts = [tool.name, tool.description, ...parameterTexts(tool.inputSchema)];
  const isTerse = texts.join(' ').split(/\s+/).length < TERSE_WORDS;
  const isDescribed = vocabularyOf([tool.name, tool.description]);
  // A tool that only looks things up does nothing else to them.
  const noun = LOOKUP_VERBS.some(vocabularyOf([tool.name])) ? undefined : ownNoun(tool);
  const nouns = texts.map((text) => text.replace(OPENING_VERB, ''));

  const requests = missed.map((request, index) => {
    const isKnown = vocabularyOf([...nouns, ...missed.toSpliced(index, 1)]);
    return keyTermsOf(request).map((term) => {
      const [verb = ''] = term.roots;
      const head = objectOf(term).at(-1);
      if (head !== undefined && (isKnown(head) || (term.doing && OBJECT_BOUND_VERBS.has(verb))))
        return { general: term, literal: term };
      const literal = head !== undefined && (isTerse || !isPrivate(request, head)) ? term : undefined;
      if (!term.doing || !noun || isDescribed(verb) || OBJECT_BOUND_VERBS.has(verb))
        return { general: literal, literal };
      const general = { ...term, text: `${term.doing} ${pluralOf(noun)}`, roots: [verb, noun.root] };
      return { general, literal: literal ?? general };
    });
  });
  return (['general', 'literal'] as const).map((reading) =>
    requests.map((terms) => terms.flatMap((term) => term[reading] ?? [])),
  );
}

/**
 * The terms of requests that should reach no tool, where a reader could think that `rival` serves them:
 * they speak of the server's things, recur, use the rival's verb, or act on something that the user has.
 * No description lists all that it is not.
 */
export function nearMisses(menu: Menu, rival: Tool, missed: readonly string[]): KeyTerm[][] {
  const texts = menu.flatMap((tool) => [tool.name, tool.description]);
  const isRivalsVerb = vocabularyOf([rival.name, rival.description.trim().split(/\s/, 1).join()]);
  return missed.map((request, index) => {
    const isKnown = vocabularyOf([...texts, ...missed.toSpliced(index, 1)]);
    const words = tagClauses(request).flatMap(retag);
    const isInField = words.some(
      (word) => word.class === 'noun' && !EMPTY_NOUNS.has(word.root) && isKnown(word.root),
    );
    const actsOnOwn = (verb: string): boolean =>
      words.some((word, at) => word.root === verb && /^(the|my|our)$/.test(words[at + 1]?.text ?? ''));
    return keyTermsOf(request).filter((term) => {
      const object = objectOf(term);
      const [verb = ''] = term.roots;
      const isLikelyTask = term.doing !== undefined && (isRivalsVerb(verb) || actsOnOwn(verb));
      return object.length > 0 && (isInField || isLikelyTask || object.some(isKnown));
    });
  });
}

/** Whether a noun is one user's own: "my tax return", or what a named file holds. */
function isPrivate(request: string, noun: string): boolean {
  const words = tagClauses(request).flatMap(retag);
  const phrase = nounPhrases(words).find(({ roots }) => roots.includes(noun));
  return words.some((word) => word.tags.has('FileName')) || words[phrase?.start ?? -1]?.text === 'my';
}

function objectOf({ doing, roots }: KeyTerm): string[] {
  return doing ? roots.slice(1) : roots;
}

/** What a tool acts on: the noun of its opening clause that its name has too, or else the first one. */
function ownNoun({ name, description }: Tool): Word | undefined {
  const words = retag(tagClauses(description)[0] ?? []);
  const heads = nounPhrases(words).flatMap((phrase) =>
    phrase.isStandIn ? [] : (words[phrase.end - 1] ?? []),
  );
  const isInName = vocabularyOf([name]);
  return heads.findLast((head) => isInName(head.root)) ?? heads[0];
}
