import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { guard } from './noDefaultEndpoints.cjs';

test("no test reaches a provider's default endpoint, nor does a program that it starts", async () => {
  const send = vi.fn();
  for (const url of ['http://127.0.0.1:11434/api/chat', new Request('https://api.openai.com/v1/responses')])
    await expect(guard(send)(url)).rejects.toThrow('Point the provider at a loopback server');
  await guard(send)('http://127.0.0.1:40000/');
  expect(send.mock.calls).toEqual([['http://127.0.0.1:40000/', undefined]]);
  const inChild = execFileSync(process.execPath, ['-p', 'fetch.name'], { encoding: 'utf8' }).trim();
  expect([fetch.name, inChild]).toEqual([guard(send).name, guard(send).name]);
});
