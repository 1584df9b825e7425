import type { Location } from '../../text/text';
import { listOf } from '../../text/words';
import type { FindingOf, Rule } from '../rule';

export const staleQueriesRule: Rule<FindingOf<'stale-queries'>> = {
  code: 'stale-queries',
  meaning: "Another program's queries leave a tool out",
  help: 'Add some by hand, or write new ones with --regenerate.',
};

export function noQueriesFinding(tools: string[], location: Location): FindingOf<'stale-queries'> {
  const message = `There are no queries for ${listOf(tools, 'and')}. Add some, or generate intents.`;
  return { code: 'stale-queries', severity: 'information', message, location, quiet: true };
}
