import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { createProvider } from '../../../src/routers/providers/create';

const menu = [{ name: 'renew', description: 'Extend a loan.', inputSchema: { type: 'object' } }];
const words = {
  choices: [{ message: { content: 'Try the desk.' }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 33, completion_tokens: 4 },
  timings: {},
};

/** A llama.cpp that answers in words, to a menu too short for the prompt's size to tell anything. */
async function setUp(properties: object) {
  const paths: unknown[] = [];
  const server = http.createServer(({ method, url }, response) => {
    paths.push(url);
    response.end(JSON.stringify(method === 'GET' ? properties : words));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const provider = await createProvider({ vendor: 'compatible', id: 'tiny' }, { baseUrl, env: {} });
  const offer = provider.offer(menu, 'host', undefined);
  return {
    paths,
    offer,
    ask: () => offer.ask([{ role: 'user', content: 'hi' }], 1, new AbortController().signal),
  };
}

it('turns to prompted picks where the template has no place for tools', async () => {
  const { ask, offer, paths } = await setUp({ chat_template_caps: { supports_tools: false } });
  await expect(ask()).rejects.toMatchObject({ fault: 'adapted' });
  expect(offer.notes.join()).toContain('prompted');
  expect(paths).toEqual(['/props?model=tiny']);
});

it.each([{ chat_template_caps: { supports_tools: true } }, {}])(
  'reads words as "no tool" after one look at %j',
  async (properties) => {
    const { ask, paths } = await setUp(properties);
    expect([await ask(), await ask()]).toMatchObject(
      Array(2).fill({ answers: [{ pick: { tool: 'none' } }] }),
    );
    expect(paths).toEqual(['/props?model=tiny', '/v1/chat/completions', '/v1/chat/completions']);
  },
);
