import { confusionKey, ownerOf } from '../core/confusions';
import { hasPassed, type Outcome } from '../core/outcome';
import { oneLine } from '../core/words';
import type { Scan } from '../engine/scan';
import {
  OFF_MENU,
  type MatrixError,
  type MatrixPair,
  type MatrixRequest,
  type MatrixState,
  type Measured,
} from '../protocol/matrix';

const LONGEST_WORDS = 300;

/** The chosen language model, with why it left intents unanswered, by id. */
export interface MatrixModel {
  model: string;
  failures: ReadonlyMap<string, string>;
}

function columnOf({ offMenu }: Outcome, answer: string): string {
  return offMenu.includes(answer) ? OFF_MENU : answer;
}

function measuredOf(outcome: Outcome): Measured {
  const { samples, confidence, status, words, prompted, carriedOver = false } = outcome;
  return {
    samples,
    confidence,
    isFlaky: status === 'flaky',
    prompted,
    carriedOver,
    words: words && oneLine(words, LONGEST_WORDS),
    wrongArguments: status === 'bad-arguments' ? outcome.arguments?.problems.join('; ') : undefined,
  };
}

function requestsOf({ outcomes, suite, router }: Scan): MatrixRequest[] {
  return outcomes.flatMap((outcome) => {
    const { intent, pick, rival, status, source = router } = outcome;
    if (pick === null) return [];
    const isRightTool = status !== 'misroute';
    const expected = isRightTool && intent.expect.includes(pick) ? pick : ownerOf(intent);
    return {
      id: intent.id,
      query: intent.query,
      expected,
      picked: isRightTool ? expected : columnOf(outcome, rival ?? pick),
      passed: hasPassed(outcome),
      source: suite.locateIntent(intent.id, 'query'),
      measured: source.evidence === 'measured' ? measuredOf(outcome) : undefined,
    };
  });
}

/** Only requests that are lost outright count, as only they stand off the diagonal. */
function pairsOf({ pairs }: Scan): MatrixPair[] {
  const cells = new Map<string, MatrixPair>();
  for (const { expected, picked, outcomes, escalation } of pairs) {
    for (const outcome of outcomes.filter(({ status }) => status === 'misroute')) {
      const cell = { expected, picked: columnOf(outcome, picked) };
      cells.set(confusionKey(cell), {
        ...cell,
        escalation,
        count: (cells.get(confusionKey(cell))?.count ?? 0) + 1,
      });
    }
  }
  return [...cells.values()];
}

function errorsOf({ outcomes, suite }: Scan, chosen: MatrixModel | undefined): MatrixError[] {
  return outcomes.flatMap(({ intent: { id, query }, error }) => {
    const message = error ?? chosen?.failures.get(id);
    return message === undefined ? [] : { id, query, message, source: suite.locateIntent(id, 'query') };
  });
}

export function matrixOf(scan: Scan, notes: readonly string[], chosen?: MatrixModel): MatrixState {
  const { menu, suite, router, summary } = scan;
  const { score, grade } = summary;
  if (score === null || grade === null) {
    const wayOut = scan.outcomes[0]?.error ?? 'Try a request, and save it.';
    return { kind: 'empty', reason: `${suite.file} has no intent that can be routed yet. ${wayOut}` };
  }
  const requests = requestsOf(scan);
  return {
    kind: 'result',
    view: {
      suite: suite.file,
      predictor: router.title,
      model: router.evidence === 'measured' ? router.model : chosen?.model,
      notes: [...notes],
      summary: { intents: requests.length, passed: summary.passed, interval: summary.interval, score, grade },
      tools: menu.tools.map(({ name, description }) => ({
        name,
        description,
        source: menu.sites.get(name)?.location ?? null,
      })),
      pairs: pairsOf(scan),
      requests,
      errors: errorsOf(scan, chosen),
    },
  };
}
