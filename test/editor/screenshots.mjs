// Takes the README's pictures of the packaged extension on the library example.
import assert from 'node:assert/strict';
import path from 'node:path';
import { eventually } from './harness/eventually.mjs';
import { ROOT } from './harness/paths.mjs';
import { startEditor } from './harness/start.mjs';
import { packageExtension } from './harness/vsix.mjs';
import { builtinIsReady, FENCE } from './library.mjs';

const MARGINS = [12, 2];
const STATUS_BAR = 22;

/** Saves the smallest rectangle that holds all of `parts`. */
async function save(editor, name, parts, [across, down] = MARGINS) {
  let boxes;
  // A line that the editor draws anew has no box for a moment.
  await eventually(async () => {
    boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    assert.ok(boxes.every(Boolean), `A part of ${name} is not on screen`);
  });
  const x = Math.min(...boxes.map((box) => box.x)) - across;
  const y = Math.min(...boxes.map((box) => box.y)) - down;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + across - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + down - y;
  assert.ok(y + height < editor.page.viewportSize().height - STATUS_BAR, `${name} does not fit the window`);
  const file = path.join(ROOT, 'docs/images', `${name}.png`);
  await editor.page.screenshot({ path: file, clip: { x, y, width, height } });
  console.log(path.relative(ROOT, file));
}

await packageExtension();
const editor = await startEditor({
  viewport: { width: 1280, height: 1500 },
  scale: 1.5,
  settings: {
    'editor.occurrencesHighlight': 'off',
    'editor.renderLineHighlight': 'none',
    'editor.hover.above': false,
    'editor.matchBrackets': 'never',
  },
});
const line = (text) => editor.code.locator('.view-line > span', { hasText: text }).first();
try {
  await builtinIsReady(editor);
  await editor.theme('dark');
  await editor.command('View: Toggle Primary Side Bar Visibility');
  await editor.open('server.js', FENCE);
  await editor.squiggles('info').first().waitFor();
  const hover = await editor.hover('Quick Fix...');
  const diagnostic = hover.locator('.hover-row', { hasText: 'The rival' }).first();
  await save(editor, 'underline', [line("'get_account'"), line(FENCE), diagnostic], [12, 0]);

  await editor.findQuickFix('End the conflict');
  const lastFix = editor.actionMenu.locator('.monaco-list-row', { hasText: 'Dismiss' });
  await save(editor, 'quick-fix', [line("'get_account'"), lastFix]);
  await editor.press('Escape');

  await editor.command('routelens: Scan');
  await editor.answerDialog('Start Server');
  await editor.webview.getByText('read from source').waitFor({ state: 'detached' });
  await editor.webview.getByRole('progressbar').waitFor({ state: 'detached' });
  await editor.page.mouse.move(0, 500);
  for (const kind of ['light', 'dark']) {
    await editor.theme(kind);
    await editor.webview.locator(`body.vscode-${kind}`).waitFor();
    await editor.command('View: Focus First Editor Group');
    await save(
      editor,
      `matrix-${kind}`,
      [editor.webview.locator('header'), editor.webview.getByRole('grid')],
      [20, 14],
    );
  }

  await editor.tidy();
  await editor.open('server.js', FENCE);
  await editor.command('routelens: Fix All');
  await editor.webview.getByRole('button', { name: 'Apply' }).waitFor();
  for (const kind of ['light', 'dark']) {
    await editor.theme(kind);
    await editor.webview.locator(`body.vscode-${kind}`).waitFor();
    await save(editor, `review-${kind}`, [editor.webview.locator('main')], [-2, 0]);
  }
} finally {
  await editor.close();
}
