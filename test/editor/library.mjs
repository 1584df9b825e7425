// What the tests know of examples/library.
import assert from 'node:assert/strict';
import { eventually } from './harness/eventually.mjs';

/** get_account's description, which loses requests to get_member. */
export const VAGUE = 'Get account details.';

/** Until its model has been downloaded, the built-in router has a stand-in whose results differ. */
export function builtinIsReady(editor) {
  return eventually(async () => assert.match(await editor.statusText(), /by the built-in router/), 240_000);
}

export function lineOf(editor, file, text) {
  return (
    editor
      .read(file)
      .split('\n')
      .findIndex((line) => line.includes(text)) + 1
  );
}
