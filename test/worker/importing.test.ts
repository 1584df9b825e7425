import path from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_LIMIT } from '../../src/app/importIntents';
import { REMEDIES } from '../../src/worker/ui';
import { folderWith } from '../support/folders';
import { garden } from '../support/garden';
import { startWorker } from '../support/lsp';

const FLAG = /--[a-z]/;

test('advice on an import is for the editor, and names no flag', async () => {
  const picks = Array.from({ length: DEFAULT_LIMIT + 1 }, (_, at) => `water bed ${at},water_bed\n`);
  const root = folderWith({
    ...garden,
    'bare.csv': 'prompt\nwater the beans\n',
    'log.csv': `query,picked_tool\n${picks.join('')}`,
  });
  const { request, connection } = await startWorker(root);
  connection.onRequest('routelens/approveImport', () => [0]);
  const importing = (...files: string[]) =>
    request('import', { files: files.map((file) => path.join(root, file)) });
  await expect(importing('bare.csv')).rejects.toThrow(/holds no row .* header of a table\.$/);
  const { details } = await importing('bare.csv', 'log.csv');
  expect(details).toContainEqual(expect.stringMatching(/^The limit is .* Split the file/));
  expect(JSON.stringify([details, REMEDIES])).not.toMatch(FLAG);
});
