import { editorTests } from '../harness/suite.mjs';
import { builtinIsReady } from '../library.mjs';

export const test = editorTests({
  prepare: builtinIsReady,
  keybindings: [{ key: 'f7', command: 'routelens.restart' }],
});
