import assert from 'node:assert/strict';
import { eventually } from './harness/eventually.mjs';
import { editorTests } from './harness/suite.mjs';

const MARKUP = '<img src=x> **bold** [link](command:workbench.action.quit)';
const verbs = ['create', 'delete', 'export', 'import', 'lock', 'merge', 'print', 'rename', 'share', 'sign'];
const kinds = ['draft', 'archived', 'monthly', 'regional', 'private'];
const nouns = ['invoice', 'contract', 'ticket', 'report', 'survey', 'timesheet'];
const phrases = verbs.flatMap((verb) =>
  kinds.flatMap((kind) => nouns.map((noun) => `${verb} ${kind} ${noun}`)),
);
const nameOf = (phrase) => phrase.replaceAll(' ', '_');

const tools = phrases.map((phrase) => ({
  name: nameOf(phrase),
  description: `${phrase} ${MARKUP}`,
  inputSchema: { type: 'object' },
}));
const intents = [
  ...phrases.map((phrase) => ({ query: phrase, expect: nameOf(phrase) })),
  ...[1, 2, 3].map((n) => ({ query: `lock draft ticket ${n} ${MARKUP}`, expect: 'sign_private_survey' })),
];

const test = editorTests({
  fixture: null,
  files: {
    'menu.json': JSON.stringify({ tools }),
    'intents.json': JSON.stringify({ snapshot: 'menu.json', intents }, null, 2),
  },
  settings: { 'routelens.model': 'lexical' },
});

test('the matrix pages and filters 300 tools, the worst first', async (editor) => {
  await editor.command('routelens: Show Matrix');
  const page = editor.webview;
  await page.getByText('1–20 of 300').waitFor();
  assert.equal(await page.getByRole('rowheader').first().innerText(), 'sign_private_survey');
  assert.equal(await page.getByRole('rowheader').count(), 20);
  await editor.screenshot('matrix of 300 tools');

  await page.getByRole('button', { name: 'Next' }).click();
  await page.getByText('21–40 of 300').waitFor();
  await page.getByLabel('Filter tools').fill('lock_draft_ticket');
  await eventually(async () =>
    assert.deepEqual(await page.getByRole('rowheader').allInnerTexts(), [
      'sign_private_survey',
      'lock_draft_ticket',
    ]),
  );
});

test('the matrix shows markup in descriptions and requests as plain text', async (editor) => {
  await editor.command('routelens: Show Matrix');
  await editor.webview.getByRole('button', { name: /^sign_private_survey loses/ }).click();
  const details = editor.webview.getByRole('group');
  await details.getByText(`sign private survey ${MARKUP}`).waitFor();
  await details.getByText(`lock draft ticket 1 ${MARKUP}`).waitFor();
  assert.equal(await details.locator('img, a, strong').count(), 0);
});
