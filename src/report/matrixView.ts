import { ownerOf } from '../core/confusions';
import { hasPassed } from '../core/outcome';
import type { Scan } from '../engine/scan';
import type { MatrixRequest, MatrixState } from '../protocol/matrix';

export function matrixOf(scan: Scan, notes: readonly string[]): MatrixState {
  const { menu, suite, router, summary, pairs } = scan;
  const { score, grade } = summary;
  if (score === null || grade === null) {
    return {
      kind: 'empty',
      reason: `${suite.file} has no intent that can be routed yet. Try a request, and save it.`,
    };
  }
  const requests = scan.outcomes.flatMap((outcome): MatrixRequest[] => {
    const { intent, pick, rival } = outcome;
    if (pick === null) return [];
    const passed = hasPassed(outcome);
    const expected = passed && intent.expect.includes(pick) ? pick : ownerOf(intent);
    const source = suite.locateIntent(intent.id, 'query');
    return [
      {
        id: intent.id,
        query: intent.query,
        expected,
        picked: passed ? expected : (rival ?? pick),
        passed,
        source,
      },
    ];
  });
  return {
    kind: 'result',
    view: {
      suite: suite.file,
      model: router.model,
      evidence: router.evidence,
      notes: [...notes],
      summary: { intents: requests.length, passed: summary.passed, interval: summary.interval, score, grade },
      tools: menu.tools.map(({ name, description }) => ({
        name,
        description,
        source: menu.sites.get(name)?.location ?? null,
      })),
      pairs: pairs.map(({ expected, picked, outcomes }) => ({ expected, picked, count: outcomes.length })),
      requests,
    },
  };
}
