import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { SECRET, startOAuthServer, visit } from '../support/oauthServer.mjs';
import { eventually, hasEnded } from './harness/eventually.mjs';
import { EXAMPLE } from './harness/paths.mjs';
import { editorTests } from './harness/suite.mjs';
import { FENCE } from './library.mjs';

/** The example's server, which here also notes the process id of each start. */
const files = {
  'server.js': `import { appendFileSync } from 'node:fs';
appendFileSync('starts.log', process.pid + '\\n');
${fs.readFileSync(path.join(EXAMPLE, 'server.js'), 'utf8')}`,
};

const starts = (editor) =>
  editor.exists('starts.log') ? editor.read('starts.log').trim().split('\n').map(Number) : [];

// The tests of Restricted Mode come first, as the later ones grant trust.
const test = editorTests({ files, trusted: false });

test('Restricted Mode predicts, but starts nothing', async (editor) => {
  await editor.open('server.js', FENCE);
  await editor.squiggles('info').first().waitFor();
  await editor.command('routelens: Scan');
  await editor.command('routelens: Find a Verified Rewrite');
  await editor.command('routelens: Verify My Edit');
  await editor.pick('A git revision…');
  const said = await editor.allNotifications();
  for (const refusal of ['starts no server', 'asks no model', 'runs no git'])
    await said.getByText(`${refusal} in Restricted Mode`).waitFor();
  await editor.command('Notifications: Clear All Notifications');
  assert.equal(await editor.dialog.count(), 0);
  assert.deepEqual(starts(editor), []);
});

test("the host's menu follows edits, also in Restricted Mode", async (editor) => {
  await editor.showServers();
  await editor.open('server.js', 'Search the catalog for');
  await editor.rowAction('needs trust', 'Show Menu as a Host Does');
  await editor.pick('Claude Code');
  await editor.shows(/name: mcp__server__search_catalog/);
  await editor.command('View: Focus First Editor Group');
  await editor.type('Quick! ');
  await editor.page.locator('.tab', { hasText: 'Menu in Claude Code' }).click();
  await editor.shows(/^ +description: Quick! Search the catalog/m);
  await editor.screenshot('host menu');
});

test('trust needs no reload, and a scan starts the server only after consent, which is asked once', async (editor) => {
  await editor.statusSays(/of \d+ intents/);
  const workers = editor.workers();
  await editor.grantTrust();
  await editor.row('needs trust').waitFor({ state: 'detached' });
  await editor.rowAction('read from source', 'Scan');
  assert.match(await editor.answerDialog('Cancel'), /node server\.js/);
  await editor.notification('Nothing was scanned');
  await editor.command('Notifications: Clear All Notifications');
  await editor.notifications.first().waitFor({ state: 'detached' });
  await editor.statusSays(/read from source/);
  assert.deepEqual(starts(editor), []);

  await editor.open('server.js', FENCE);
  await editor.command('routelens: Scan');
  await editor.answerDialog('Start Server');
  await editor.webview.getByRole('heading', { name: 'Confused pairs' }).waitFor();
  await editor.webview.getByText('read from source').waitFor({ state: 'detached' });
  await editor.notifications.first().waitFor({ state: 'detached' });
  assert.equal(await editor.activeTab.getAttribute('data-resource-name'), 'server.js');
  assert.equal(starts(editor).length, 1);

  await editor.webview.getByRole('button', { name: 'Scan' }).click();
  await eventually(() => assert.equal(starts(editor).length, 2));
  await editor.webview.getByText('Since the last scan').waitFor();
  await editor.notifications.first().waitFor({ state: 'detached' });
  assert.equal(await editor.dialog.count(), 0);
  await Promise.all(starts(editor).map(hasEnded));
  assert.deepEqual(editor.workers(), workers);

  await editor.replaceWorker(() => editor.reload());
  await editor.row('listed').waitFor();
  assert.equal(starts(editor).length, 2);
});

test('Try a Request offers a scan where the source gives no tools, and then ranks the request', async (editor) => {
  await editor.grantTrust();
  editor.write('hidden/main.js', "await import(['..', 'server.js'].join('/'));\n");
  // JSON, so that Quick Open does not offer it for intents.yaml.
  editor.write('hidden/hidden.intents.json', JSON.stringify({ server: 'node main.js', intents: [] }));
  await editor.statusSays(/No tools were found in source/);
  await editor.open('hidden/hidden.intents.json');
  await editor.command('routelens: Try a Request');
  await editor.quickInput.getByText('No tools were found in source').waitFor();
  await editor.fill('extend this loan');
  await editor.pick('Scan for the missing tools');
  await editor.answerDialog('Start Server');
  await eventually(async () => assert.match((await editor.choices())[2], /^renew_loan.*ranks first/s));
});

test('OAuth: a refusal, a forged callback, sign-in, refresh and sign-out', async (editor) => {
  const server = await startOAuthServer();
  // The link is followed from here, so that no browser opens.
  const link = async () => {
    assert.match(
      await editor.answerDialog('Copy Link'),
      /You sign in at 127\.0\.0\.1:\d+, for the scope "plots:read"/,
    );
    await editor.notification('The link is copied');
    return editor.clipboard();
  };
  try {
    await editor.grantTrust();
    editor.write('garden/garden.intents.json', JSON.stringify({ url: server.url, intents: [] }));
    await editor.statusSays(/garden\.intents\.json/);
    await editor.open('garden/garden.intents.json');
    server.refuses = true;
    await editor.command('routelens: Scan');
    await editor.dialog.getByRole('button', { name: 'Connect' }).click();
    await editor.dialog.getByText('Sign in to this server?').waitFor();
    await editor.screenshot('sign-in');
    await visit(await link());
    await editor.notification('The sign-in was refused (access_denied');
    await editor.command('Notifications: Clear All Notifications');

    server.refuses = false;
    await editor.command('routelens: Sign In to a Server');
    const page = await link();
    assert.equal((await visit(page, { state: 'forged' })).status, 400);
    await editor.notification('does not belong to this sign-in');
    await visit(page);
    await editor.statusSays(/garden\.intents\.json: 2 tools/);
    assert.deepEqual(server.grants, ['code']);

    server.access.clear();
    await editor.replaceWorker(() => editor.command('routelens: Restart'));
    await editor.command('routelens: Scan');
    await editor.webview.getByText('There are 2 tools').waitFor();
    assert.deepEqual(server.grants, ['code', 'refresh']);
    assert.ok(!editor.log().includes(SECRET));
    assert.deepEqual(editor.filesHolding(SECRET), []);

    await editor.command('routelens: Sign Out of a Server');
    await editor.pick(server.url);
    await editor.notification('Its tokens are deleted and revoked');
    assert.deepEqual([server.access.size, server.refresh.size], [0, 0]);
    await editor.open('garden/garden.intents.json');
    await editor.command('routelens: Scan');
    await editor.answerDialog('Cancel');
    await editor.notification('needs an OAuth sign-in. Scan to sign in.');
  } finally {
    server.stop();
    fs.rmSync(path.join(editor.folder, 'garden'), { recursive: true, force: true });
  }
});

test('two servers of a config are chosen all together, and the matrix names what they share', async (editor) => {
  await editor.grantTrust();
  const entry = (file) => ({ command: 'node', args: [file] });
  const suite = editor.read('intents.yaml');
  const own = fs.readFileSync(path.join(EXAMPLE, 'server.js'), 'utf8');
  editor.write('branch.js', own.replace(/'(?!search_catalog)(\w+_\w+)'/g, "'branch_$1'"));
  editor.write(
    '.vscode/mcp.json',
    JSON.stringify({ servers: { main: entry('server.js'), branch: entry('branch.js') } }),
  );
  await editor.row('Tools').click();
  await editor.row('not under test').waitFor();
  await editor.row('Choose Servers…').click();
  await editor.quickInput.getByText('All together: main and branch').waitFor();
  await editor.screenshot('choose servers');
  await editor.pick('All together: main and branch');
  await editor.row('not under test').waitFor({ state: 'detached' });
  await editor.open('intents.yaml');
  await editor.shows(/^config: \.vscode\/mcp\.json$/m);
  await editor.command('routelens: Show Matrix');
  await editor.webview.getByText('"search_catalog" is a name in main and branch.').waitFor();
  await editor.screenshot('servers together');
  await editor.tidy();
  editor.write('intents.yaml', suite);
  for (const file of ['branch.js', '.vscode/mcp.json']) fs.rmSync(path.join(editor.folder, file));
});

test(
  'a changed command asks again, and a server that crashes gives its last words',
  async (editor) => {
    await editor.grantTrust();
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
