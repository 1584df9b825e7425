import assert from 'node:assert/strict';
import { eventually } from '../harness/eventually.mjs';
import { lineOf, VAGUE } from '../library.mjs';
import { test } from './window.mjs';

async function openVague(editor) {
  await editor.open('server.js', VAGUE);
  await underlineIs(editor, true);
}

function underlineIs(editor, wanted) {
  return eventually(async () => assert.equal(await editor.isUnderlined('info'), wanted));
}

test('a description that loses its requests is underlined as information', async (editor) => {
  await openVague(editor);
  const hover = await (await editor.hover('The rival, get_member')).innerText();
  assert.match(hover, /get_account may lose ".+" .*to get_member\. Predicted/);
  assert.match(hover, /server\.js.*The rival, get_member/s);
  assert.match(hover, /intents\.yaml/);

  await editor.showProblems();
  const problem = await eventually(async () => {
    const found = (await editor.problems()).find(({ message }) => message.startsWith('get_account'));
    assert.ok(found);
    return found;
  });
  assert.deepEqual([problem.severity, problem.line], ['info', lineOf(editor, 'server.js', VAGUE)]);
  assert.equal(await editor.notifications.count(), 0);
  assert.doesNotMatch(editor.log(), /\[error\]/);
});

test('the underline follows typing, with no save', async (editor) => {
  const saved = editor.read('server.js');
  await openVague(editor);
  const status = await editor.status.innerText();
  await editor.type('Show the outstanding balance and the current checkouts of a member. ');
  await underlineIs(editor, false);
  await eventually(async () => assert.notEqual(await editor.status.innerText(), status));
  assert.equal(editor.read('server.js'), saved);
});

test('a quick fix removes the underline, and one undo brings it back', async (editor) => {
  await openVague(editor);
  const title = await editor.quickFix(/break none.* to get_account/);
  assert.match(title, /^Fix \d+ requests?, break none \(predicted by the built-in router\)/);
  await underlineIs(editor, false);
  assert.match(await editor.visibleText(), /'Get account details\. \w+/);

  await editor.press('ControlOrMeta+z');
  await underlineIs(editor, true);
  assert.ok((await editor.visibleText()).includes(`'${VAGUE}'`));
});

test('a dismissed prediction stays away after a reload, until it is restored', async (editor) => {
  await openVague(editor);
  await editor.quickFix('Dismiss');
  await underlineIs(editor, false);

  await editor.reload();
  await editor.open('server.js', VAGUE);
  // The neighbours' underlines show that the new worker has published.
  await editor.squiggles('info').first().waitFor();
  assert.equal(await editor.isUnderlined('info'), false);

  await editor.command('routelens: Restore Dismissed Predictions');
  await underlineIs(editor, true);
});

test('a fix for text that has since changed is refused with a message', async (editor) => {
  const saved = editor.read('server.js');
  await openVague(editor);
  await editor.findQuickFix(/break none.* to get_account/);
  editor.write('server.js', saved.replace(VAGUE, 'Get account data.'));
  await editor.shows(/Get account data/);
  await editor.press('Enter');

  const message = await editor.notification('has changed since this fix was tested');
  assert.match(message, /get_account.*Nothing was changed/);
  assert.ok((await editor.visibleText()).includes("'Get account data.'"));
  editor.write('server.js', saved);
  await editor.shows(/Get account details/);
});
