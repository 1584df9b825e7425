import fs from 'node:fs';
import { expect, test } from 'vitest';
import { gardener } from '../engine/generate/support';
import { gardenServer } from '../support/garden';
import { measuring } from './measuring';

test('with no suite, the chosen model writes one after consent, and it is routed at once', async () => {
  const { request, uri, editor, server, messages, root } = await measuring(
    { 'server.mjs': gardenServer },
    { script: gardener },
  );
  const generated = '.routelens/generated.intents.yaml';
  editor.agrees = false;
  expect([await request('generate', { subject: uri() }), server.requests]).toEqual([null, []]);
  expect(editor.modals).toMatchObject([{ plan: expect.stringMatching(/for 3 tools: about \d+ requests/) }]);

  editor.agrees = true;
  expect(await request('generate', { subject: uri() })).toBe(uri(generated));
  expect(fs.readFileSync(`${root}/${generated}`, 'utf8')).toContain('my tomatoes look thirsty');
  expect(messages).toEqual([expect.stringContaining(`Used ${server.requests.length} requests`)]);
  const subject = uri(generated);
  expect(await request('matrix', { subject })).toMatchObject({ view: { suite: generated } });

  server.reset();
  expect([await request('generate', { subject }), server.requests]).toEqual([subject, []]);
});
