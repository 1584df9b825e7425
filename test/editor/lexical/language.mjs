import assert from 'node:assert/strict';
import { eventually } from '../harness/eventually.mjs';
import { lineOf } from '../library.mjs';
import { MARKUP, ODD_NAME } from './languageFiles.mjs';
import { test } from './window.mjs';

const visible = (text) => text.replaceAll('\u2060', '').replaceAll('\u00a0', ' ');
const lenses = (editor) => editor.code.locator('.codelens-decoration a');
const rows = (editor) => editor.page.locator('.suggest-widget.visible .monaco-list-row');

function offers(editor, labels) {
  return eventually(async () =>
    assert.deepEqual((await rows(editor).locator('.label-name').allInnerTexts()).map(visible), labels),
  );
}

function peeksAtBothIntents(editor) {
  const mentions = editor.page.locator('.peekview-widget .monaco-list-row', { hasText: 'expect: bed_log' });
  return mentions.nth(1).waitFor();
}

function shows(editor, text) {
  return eventually(async () => {
    const shown = await editor.visibleText();
    assert.ok(shown.includes(text), shown);
  });
}

test('a lens leads to the intents, the matrix or a first request', async (editor) => {
  await editor.open('garden/server.py', 'records');
  const rival = lenses(editor).filter({ hasText: /may\slose\s1\sto\swater_bed/ });
  await rival.waitFor();
  await editor.hoverShowsQuickFix();
  await editor.screenshot('language underlined');
  await editor.press('Escape');
  await editor.open('garden/server.py', 'bed_log');
  const hover = await editor.hover();
  await hover.getByText('Wins').waitFor();
  assert.match(
    await hover.innerText(),
    /bed_log · about \d+ tokens[^]*Loses[^]*to water_bed[^]*model sees[^]*row/,
  );
  await editor.screenshot('language description');
  await editor.press('Escape');

  await lenses(editor)
    .filter({ hasText: /1\sof\s2\spass/ })
    .click();
  await peeksAtBothIntents(editor);
  await editor.press('Escape');
  const untested = lenses(editor).filter({ hasText: /no\sintents\syet/ });
  const quotes = editor.code.locator('.view-line', { hasText: /^\s*"""$/ });
  const tops = (found) => found.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
  await eventually(async () => {
    const [[lens], lines] = [await tops(untested), await tops(quotes)];
    assert.deepEqual(
      lines.map((top) => top > lens),
      [true, true],
    );
  });
  await untested.click();
  await editor.quickInput.getByText(/^Try a request on .* garden\/intents\.yaml$/).waitFor();
  await editor.quickInput.getByPlaceholder('What would a user ask of order_seeds?').waitFor();
  await editor.press('Escape');
  await rival.first().click();
  await editor.webview.getByText('bed_log').first().waitFor();
});

test('a tool name leads to its description, and that back to its intents', async (editor) => {
  await editor.open('garden/intents.yaml', 'bed_log');
  await (await editor.hover()).getByText("Show a bed's records.").waitFor();
  await editor.press('Escape');
  await editor.press('F12');
  const line = lineOf(editor, 'garden/server.py', 'records');
  await eventually(async () =>
    assert.deepEqual(await editor.cursor(), { file: 'server.py', line, column: 8 }),
  );
  await editor.press('Shift+F12');
  await peeksAtBothIntents(editor);
});

test('an intent is written from a snippet and completions', async (editor) => {
  await editor.open('desk/desk.intents.yaml');
  await editor.press('ControlOrMeta+End');
  await editor.type('inte');
  await editor.press('Control+Space');
  await offers(editor, ['intent']);
  await editor.press('Enter');
  await shows(editor, "- query: a request in a user's words");
  await editor.type('longer please');
  await editor.press('Tab');
  await editor.press('Control+Space');
  await offers(editor, ['renew_loan', 'find_member', ODD_NAME, 'feed_animal', 'none']);
  await editor.press('Control+Space');
  await editor.page.locator('.suggest-details', { hasText: 'member_id' }).waitFor();
  await editor.screenshot('language completion');
  assert.equal(await rows(editor).locator('.codicon-zap').count(), 0);
  await editor.press('Enter');
  await editor.press('Escape');
  await editor.press('Enter');
  await editor.type('forb');
  await editor.press('Control+Space');
  await offers(editor, ['forbid']);
  await editor.press('Enter');
  await offers(editor, ['find_member', ODD_NAME, 'feed_animal', 'none']);
  await rows(editor).filter({ hasText: 'odd' }).click();
  await editor.press('Enter');
  await editor.type('args: { ');
  await editor.press('Control+Space');
  await offers(editor, ['member_id']);
  await shows(editor, `\n  - query: longer please\n    expect: renew_loan\n    forbid: "${ODD_NAME}"\n`);
});

test('a JSON suite has each key once, and its tools', async (editor) => {
  await editor.open('desk/more.intents.json', ']');
  await editor.type('{ "query": "a", "exp" }');
  for (let step = 0; step < 3; step += 1) await editor.press('ArrowLeft');
  await eventually(async () => {
    await editor.press('Escape');
    await editor.press('Control+Space');
    await rows(editor).first().waitFor({ timeout: 4000 });
  });
  await offers(editor, ['expect']);
  await editor.press('Escape');
  await editor.type('ect": "fe');
  await editor.press('Control+Space');
  await rows(editor).filter({ hasText: 'feed_animal' }).click();
  await shows(editor, '"expect": "feed_animal" }');
});

test('via and accept change one line each, and the lens follows', async (editor) => {
  await editor.open('desk/desk.intents.yaml', 'zebras');
  await editor.findQuickFix('as well');
  await editor.screenshot('language accept');
  await editor.press('Enter');
  await shows(editor, `expect: [feed_animal, "${ODD_NAME}"] # or so`);

  await editor.open('desk/menu.json', 'Extend');
  const failing = lenses(editor).filter({ hasText: /0\sof\s1\spass/ });
  await failing.waitFor();
  await editor.quickFix('as a first step');
  // The fix leads to the file that it changed, where Undo reaches it.
  await shows(editor, '# ours\n    expect: renew_loan\n    via: [find_member]\n');
  await editor.open('desk/menu.json', 'Extend');
  await lenses(editor).first().waitFor();
  await failing.waitFor({ state: 'detached' });
});

test('markup stays text in a lens and a hover', async (editor) => {
  await editor.open('desk/menu.json', 'Zebras');
  await eventually(async () =>
    assert.ok((await lenses(editor).allInnerTexts()).map(visible).includes(`may lose 1 to ${ODD_NAME}`)),
  );
  for (const theme of ['dark', 'high-contrast']) {
    await editor.theme(theme);
    const hover = await editor.hover();
    await hover.getByText('Steals').waitFor();
    const text = visible(await hover.innerText());
    for (const part of [ODD_NAME, `Zebras. ${MARKUP}`, `"zebras ${MARKUP}"`])
      assert.ok(text.includes(part), text);
    assert.equal(await hover.locator('.rendered-markdown :is(a, img, b, .codicon)').count(), 0);
    await editor.screenshot(`language markup ${theme}`);
    await editor.press('Escape');
  }
});

test('a YAML file that is no suite has none of our colours or commands', async (editor) => {
  await editor.open('pipeline.yaml', 'get_member');
  await eventually(async () => {
    const [key, plain, name] = await Promise.all(
      ['query', 'plainly', 'get_member'].map((text) => editor.colourOf(text)),
    );
    assert.notEqual(key, plain);
    assert.equal(name, plain);
  });
  await editor.press('Shift+F10');
  const menu = editor.page.locator('.monaco-menu');
  await menu.getByText('Command Palette').waitFor();
  assert.doesNotMatch(await menu.innerText(), /Go to (Definition|References)/);
});

test('the setting takes the lenses away, and brings them back', async (editor) => {
  await editor.open('garden/server.py');
  await lenses(editor).first().waitFor();
  editor.write('.vscode/settings.json', '{ "routelens.codeLens": false }');
  await lenses(editor).first().waitFor({ state: 'detached' });
  editor.write('.vscode/settings.json', '{}');
  await lenses(editor).first().waitFor();
});
