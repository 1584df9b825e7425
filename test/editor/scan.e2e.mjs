import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually } from './harness/eventually.mjs';
import { EXAMPLE } from './harness/paths.mjs';
import { editorTests } from './harness/suite.mjs';
import { VAGUE } from './library.mjs';

/** The example's server, which here also notes the process id of each start. */
const files = {
  'server.js': `import { appendFileSync } from 'node:fs';
appendFileSync('starts.log', process.pid + '\\n');
${fs.readFileSync(path.join(EXAMPLE, 'server.js'), 'utf8')}`,
};

const starts = (editor) =>
  editor.exists('starts.log') ? editor.read('starts.log').trim().split('\n').map(Number) : [];

function allEnded(editor) {
  return eventually(() => {
    for (const pid of starts(editor)) assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' });
  });
}

const test = editorTests({ files });
const restrictedTest = editorTests({ files, trusted: false });

test('a scan starts the server only after consent, which is asked once', async (editor) => {
  await editor.command('routelens: Scan');
  assert.match(await editor.answerDialog('Cancel'), /node server\.js/);
  await eventually(async () => assert.match(await editor.statusText(), /read from source/));
  assert.deepEqual(starts(editor), []);

  await editor.command('routelens: Scan');
  await editor.answerDialog('Start Server');
  await editor.webview.getByRole('heading', { name: 'Confused pairs' }).waitFor();
  await editor.webview.getByText('read from source').waitFor({ state: 'detached' });
  assert.equal(starts(editor).length, 1);

  await editor.webview.getByRole('button', { name: 'Scan' }).click();
  await eventually(() => assert.equal(starts(editor).length, 2));
  assert.equal(await editor.dialog.count(), 0);
  await allEnded(editor);
});

test(
  'a changed command asks again, and a server that crashes gives its last words',
  async (editor) => {
    editor.write('crash.js', "console.error('cannot open loans.db');\nprocess.exit(3);\n");
    editor.write('intents.yaml', editor.read('intents.yaml').replace('node server.js', 'node crash.js'));
    await editor.open('intents.yaml', 'node crash.js');
    await editor.command('routelens: Scan');
    assert.match(await editor.answerDialog('Start Server'), /node crash\.js/);

    assert.match(await editor.notification('cannot open loans.db'), /node crash\.js.*\b3\b/s);
    await eventually(async () => assert.ok(await editor.isUnderlined('error')));
    await editor.screenshot('crashed server');
  },
  { spoils: true },
);

restrictedTest('Restricted Mode predicts, but starts nothing', async (editor) => {
  await editor.open('server.js', VAGUE);
  await editor.squiggles('info').first().waitFor();
  await editor.command('routelens: Scan');
  await editor.notification('starts no server in Restricted Mode');
  await editor.command('routelens: Find a Verified Rewrite');
  await editor.notification('asks no model in Restricted Mode');
  await editor.command('routelens: Verify My Edit');
  await editor.pick('A git revision…');
  await editor.notification('runs no git in Restricted Mode');
  assert.equal(await editor.dialog.count(), 0);
  assert.deepEqual(starts(editor), []);
});
