import { NO_TOOL, type Menu, type Tool } from '../../core/menu';
import type { DescriptionEdit } from '../../core/site';
import { withoutOverclaims } from './keyTerms/overclaims';
import { keyTermsOf, type KeyTerm } from './keyTerms/phrases';
import { selections, vocabularyOf } from './keyTerms/selection';
import { withClaim, withFence } from './keyTerms/sentences';

/** Tool names; either may be `NO_TOOL`. */
export interface Confusion {
  expected: string;
  picked: string;
}

interface Input {
  menu: Menu;
  confusion: Confusion;
  /** The pair's misrouted requests. */
  missed: readonly string[];
  /** Requests that `picked` rightly wins. */
  keep: readonly string[];
}

const MAX_CANDIDATES = 12;

/**
 * Untested rewrites for one confused pair, made with no model: a claim on the tool that lost, a fence on
 * the rival, the rival without its over-claiming sentence, and these together. Smallest first.
 */
export function keyTermCandidates({ menu, confusion, missed, keep }: Input): DescriptionEdit[][] {
  const find = (name: string): Tool | undefined =>
    name === NO_TOOL ? undefined : menu.find((tool) => tool.name === name);
  const loser = find(confusion.expected);
  const rival = find(confusion.picked);

  const inMenu = vocabularyOf(menu.flatMap(textsOf));
  const requests = missed.map((request) => keyTermsOf(request, inMenu));
  const choose = (taken: readonly string[]): KeyTerm[][] => {
    const isTaken = vocabularyOf(taken);
    return selections(requests, (root) => !isTaken({ root }));
  };

  const claims = loser ? choose(keep).map((terms) => edit(loser, withClaim(loser.description, terms))) : [];
  const narrowed = rival && withoutOverclaims(rival.description);
  const narrowings = rival && narrowed !== undefined ? [edit(rival, narrowed)] : [];
  // A fence must not disown what the rival says it does or is seen to do.
  const fences = rival
    ? choose([...keep, rival.name, narrowed ?? rival.description]).map((terms) =>
        edit(rival, withFence(narrowed ?? rival.description, terms, loser && ownName(loser))),
      )
    : [];

  const together = claims.flatMap((claim, index) => {
    const fence = fences[index] ?? fences.at(-1);
    return fence ? [[claim, fence]] : [];
  });
  const candidates = [
    ...narrowings.map((narrowing) => [narrowing]),
    ...claims.map((claim) => [claim]),
    ...fences.slice(0, 3).map((fence) => [fence]),
    ...narrowings.flatMap((narrowing) => claims.slice(0, 1).map((claim) => [claim, narrowing])),
    ...together,
  ].filter((edits) => edits.every(({ before, after }) => before !== after));
  return [...new Map(candidates.map((edits) => [JSON.stringify(edits), edits])).values()].slice(
    0,
    MAX_CANDIDATES,
  );
}

function edit(tool: Tool, after: string): DescriptionEdit {
  return { tool: tool.name, before: tool.description, after };
}

function textsOf(tool: Tool): string[] {
  return [tool.name, tool.description];
}

/** A server's label comes from one user's config, so it does not belong in the server's source. */
function ownName(tool: Tool): string {
  return tool.name.slice(tool.name.lastIndexOf(':') + 1);
}
