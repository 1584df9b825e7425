import os from 'node:os';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../../..');
export const VSIX = path.join(ROOT, 'routelens.vsix');
export const EXAMPLE = path.join(ROOT, 'examples/library');
export const RESULTS = path.join(ROOT, 'test-results');
/** Editors are large, so all checkouts share them. */
export const EDITORS = path.join(os.homedir(), '.cache/routelens-test');
