import type { ConfusedPair } from '../core/confusions';
import type { Finding, Related } from '../core/findings';
import { NO_TOOL } from '../core/menu';
import type { Site } from '../core/site';
import type { ParsedSuite } from '../core/suite/parse';
import { count, oneLine, quote } from '../core/words';
import type { Router } from '../routers/router';

const MOST_LINKED_INTENTS = 10;

interface Context {
  sites: ReadonlyMap<string, Site>;
  suite: ParsedSuite;
  router: Router;
}

function describe({ expected, picked, outcomes, escalation }: ConfusedPair, router: Router): string {
  const [loser, taker] = [oneLine(expected), oneLine(picked)];
  const others = outcomes.length > 1 ? ` and ${count(outcomes.length - 1, 'more request')}` : '';
  const requests = quote(outcomes[0]?.intent.query ?? '') + others;
  const source = `Predicted by ${router.title}, not measured.`;
  if (expected === NO_TOOL) return `${taker} may take ${requests}, which no tool should answer. ${source}`;
  if (picked === NO_TOOL) return `${loser} may miss ${requests}: no tool seems to fit. ${source}`;
  return `${loser} may lose ${requests} to ${taker}${escalation ? ', which can do more harm' : ''}. ${source}`;
}

function links({ expected, picked, outcomes }: ConfusedPair, { sites, suite }: Context): Related[] {
  const rival = expected === NO_TOOL ? undefined : sites.get(picked);
  const intents = outcomes.slice(0, MOST_LINKED_INTENTS).flatMap(({ intent }) => {
    const location = suite.locateIntent(intent.id, 'query');
    return location ? [{ location, message: quote(intent.query) }] : [];
  });
  return rival
    ? [{ location: rival.location, message: `The rival, ${oneLine(picked)}` }, ...intents]
    : intents;
}

/** On the losing description; on the taker where no tool should answer; on the intent where the tool has no site. */
export function misrouteFinding(pair: ConfusedPair, context: Context): Finding {
  const { expected, picked, outcomes } = pair;
  const tool = expected === NO_TOOL ? picked : expected;
  return {
    code: 'misroute',
    severity: 'information',
    message: describe(pair, context.router),
    tool,
    location:
      context.sites.get(tool)?.location ?? context.suite.locateIntent(outcomes[0]?.intent.id ?? '', 'expect'),
    related: links(pair, context),
    confusion: { expected, picked },
  };
}
