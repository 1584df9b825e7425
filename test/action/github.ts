// The part of GitHub's REST API that holds a pull request's comments, on a loopback port.
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const PERSON = { login: 'someone', type: 'User' };
const USERS = {
  'job-token': BOT,
  'fork-token': BOT,
  'app-token': { login: 'app[bot]', type: 'Bot' },
  'own-token': PERSON,
};

export async function startGitHub() {
  const comments: { id: number; body: string; user: typeof BOT }[] = [];
  const add = (body: string, user = PERSON) =>
    comments[comments.push({ id: 1000 + comments.length, body, user }) - 1];

  async function answer(request: http.IncomingMessage): Promise<[number, unknown]> {
    const token = request.headers.authorization?.replace('Bearer ', '') ?? '';
    const user = USERS[token];
    const { pathname, searchParams } = new URL(request.url!, 'http://loopback');
    const route = `${request.method} ${pathname.replace('/repos/acme/garden/issues', '')}`;
    const forbidden: [number, unknown] = [403, { message: 'Resource not accessible by integration' }];
    if (!user) return [401, { message: 'Bad credentials' }];
    if (route === 'GET /user') return user === PERSON ? [200, user] : forbidden;
    if (route === 'GET /7/comments') {
      const size = Math.min(100, Number(searchParams.get('per_page') ?? 30));
      const page = Number(searchParams.get('page') ?? 1);
      return [200, comments.slice((page - 1) * size, page * size)];
    }
    if (token === 'fork-token') return forbidden;
    const { body } = JSON.parse(await text(request));
    if (body.length > 65_536) return [422, { message: 'Body is too long' }];
    if (route === 'POST /7/comments') return [201, add(body, user)];
    const comment = comments.find(({ id }) => route === `PATCH /comments/${id}`);
    return comment ? [200, Object.assign(comment, { body })] : [404, { message: 'Not Found' }];
  }

  const server = http.createServer(async (request, response) => {
    const [status, body] = await answer(request);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { api: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, comments, add };
}
