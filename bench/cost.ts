// What a scan sends and is billed, against a client that sends one plain request for each sample.
import fs from 'node:fs';
import path from 'node:path';
import * as YAML from 'yaml';
import { NO_TOOL } from '../src/core/menu';
import { parseSuite } from '../src/core/suite/parse';
import { Budget } from '../src/engine/measure/budget';
import { AnswerCache } from '../src/engine/measure/cache';
import { MeasuringRouter } from '../src/engine/measure/measuringRouter';
import { createProvider } from '../src/routers/providers/create';
import { listTools } from '../src/servers/list';
import { serverFromCommandLine } from '../src/servers/spec';
import { startModelServer } from '../test/support/modelServer';

const INTENTS = 60;
const SAMPLES = 3;
const HAIKU = 'claude-haiku-5-5';
const example = path.resolve('examples/filesystem');

async function main() {
  const { suite } = parseSuite('intents.yaml', fs.readFileSync(path.join(example, 'intents.yaml'), 'utf8'));
  const { offTopic } = YAML.parse(fs.readFileSync('bench/routing/requests.yaml', 'utf8'));
  const declined = offTopic.map((query) => ({ id: query, query, expect: [NO_TOOL] }));
  const intents = [...new Map([...suite.intents, ...declined].map((one) => [one.query, one])).values()].slice(
    0,
    INTENTS,
  );
  const { tools: menu } = await listTools(serverFromCommandLine(suite.target.value, example));
  const server = await startModelServer({
    script: ({ query }) => {
      const { expect, args } = intents.find((intent) => intent.query === query);
      return expect[0] === NO_TOOL ? NO_TOOL : { tool: expect[0], arguments: args };
    },
  });
  const haiku = await createProvider({ vendor: 'anthropic', id: HAIKU }, { env: server.env });

  const rows = [];
  async function row(name, work) {
    server.reset();
    await work();
    const { requests, bytes, input, cacheRead, cacheWrite } = server.totals();
    const { price } = haiku;
    const billed =
      input -
      cacheRead -
      cacheWrite +
      (cacheRead * price.cacheRead + cacheWrite * price.cacheWrite) / price.input;
    rows.push({ name, requests, bytes, billed: name.includes('OpenAI') ? undefined : Math.round(billed) });
  }

  const tools = menu.map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: inputSchema,
  }));
  await row('One plain request a sample', async () => {
    for (const { query } of intents.flatMap((intent) => Array(SAMPLES).fill(intent))) {
      const body = {
        model: HAIKU,
        max_tokens: 1024,
        tools,
        tool_choice: { type: 'auto', disable_parallel_tool_use: true },
        messages: [{ role: 'user', content: query }],
      };
      const headers = { 'x-api-key': server.env.ANTHROPIC_API_KEY, 'anthropic-version': '2023-06-01' };
      const reply = await fetch(`${server.url}/v1/messages`, {
        method: 'POST',
        headers,
        body: JSON.stringify(body),
      });
      if (!reply.ok) throw new Error(await reply.text());
    }
  });
  const cache = new AnswerCache();
  const scan = (provider) => async () => {
    const routings = await new MeasuringRouter({ provider, cache, budget: new Budget() }).route({
      menu,
      intents,
      mode: 'host',
    });
    const failed = routings.find(({ error }) => error);
    if (failed) throw new Error(failed.error);
  };
  await row('Cold, Anthropic', scan(haiku));
  await row(
    'Cold, OpenAI (`n`)',
    scan(await createProvider({ vendor: 'openai', id: 'gpt-4.1-mini' }, { env: server.env })),
  );
  await row('Unchanged re-run', scan(haiku));
  await server.close();

  const withRatio = (value, base) =>
    value === undefined ? '' : `${value.toLocaleString('en-US')} (${(value / base).toFixed(2)})`;
  console.log(
    `${intents.length} intents, ${menu.length} tools\n\n| Run | Requests | Bytes sent | Input tokens billed |\n| --- | --- | --- | --- |`,
  );
  for (const { name, requests, bytes, billed } of rows) {
    console.log(
      `| ${name} | ${requests} | ${withRatio(bytes, rows[0].bytes)} | ${withRatio(billed, rows[0].billed)} |`,
    );
  }
}

void main();
