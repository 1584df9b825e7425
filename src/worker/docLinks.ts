import path from 'node:path';
import { URI } from 'vscode-uri';
import type { FindingCode } from '../core/findings';

/** The page ships beside the bundles, so the link needs no network. */
const PAGE = URI.file(path.join(__dirname, '../docs/diagnostics.md'));

export function docLink(code: FindingCode): string {
  return PAGE.with({ fragment: code }).toString();
}
