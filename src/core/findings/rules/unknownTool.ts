import type { Location } from '../../text/text';
import { count, quote, quotedList } from '../../text/words';
import { replacing, type Replaceable } from '../fixes';
import type { FindingOf, Rule } from '../rule';

interface Misspelt extends FindingOf<'unknown-tool'>, Replaceable {
  /** The replacement is only the nearest there is: no slip of the hand explains the difference. */
  isGuess: boolean;
}

export const unknownToolRule: Rule<FindingOf<'unknown-tool'> | Misspelt> = {
  code: 'unknown-tool',
  meaning: 'An intent names a tool that is not on the menu',
  help: 'Correct the name, or remove the intent.',
  fixes: (finding) => ('replacement' in finding ? replacing(finding.replacement, !finding.isGuess) : []),
};

/** For a key under `tiers` that guards nothing. */
export function tierKeyFinding(
  key: string,
  meant: string | undefined,
  place: Pick<Misspelt, 'location' | 'replacement'>,
): Misspelt {
  const wayOut = meant === undefined ? 'Correct it, or remove it.' : `Did you mean ${quote(meant)}?`;
  const message = `Nothing on the menu matches ${quote(key)} under "tiers", so it has no effect. ${wayOut}`;
  // As with a misspelt key: the tool that was meant would go unguarded.
  const severity = meant === undefined ? 'warning' : 'error';
  return { code: 'unknown-tool', severity, message, isGuess: false, ...place };
}

/** For generated intents whose tools are `gone`. `heirs` are the untested tools that those may be renamed to. */
export function goneToolsFinding(
  skipped: number,
  gone: string[],
  heirs: string[],
  location: Location | null,
): FindingOf<'unknown-tool'> {
  const lead = `Skipped ${count(skipped, 'generated intent')}, as nothing on the menu is named ${quotedList(gone, 'or')} now.`;
  if (heirs.length === 0)
    return { code: 'unknown-tool', severity: 'information', message: lead, location, quiet: true };
  const message = `${lead} It may be renamed to ${quotedList(heirs, 'or')}, which no intent tests. Put the new name in those intents, delete them, or generate intents again.`;
  return { code: 'unknown-tool', severity: 'error', message, location };
}
