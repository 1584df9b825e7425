import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { promisify } from 'node:util';
import { vi, type TestContext } from 'vitest';
import { ProcessTree } from '../../src/processes/processTree';
import { download } from '../../src/routers/builtin/download';
import { folderWith } from '../support/folders';
import { installed, prepared } from '../toolchains/toolchains';

const run = promisify(execFile);

export const MODEL = 'smollm2';
const WEIGHTS = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const FILES = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'special_tokens_map.json',
  'model.safetensors',
];
const MODELFILE = `FROM .
PARAMETER num_thread 1
PARAMETER stop <|im_end|>
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
`;

async function freePort() {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as net.AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Resolves once `readyUrl` answers. The server ends with the test. */
async function serve(
  context: TestContext,
  [program, ...args]: string[],
  env: NodeJS.ProcessEnv,
  readyUrl: string,
) {
  const child = spawn(program!, args, { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (text) => (log = (log + String(text)).slice(-2000)));
  await once(child, 'spawn');
  const hasExited = () => child.exitCode !== null || child.signalCode !== null;
  const tree = new ProcessTree(child.pid!, hasExited);
  context.onTestFinished(() => tree.end(() => child.kill()));
  await vi.waitUntil(
    async () => {
      if (hasExited()) throw new Error(`${program} ended early:\n${log}`);
      return (await fetch(readyUrl).catch(() => undefined))?.ok;
    },
    { timeout: 90_000, interval: 200 },
  );
}

async function serveOllama(context: TestContext, models: string) {
  const program = await installed(context, 'ollama', 'ollama=0.24.0=cpu*');
  const host = `127.0.0.1:${await freePort()}`;
  const env = { HOME: folderWith(), OLLAMA_HOST: host, OLLAMA_MODELS: models, OLLAMA_NO_CLOUD: '1' };
  await serve(context, [program, 'serve'], env, `http://${host}/api/version`);
  return { program, host, env };
}

/** A model store of Ollama's. Its GGUF file serves llama.cpp too. */
function modelStore(context: TestContext) {
  return prepared(MODEL, WEIGHTS + MODELFILE, async (draft) => {
    const { program, env } = await serveOllama(context, draft);
    const source = folderWith({ Modelfile: MODELFILE });
    const hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
    for (const file of FILES) {
      const bytes = await download(`${hub}/${WEIGHTS}/resolve/main/${file}`, {
        maxBytes: 3e8,
        stallSeconds: 120,
      });
      fs.writeFileSync(path.join(source, file), bytes);
    }
    await run(program, ['create', MODEL, '--quantize', 'q8_0'], { cwd: source, env });
    const { stdout } = await run(program, ['show', MODEL, '--modelfile'], { env });
    fs.linkSync(/^FROM (.+)$/m.exec(stdout)![1]!, path.join(draft, 'model.gguf'));
  });
}

/** Returns the value for OLLAMA_HOST. */
export async function startOllama(context: TestContext) {
  return (await serveOllama(context, await modelStore(context))).host;
}

/** Returns the base URL. */
export async function startLlamaServer(context: TestContext) {
  const program = await installed(context, 'llama-server', 'llama.cpp=9222=cpu*');
  const file = path.join(await modelStore(context), 'model.gguf');
  const port = String(await freePort());
  const args = [
    '--model',
    file,
    '--host',
    '127.0.0.1',
    '--port',
    port,
    '--threads',
    '1',
    '--parallel',
    '1',
    '--flash-attn',
    'on',
  ];
  await serve(
    context,
    [program, ...args],
    { HOME: folderWith(), MKL_NUM_THREADS: '1' },
    `http://127.0.0.1:${port}/health`,
  );
  return `http://127.0.0.1:${port}/v1`;
}
