import assert from 'node:assert/strict';
import { eventually } from '../harness/eventually.mjs';
import { editorTests } from '../harness/suite.mjs';
import { builtinIsReady } from '../library.mjs';

const firstStatus = new WeakMap();

/** Waits for the status of the untouched example. The worker hears of an undone edit later than the editor shows it. */
export async function statusIsAsAtFirst(editor) {
  await builtinIsReady(editor);
  if (!firstStatus.has(editor)) firstStatus.set(editor, await editor.status.innerText());
  await eventually(async () => assert.equal(await editor.status.innerText(), firstStatus.get(editor)));
}

export const test = editorTests({
  prepare: statusIsAsAtFirst,
  keybindings: [{ key: 'f7', command: 'routelens.restart' }],
});
