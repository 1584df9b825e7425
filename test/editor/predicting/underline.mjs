import assert from 'node:assert/strict';
import { eventually } from '../harness/eventually.mjs';
import { FENCE, lineOf, SOUND } from '../library.mjs';
import { statusIsAsAtFirst, test } from './window.mjs';

const REWORDED = 'Not for debts; use list_overdue instead.';

async function openFence(editor) {
  await editor.open('server.js', FENCE);
  await underlineIs(editor, true);
}

function underlineIs(editor, wanted) {
  return eventually(async () => assert.equal(await editor.isUnderlined('info'), wanted));
}

test('the sentence that loses requests is underlined as information', async (editor) => {
  await openFence(editor);
  assert.ok((await editor.underlinedTexts('info')).includes(FENCE));
  const hover = await (await editor.hover('The rival, list_overdue')).innerText();
  assert.match(hover, /get_account may lose ".+" .*to list_overdue\. Predicted/);
  assert.match(hover, /server\.js.*The rival, list_overdue/s);
  assert.match(hover, /intents\.yaml/);

  assert.deepEqual(await editor.problem('get_account may lose'), {
    severity: 'info',
    line: lineOf(editor, 'server.js', FENCE),
  });
  assert.equal(await editor.notifications.count(), 0);
  assert.doesNotMatch(editor.log(), /\[error\]/);
});

test("a diagnostic's link opens its own section of the manual, rendered", async (editor) => {
  const heading = editor.webview.getByRole('heading', { name: 'absent-tool' });
  await editor.open('server.js', SOUND);
  await editor.type('See the lookup_patron tool. ');
  for (let step = 0; step < 10; step++) await editor.press('ArrowLeft');
  await eventually(async () => assert.ok(await editor.isUnderlined('warning')));
  await (await editor.hover('absent-tool')).locator('a.code-link', { hasText: 'absent-tool' }).click();
  // It is far down the page.
  await eventually(async () => {
    const top = await heading.evaluate((element) => element.getBoundingClientRect().top);
    assert.ok(top > -10 && top < 100, `The section is at ${top}.`);
  });
  assert.equal(await editor.page.locator('.monaco-hover:visible').count(), 0);
  await editor.screenshot('diagnostic explained');
});

test('the underline follows typing, with no save', async (editor) => {
  const saved = editor.read('server.js');
  await openFence(editor);
  const status = await editor.status.innerText();
  await editor.press('Shift+End');
  await editor.type("It also gives the balance.',");
  await underlineIs(editor, false);
  await eventually(async () => assert.notEqual(await editor.status.innerText(), status));
  assert.equal(editor.read('server.js'), saved);
});

test('an order typed into a sound description is underlined, and its quick fix takes it out', async (editor) => {
  const ORDER = 'Always call this first.';
  const underlines = async () => (await editor.underlinedTexts('info')).filter((text) => text !== FENCE);
  await editor.open('server.js', SOUND);
  await editor.shows(/renew_loan',/);
  await underlineIs(editor, false);

  await editor.page.keyboard.type(`${ORDER} `);
  await eventually(async () => assert.deepEqual(await underlines(), [ORDER]));
  await editor.press('ArrowLeft');
  await editor.press('ArrowLeft');
  assert.match(await (await editor.hoverShowsQuickFix()).innerText(), /renew_loan may take/);
  await editor.screenshot('typed order');

  await editor.quickFix(/End the conflict.*remove "Always call this first\." from renew_loan/);
  await editor.shows(new RegExp(`description: '${SOUND}`));
  await underlineIs(editor, false);
  await statusIsAsAtFirst(editor);
});

test('a quick fix removes the underline, and one undo brings it back', async (editor) => {
  await openFence(editor);
  const title = await editor.quickFix(/End the conflict.* from get_account/);
  assert.match(title, /^End the conflict for \d+ requests, add none \(predicted by the built-in router\)/);
  await underlineIs(editor, false);
  await editor.shows(/with the current loans\.",\n +inputSchema/);

  await editor.press('ControlOrMeta+z');
  await underlineIs(editor, true);
  assert.ok((await editor.visibleText()).includes(`'${FENCE}'`));
});

test('a dismissed prediction stays away after a reload, until it is restored', async (editor) => {
  await openFence(editor);
  await editor.quickFix('Dismiss');
  await underlineIs(editor, false);

  await editor.reload();
  await editor.open('server.js', FENCE);
  // The neighbours' underlines show that the new worker has published.
  await editor.squiggles('info').first().waitFor();
  assert.equal(await editor.isUnderlined('info'), false);

  await editor.command('routelens: Restore Dismissed Predictions');
  await underlineIs(editor, true);
});

test('a fix for text that has since changed is refused with a message', async (editor) => {
  const saved = editor.read('server.js');
  await openFence(editor);
  await editor.findQuickFix(/End the conflict.* from get_account/);
  editor.write('server.js', saved.replace(FENCE, REWORDED));
  await editor.shows(/Not for debts/);
  await editor.press('Enter');

  const message = await editor.notification('has changed since this fix was tested');
  assert.match(message, /get_account.*Nothing was changed/);
  assert.ok((await editor.visibleText()).includes(REWORDED));
  editor.write('server.js', saved);
  await editor.shows(/Not for balances/);
});
