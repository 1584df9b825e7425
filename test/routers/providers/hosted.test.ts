// What holds for every hosted wire format.
import { inspect } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { CUT_OFF, REFUSED } from '../../../src/routers/providers/answers';
import { LOOPBACK_KEY, startModelServer } from '../../support/modelServer';
import { answerTo, ask, faultOf, hosted, LONG_MENU, MENU, never, tool } from './hostedSupport';

describe.each([
  ['anthropic/claude-haiku-5-5', 'anthropic'],
  ['openai/gpt-5.4-mini', 'chat'],
  ['openai/gpt-6-luna', 'responses'],
  ['gemini/gemini-flash', 'gemini'],
  ['compatible/local', 'chat'],
])('%s', (model, wire) => {
  test('carries the system prompt, history and tools there, and the pick and usage back', async () => {
    const script = { renew: { tool: 'renew_loan', arguments: { id: '7' }, text: 'Renewing.' } };
    const { server, provider } = await hosted(model, { script, refusedFields: ['temperature', 'seed'] });
    const offer = provider.offer(MENU, 'host', 'You help library staff.');
    expect(server.requests).toEqual([]);
    const turns = [
      { role: 'user', content: 'hello' },
      { role: 'assistant', content: 'Hello.' },
      { role: 'user', content: 'renew' },
    ] as const;
    const reply = await offer.ask(turns, 1, never);

    expect(provider.model).toBe(model);
    expect(reply.answers).toEqual([
      { pick: { tool: 'renew_loan', arguments: { id: '7' }, words: 'Renewing.' } },
    ]);
    const tools = MENU.map(({ name, description, inputSchema }) => ({
      name,
      description,
      schema: inputSchema,
    }));
    expect(server.requests).toMatchObject([
      {
        wire,
        usage: reply.tokens,
        question: { system: 'You help library staff.', turns, tools, forced: false },
      },
    ]);
    expect(await answerTo(offer, 'hi')).toMatchObject({ pick: { tool: 'none' } });
  });

  test.each([undefined, 'You help library staff.'])(
    'reads the cache for a second query (system: %s)',
    async (system) => {
      const { server, provider } = await hosted(model);
      const offer = provider.offer(LONG_MENU, 'host', system);
      const [first, second] = [await ask(offer, 'one'), await ask(offer, 'two')];
      expect([first.tokens, second.tokens]).toEqual(server.requests.map(({ usage }) => usage));
      expect(first.tokens?.cacheRead).toBe(0);
      expect(second.tokens!.cacheRead / second.tokens!.input).toBeGreaterThan(0.98);
      expect(offer.cachesPrompt).toBe(true);
      expect(offer.sharedTokens).toBeGreaterThan(second.tokens!.cacheRead);
    },
  );

  test('never reads a failure as "no tool"', async () => {
    const { offer } = await hosted(model, {
      script: {
        cut: { tool: 'renew_loan', stop: 'cut-off' },
        refused: { stop: 'refusal' },
        empty: {},
        text: { text: '{"name": "renew_loan", "parameters": {}}' },
        braces: { body: {} },
        nothing: { body: null },
        page: { body: '<html>Sign in</html>' },
      },
    });
    expect(await answerTo(offer, 'cut')).toEqual({ failure: CUT_OFF });
    expect(await answerTo(offer, 'refused')).toEqual({ failure: REFUSED });
    expect(await answerTo(offer, 'empty')).toEqual({ failure: 'The reply was empty.' });
    expect(await answerTo(offer, 'text')).toEqual({ failure: expect.stringContaining('call as text') });
    expect(offer.notes.join()).toContain('calls arrive as text');
    for (const query of ['braces', 'nothing', 'page'])
      expect(await answerTo(offer, query)).toEqual({
        failure: expect.stringContaining("not a model's reply"),
      });
  });

  test('marks invented names, and matches none to a near one', async () => {
    const { offer } = await hosted(model, { script: ({ query }) => ({ tool: query }) });
    for (const name of ['list_overdue', 'get_fines', 'none'])
      expect(await answerTo(offer, name)).toEqual({ pick: { tool: name, arguments: {}, offMenu: true } });
  });

  test('sends odd names and schemas in a form that is accepted, and maps picks back', async () => {
    const menu = [
      ...['loans.renew', 'loans_renew', 'desk:renew', '2fa', 'bücher suchen', 'x'.repeat(130)].map((name) =>
        tool(name),
      ),
      tool('either', {
        anyOf: [{ properties: { a: { type: 'string' } } }, { properties: { b: { type: 'array' } } }],
      }),
      tool('odata', {
        type: 'object',
        properties: { $top: { type: 'number', minimum: 0, exclusiveMinimum: true } },
      }),
    ];
    const { provider } = await hosted(model, {
      script: ({ tools, query }) => {
        const { name, schema } = tools[Number(query)];
        return {
          tool: name,
          arguments: Object.fromEntries(Object.keys(schema.properties ?? {}).map((key) => [key, 1])),
        };
      },
    });
    const offer = provider.offer([...menu, tool('renew_loan', { type: 'string' })], 'host', undefined);
    const answers = await Promise.all(menu.map((_, index) => answerTo(offer, String(index))));
    const given: Record<string, object> = { either: { a: 1, b: 1 }, odata: { $top: 1 } };
    if (wire === 'gemini') delete given.either; // It takes the branches as they are.
    expect(answers).toEqual(menu.map(({ name }) => ({ pick: { tool: name, arguments: given[name] ?? {} } })));
    expect([...offer.setAside.keys()]).toEqual(['renew_loan']);
  });

  test('sets aside just the tool that the server refuses, however many requests hear of it', async () => {
    const { offer } = await hosted(model, { refusedTools: ['renew_loan'], script: () => 'find_member' });
    const faults = await Promise.all([1, 2, 3].map(() => faultOf(ask(offer))));
    expect(faults.map(({ fault }) => fault)).toEqual(['adapted', 'adapted', 'adapted']);
    expect([...offer.setAside]).toEqual([['renew_loan', expect.stringContaining('refused it')]]);
    expect(await answerTo(offer)).toMatchObject({ pick: { tool: 'find_member' } });
  });

  test('forces a call in select mode, and asks for one where that is refused', async () => {
    const { server, provider } = await hosted(model, { script: { who: 'find_member' } });
    const offer = provider.offer(MENU, 'select', 'Be brief.');
    await ask(offer, 'who');
    server.options.refusesForcedChoice = true;
    expect((await faultOf(ask(offer, 'who'))).fault).toBe('adapted');
    expect(await answerTo(offer, 'who')).toMatchObject({ pick: { tool: 'find_member' } });
    expect(await answerTo(offer, 'hi')).toEqual({ failure: expect.stringContaining('had to pick a tool') });
    expect(server.requests[0].question).toMatchObject({ forced: true, system: 'Be brief.' });
    expect(server.requests[2].question?.system).toMatch(/^Be brief\.\s+Answer by calling exactly one tool/);
    expect(offer.notes.join()).toContain('refuses a forced choice');
  });

  test('stops on a refused temperature, and names it', async () => {
    const { offer } = await hosted(model, { refusedFields: ['temperature'] }, { temperature: 0.2 });
    expect(await faultOf(ask(offer))).toMatchObject({
      fault: 'fatal',
      message: expect.stringContaining('temperature that you set (0.2)'),
    });
  });

  test('judges each status after one request, and hides a key that is echoed', async () => {
    const { server, provider, offer } = await hosted(model, {
      script: ({ query }) => ({
        status: Number(query),
        message: `No: ${LOOPBACK_KEY}`,
        headers: { 'retry-after': '7' },
      }),
    });
    const faults = {
      fatal: [401, 402, 403, 404],
      request: [400, 413],
      'rate-limit': [429, 529],
      transient: [408, 500, 503],
    };
    for (const [fault, statuses] of Object.entries(faults)) {
      for (const status of statuses) {
        const error = await faultOf(ask(offer, String(status)));
        expect(error).toMatchObject({
          fault,
          retryAfterMs: 7000,
          message: expect.stringContaining(`${status}: No: ***`),
        });
        expect(inspect(error, { depth: 9 })).not.toContain(LOOPBACK_KEY);
      }
    }
    expect(server.requests).toHaveLength(Object.values(faults).flat().length);
    expect(inspect(provider, { depth: 9 })).not.toContain(LOOPBACK_KEY);
  });

  test('follows no redirect, retries no lost connection, and hangs up when cancelled', async () => {
    const elsewhere = await startModelServer();
    const moved = { status: 307, headers: { location: `${elsewhere.baseUrl}/chat/completions` } };
    const { server, offer } = await hosted(model, {
      script: { moved, drop: { connection: 'drop' }, hang: { connection: 'hang' } },
    });
    const redirected = await faultOf(ask(offer, 'moved')).finally(() => elsewhere.close());
    expect([redirected.fault, elsewhere.requests]).toEqual(['fatal', []]);
    expect((await faultOf(ask(offer, 'drop'))).fault).toBe('transient');

    const stop = new AbortController();
    const hanging = ask(offer, 'hang', 1, stop.signal).catch((error) => error);
    await vi.waitFor(() => expect(server.requests).toHaveLength(3), 10_000);
    stop.abort();
    expect(await hanging).toBe(stop.signal.reason);
    await vi.waitFor(() => expect(server.requests[2].cancelled).toBe(true), 10_000);
  });

  test('writes text', async () => {
    const { server, provider } = await hosted(model, {
      script: { whole: { text: '{"a": 1}' }, cut: { text: '{"a"', stop: 'cut-off' } },
    });
    const prompt = { system: 'You write.', user: 'whole', mostTokens: 321, schema: { type: 'object' } };
    expect(await provider.write(prompt, never)).toEqual({
      result: { text: '{"a": 1}' },
      tokens: server.requests[0].usage,
    });
    expect(server.requests[0].question).toMatchObject({ system: 'You write.', tools: [] });
    expect(JSON.stringify(server.requests[0].body)).toMatch(/tokens":321\b/i);
    expect((await provider.write({ ...prompt, user: 'cut' }, never)).result).toEqual({ failure: CUT_OFF });
  });

  test('lists the tools in the prompt when told to, under another identity', async () => {
    const script = () => ({ text: '{"tool": "find_member", "arguments": {}}' });
    const { server, provider, offer } = await hosted(model, { script }, { prompted: true });
    expect(await answerTo(offer)).toMatchObject({ pick: { tool: 'find_member', prompted: true } });
    expect(server.requests[0].question).toMatchObject({
      tools: [],
      system: expect.stringContaining('list-overdue'),
    });
    expect(JSON.parse(provider.identity)).toMatchObject({ prompted: true });
  });
});

describe.each(['openai/gpt-5.4-mini', 'gemini/gemini-flash', 'compatible/local'])(
  'samples from %s',
  (model) => {
    test('come in one request', async () => {
      const { server, offer } = await hosted(model, { script: ({ sample }) => MENU[sample].name });
      expect((await ask(offer, 'any', 3)).answers).toMatchObject(
        MENU.map(({ name }) => ({ pick: { tool: name } })),
      );
      expect(server.requests).toHaveLength(1);
      expect(offer.mostSamples).toBeGreaterThan(3);
    });

    test('come one by one once the server has ignored the number', async () => {
      const { provider, offer } = await hosted(model, { n: 'ignored' });
      expect((await ask(offer, 'any', 3)).answers).toHaveLength(1);
      expect([offer.mostSamples, provider.offer(MENU, 'select', undefined).mostSamples]).toEqual([1, 1]);
    });

    test('come one by one once the server has refused the number', async () => {
      const { offer } = await hosted(model, { n: 'refused' });
      expect((await faultOf(ask(offer, 'any', 3))).fault).toBe('adapted');
      expect((await ask(offer, 'any', 3)).answers).toHaveLength(1);
    });
  },
);
