import { expect, test } from 'vitest';
import { cliJson } from '../support/cli';
import { folderWith, linkModules } from '../support/folders';
import { MODEL, startLlamaServer, startOllama } from './modelServers';

const COLD_MS = 600_000;

/** Two tools keep the prompt short, and a model of 135M parameters is not expected to pick well. */
const SERVER = `
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
const server = new McpServer({ name: 'desk', version: '1.0.0' });
server.registerTool('renew_loan', { description: 'Extend a loan.' }, () => ({ content: [] }));
server.registerTool('opening_hours', { description: 'Tell when the library is open.' }, () => ({ content: [] }));
await server.connect(new StdioServerTransport());
`;
const SUITE = `
server: node server.mjs
intents:
  - { query: please renew my loan, expect: renew_loan }
  - { query: what are your opening hours today, expect: opening_hours }
`;

async function expectPromptedScan(model: string[], env?: NodeJS.ProcessEnv) {
  const root = linkModules(folderWith({ 'server.mjs': SERVER, 'intents.yaml': SUITE }));
  const args = ['scan', 'intents.yaml', ...model, '--samples', '2', '--temperature', '0', '--no-diagnose'];
  const first = await cliJson(root, args, env);
  expect(first.json).toMatchObject({ evidence: 'measured', prompted: true });
  const picked = { pick: expect.stringMatching(/^(?:renew_loan|opening_hours|none)$/) };
  expect(first.json.results).toMatchObject([picked, picked]);
  expect(first.json.results.map(({ status }: { status: string }) => status)).toContain('pass');

  const again = await cliJson(root, args, env);
  expect(again.json.usage.requests).toBe(0);
  expect(again.json.results).toEqual(first.json.results);
}

test('a model that Ollama refuses tools for gets prompted picks', { timeout: COLD_MS }, async (context) => {
  await expectPromptedScan(['--model', `ollama/${MODEL}`], { OLLAMA_HOST: await startOllama(context) });
});

test('a model whose tools llama.cpp drops gets prompted picks', { timeout: COLD_MS }, async (context) => {
  await expectPromptedScan(['--model', `compatible/${MODEL}`, '--base-url', await startLlamaServer(context)]);
});
