import { expect, test } from 'vitest';
import { earnsUnderline, misrouteRisk } from '../../../src/routers/builtin/risk';

test('risk is a chance that falls as the margin grows', () => {
  const risks = [-Infinity, -0.2, 0, 0.2, Infinity].map(misrouteRisk);
  expect(risks).toEqual([1, 0.336, 0.083, 0.016, 0].map((risk) => expect.closeTo(risk, 2)));
});

test('a plain misroute earns an underline, and so do two near ties, but not one', () => {
  expect([[-0.03], [0, 0], [-0.01], []].map(earnsUnderline)).toEqual([true, true, false, false]);
});
