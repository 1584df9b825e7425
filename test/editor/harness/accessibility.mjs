import assert from 'node:assert/strict';
import axe from 'axe-core';

/** Runs axe-core on the document of `body`, a locator. It goes in by the debugger, which the page's policy allows. */
export async function accessibilityFaults(body) {
  const frame = await (await body.elementHandle()).ownerFrame();
  await frame.evaluate(`globalThis.axe || void (() => { ${axe.source} })()`);
  const { violations, passes } = await frame.evaluate(() => globalThis.axe.run({ preload: false }));
  assert.ok(passes.length > 0);
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 100)} ${failureSummary}`),
  );
}
