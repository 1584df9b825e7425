import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually } from './harness/eventually.mjs';
import { editorTests } from './harness/suite.mjs';
import { VAGUE } from './library.mjs';

const PYTHON_SERVER = `from mcp.server.fastmcp import FastMCP

mcp = FastMCP("kitchen")

@mcp.tool()
def find_recipe(dish: str) -> str:
    """Find a recipe. <b>Bold</b> [link](command:routelens.restart)"""

@mcp.tool()
def set_timer(minutes: int) -> str:
    """Start a kitchen timer."""

mcp.run()
`;

const keybindings = [{ key: 'f7', command: 'routelens.restart' }];
const newUserTest = editorTests({ fixture: null });
const restrictedTest = editorTests({ trusted: false, keybindings });

const statusSays = (editor, text) => eventually(async () => assert.match(await editor.statusText(), text));
const shows = (editor, text) => eventually(async () => assert.match(await editor.visibleText(), text));
const hasEnded = (pid) => eventually(() => assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' }));

/** Runs `action`, and waits until exactly one more worker has started and published. */
async function withNewWorker(editor, action) {
  const before = editor.workers();
  await action(before.at(-1));
  await hasEnded(before.at(-1));
  await eventually(() => assert.equal(editor.workers().length, before.length + 1));
  await statusSays(editor, /intents pass/);
}

const kill = (pid) => process.kill(pid, 'SIGKILL');

newUserTest('the view leads from an empty folder to a suite with its first intent', async (editor) => {
  await editor.showServers();
  await editor.sideBar.getByText('No MCP server was found').waitFor();
  await editor.screenshot('no server');

  editor.write('server.py', PYTHON_SERVER);
  await editor.row('read from source').waitFor();
  await editor.row('find_recipe').click();
  await eventually(async () =>
    assert.deepEqual(await editor.cursor(), { file: 'server.py', line: 7, column: 68 }),
  );

  await editor.row('Create a Suite').click();
  await editor.pick('Try a Request');
  await editor.quickInput.getByText(/^Try a request on/).waitFor();
  await editor.fill('start a timer for the eggs');
  await editor.pick('set_timer');
  await editor.row('1/1 predicted').waitFor();
  assert.match(editor.read('intents.yaml'), /^server: python3? server\.py$/m);
  assert.equal(await editor.notifications.count(), 0);
});

newUserTest(
  'the walkthrough opens a copy of the example, and never overwrites it',
  async (editor) => {
    const storage = path.join(editor.logs, '../User/globalStorage/routelens.routelens');
    const step = (window, id) => window.page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
    const isDone = (window, id) => step(window, id).locator('.codicon.complete').waitFor();
    await editor.command('Welcome: Open Walkthrough...');
    await editor.pick('Get Started with routelens');
    const button = step(editor, 'example').getByRole('button', { name: 'Open the Example' }).last();
    await button.waitFor();
    await editor.screenshot('walkthrough');

    const example = await editor.newWindow(path.join(storage, 'lending-library'), () => button.click());
    await example.squiggles('info').first().waitFor();
    await isDone(example, 'example');
    await example.screenshot('example');
    await example.open('server.js', VAGUE);
    await example.quickFix('break none');
    await isDone(example, 'fix');

    const edited = `# Mine.\n${example.read('intents.yaml')}`;
    example.write('intents.yaml', edited);
    fs.rmSync(path.join(example.folder, 'library.js'));
    await example.command('routelens: Open the Example');
    await eventually(() => assert.ok(example.exists('library.js')));
    assert.equal(example.read('intents.yaml'), edited);
    await example.close();
  },
  { spoils: true },
);

restrictedTest(
  "in Restricted Mode the host's menu follows edits, and trust needs no reload",
  async (editor) => {
    await editor.showServers();
    await editor.row('needs trust').waitFor();
    await editor.open('server.js', 'Search the catalog for');
    await editor.rowAction('needs trust', 'Show Menu as a Host Does');
    await editor.pick('Claude Code');
    await shows(editor, /name: mcp__server__search_catalog/);
    await editor.command('View: Focus First Editor Group');
    await editor.type('Quick! ');
    await editor.page.locator('.tab', { hasText: 'Menu in Claude Code' }).click();
    await shows(editor, /Quick! Search the catalog/);
    await editor.screenshot('host menu');
    await editor.tidy();

    const workers = editor.workers();
    await editor.row('Trust This Folder').click();
    await editor.grantTrust();
    await editor.row('needs trust').waitFor({ state: 'detached' });
    await editor.rowAction('read from source', 'Scan');
    await editor.answerDialog('Start Server');
    await editor.row('listed').waitFor();
    assert.deepEqual(editor.workers(), workers);
    await editor.tidy();

    await withNewWorker(editor, () => editor.reload());
    await editor.row('listed').waitFor();
  },
);

restrictedTest('a killed worker comes back, and after three crashes waits for a click', async (editor) => {
  await editor.showServers();
  await editor.open('server.js', VAGUE);
  await editor.squiggles('info').first().waitFor();
  await withNewWorker(editor, kill);
  await editor.squiggles('info').first().waitFor();
  await withNewWorker(editor, kill);
  kill(editor.workers().at(-1));
  await statusSays(editor, /keeps crashing.*Click to restart/);
  await editor.sideBar.getByRole('button', { name: 'Restart' }).waitFor();
  await editor.squiggles('info').first().waitFor({ state: 'detached' });
  assert.equal(await editor.notifications.count(), 0);
  await editor.screenshot('stopped');

  await editor.command('routelens: Show Matrix');
  await editor.notification('keeps crashing');
  await editor.command('Notifications: Clear All Notifications');
  await withNewWorker(editor, () => editor.status.click());
  await editor.squiggles('info').first().waitFor();
});

restrictedTest('restarts of a stuck worker fold into one, and a command waits for it', async (editor) => {
  await statusSays(editor, /intents pass/);
  await withNewWorker(editor, async (pid) => {
    // Windows cannot pause a process.
    if (process.platform !== 'win32') process.kill(pid, 'SIGSTOP');
    await editor.press('F7');
    await editor.press('F7');
    await editor.command('routelens: Try a Request');
    await editor.quickInput.getByText(/^Try a request on/).waitFor();
  });
  assert.equal(await editor.notifications.count(), 0);
});
