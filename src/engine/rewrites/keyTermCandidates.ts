import type { Confusion } from '../../core/confusions';
import { NO_TOOL, ownName, type Menu, type Tool } from '../../core/menu';
import type { DescriptionEdit } from '../../core/site';
import type { KeyTerm } from './keyTerms/keyTerm';
import { withNarrowedOverclaim, withoutOverclaims } from './keyTerms/overclaims';
import { nearMisses, readingsFor } from './keyTerms/relevance';
import { selections, vocabularyOf } from './keyTerms/selection';
import { withClaim, withFence } from './keyTerms/sentences';

interface Input {
  menu: Menu;
  confusion: Confusion;
  /** The pair's misrouted requests. */
  missed: readonly string[];
  /** Requests that `picked` rightly wins. */
  keep: readonly string[];
}

const MAX_CANDIDATES = 12;
/** A word that this many other tools use belongs to the whole server. */
const SHARED_BY = 2;

/**
 * Untested rewrites for one confused pair, made with no model: a claim on the tool that lost, a fence on
 * the rival, the rival without its over-claiming sentence, and these together. Smallest first.
 */
export function keyTermCandidates({ menu, confusion, missed, keep }: Input): DescriptionEdit[][] {
  const find = (name: string): Tool | undefined =>
    name === NO_TOOL ? undefined : menu.find((tool) => tool.name === name);
  const loser = find(confusion.expected);
  const rival = find(confusion.picked);

  const isSpecific = isSpecificOn(menu, loser);
  const readings = (loser ? readingsFor(loser, missed) : rival ? [nearMisses(menu, rival, missed)] : []).map(
    (requests) => requests.map((terms) => terms.filter(isSpecific)),
  );
  const termsApartFrom = (texts: readonly string[]): KeyTerm[][] => {
    const isTaken = vocabularyOf(texts);
    // The readings take turns, so that the limit on candidates leaves some of each.
    return readings
      .flatMap((requests) => [...selections(requests, (root) => !isTaken(root)).entries()])
      .sort(([a], [b]) => a - b)
      .map(([, terms]) => terms);
  };

  const claims = loser
    ? editsOf(
        loser,
        termsApartFrom(keep).map((terms) => withClaim(loser.description, terms)),
      )
    : [];
  const narrowings = rival ? editsOf(rival, narrowerTexts(rival, keep)) : [];
  const fenced = rival ? textToFence(rival, narrowings[0]?.after, readings.flat(2)) : '';
  // A fence must not disown what the rival says it does or is seen to do.
  const fences = rival
    ? editsOf(
        rival,
        termsApartFrom([...keep, rival.name, fenced]).map((terms) =>
          withFence(fenced, terms, loser && ownName(loser)),
        ),
      )
    : [];

  const candidates = [
    ...[...narrowings, ...claims.slice(0, 4), ...fences.slice(0, 2)].map((edit) => [edit]),
    ...claims.slice(0, 1).flatMap((claim) => narrowings.map((narrowing) => [claim, narrowing])),
    ...claims.flatMap((claim, index) => fences.slice(index, index + 1).map((fence) => [claim, fence])),
  ];
  return candidates.slice(0, MAX_CANDIDATES);
}

/** One word that other tools use as well, such as "pods", would only make the next greedy description. */
function isSpecificOn(menu: Menu, loser: Tool | undefined): (term: KeyTerm) => boolean {
  const others = menu
    .filter((tool) => tool !== loser)
    .map((tool) => vocabularyOf([tool.name, tool.description]));
  return ({ roots }) => roots.length > 1 || others.filter((uses) => roots.some(uses)).length < SHARED_BY;
}

function narrowerTexts(rival: Tool, keep: readonly string[]): (string | undefined)[] {
  const isAsked = vocabularyOf(keep);
  return [
    withNarrowedOverclaim(rival.description, (subject) => subject.split(' ').every(isAsked)),
    withoutOverclaims(rival.description),
  ];
}

/** A fence goes on the narrowed text only where the over-claim would contradict it. */
function textToFence(rival: Tool, narrowed: string | undefined, terms: readonly KeyTerm[]): string {
  if (narrowed === undefined) return rival.description;
  const [claimed, stillClaimed] = [vocabularyOf([rival.description]), vocabularyOf([narrowed])];
  const contradicts = terms.some(({ roots }) => roots.some((root) => claimed(root) && !stillClaimed(root)));
  return contradicts ? narrowed : rival.description;
}

function editsOf(tool: Tool, texts: readonly (string | undefined)[]): DescriptionEdit[] {
  return [...new Set(texts)].flatMap((after) =>
    after === undefined || after === tool.description
      ? []
      : [{ tool: tool.name, before: tool.description, after }],
  );
}
