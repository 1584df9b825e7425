// Anthropic's and OpenAI's batch APIs, with their documented limits, for the loopback model server.
import type { IncomingHttpHeaders } from 'node:http';
import { anthropic } from './anthropic';
import { chat, responses } from './openai';
import { demand, HttpError, type Json, type Wire } from './wire';

/** Runs one request of a batch. Undefined lets it expire. */
type RunRequest = (wire: Wire, body: Json) => Promise<{ status: number; body: unknown } | undefined>;

interface Batch {
  id: string;
  createdAt: number;
  size: number;
  metadata?: Json;
  lines: { id: string; result: Awaited<ReturnType<RunRequest>> }[];
}

export interface BatchQuirks {
  /** No batch ends while this is set. */
  holdsBatches?: boolean;
  /** A batch is made, but the reply that names it never comes. */
  losesBatchId?: 'hang' | 'drop';
  /** OpenAI fails each batch whole, with this message. */
  failsBatches?: string;
}

export const BATCH_PATH = /^\/v1\/(?:messages\/batches|batches|files)\b/;
const PAGE = 2;

const jsonLines = (lines: unknown[]) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

export function batchApis(run: RunRequest, quirks: BatchQuirks) {
  const made: Batch[] = [];
  const files = new Map<string, string>();

  async function create(wire: Wire, requests: { id: string; body: Json }[], metadata?: Json) {
    demand(requests.length > 0, 'A batch needs at least one request.');
    demand(new Set(requests.map(({ id }) => id)).size === requests.length, 'custom_id must be unique.');
    demand(
      requests.every(({ id }) => /^[\w-]{1,64}$/.test(id)),
      'custom_id does not match its pattern.',
    );
    const lines = [];
    for (const { id, body } of quirks.failsBatches ? [] : requests)
      lines.unshift({ id, result: await run(wire, body) });
    made.unshift({
      id: `batch_${made.length + 1}`,
      createdAt: Date.now(),
      size: requests.length,
      metadata,
      lines,
    });
    return made[0];
  }

  function find(id: string) {
    const batch = made.find((one) => one.id === id);
    if (!batch) throw new HttpError(404, `No batch found with id ${id}.`);
    return batch;
  }

  function page(after: string | null, show: (batch: Batch) => Json) {
    const rest = made.slice(made.findIndex(({ id }) => id === after) + 1);
    const data = rest.slice(0, PAGE).map(show);
    return { data, has_more: rest.length > PAGE, first_id: data[0]?.id, last_id: data.at(-1)?.id };
  }

  const anthropicBatch = ({ id, createdAt, size }: Batch) => ({
    id,
    created_at: new Date(createdAt).toISOString(),
    processing_status: quirks.holdsBatches ? 'in_progress' : 'ended',
    request_counts: {
      processing: quirks.holdsBatches ? size : 0,
      succeeded: quirks.holdsBatches ? 0 : size,
      errored: 0,
      canceled: 0,
      expired: 0,
    },
  });

  const openaiBatch = ({ id, createdAt, size, metadata = null }: Batch) => ({
    id,
    created_at: Math.floor(createdAt / 1000),
    metadata,
    request_counts: { total: size, completed: quirks.holdsBatches ? 0 : size, failed: 0 },
    ...(quirks.holdsBatches
      ? { status: 'in_progress', output_file_id: null }
      : quirks.failsBatches
        ? {
            status: 'failed',
            errors: { data: [{ code: 'token_limit_exceeded', message: quirks.failsBatches }] },
          }
        : { status: 'completed', output_file_id: `out-${id}`, error_file_id: `err-${id}` }),
  });

  async function serveAnthropic(method: string, url: URL, raw: Buffer) {
    const [id, part] = url.pathname.split('/').slice(4);
    if (method === 'POST') {
      const { requests } = JSON.parse(raw.toString());
      demand(requests.length <= 100_000 && raw.length <= 256e6, 'The batch is too large.');
      return anthropicBatch(
        await create(
          anthropic,
          requests.map(({ custom_id, params }) => ({ id: custom_id, body: params })),
        ),
      );
    }
    if (!id) return page(url.searchParams.get('after_id'), anthropicBatch);
    if (!part) return anthropicBatch(find(id));
    demand(!quirks.holdsBatches, 'The batch has not ended.');
    return jsonLines(
      find(id).lines.map(({ id: custom_id, result }) => ({
        custom_id,
        result: !result
          ? { type: 'expired' }
          : result.status === 200
            ? { type: 'succeeded', message: result.body }
            : { type: 'errored', error: result.body },
      })),
    );
  }

  async function serveOpenai(method: string, url: URL, raw: Buffer, headers: IncomingHttpHeaders) {
    const [kind, id] = url.pathname.split('/').slice(2);
    if (kind === 'files' && method === 'POST') {
      const form = await new Response(raw, {
        headers: { 'content-type': headers['content-type'] },
      }).formData();
      demand(
        form.get('purpose') === 'batch' && form.get('file').name.endsWith('.jsonl'),
        'Invalid file for a batch.',
      );
      demand(raw.length <= 200e6, 'The file is too large.');
      files.set(`file-${files.size + 1}`, await form.get('file').text());
      return { id: `file-${files.size}` };
    }
    if (kind === 'files') {
      const lines = find(id.slice(4)).lines.filter(
        ({ result }) => (result?.status === 200) === id.startsWith('out-'),
      );
      return jsonLines(
        lines.map(({ id: custom_id, result }) => ({
          custom_id,
          response: result ? { status_code: result.status, body: result.body } : null,
          error: result
            ? null
            : { code: 'batch_expired', message: 'This request could not be executed in time.' },
        })),
      );
    }
    if (method === 'GET')
      return id ? openaiBatch(find(id)) : page(url.searchParams.get('after'), openaiBatch);
    const { input_file_id, endpoint, completion_window, metadata } = JSON.parse(raw.toString());
    const lines = files
      .get(input_file_id)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    demand(completion_window === '24h' && lines.length <= 50_000, 'Invalid window or size.');
    demand(
      lines.every((line) => line.method === 'POST' && line.url === endpoint),
      'Each line must name the endpoint.',
    );
    const wire = [chat, responses].find(({ path }) => path.test(endpoint));
    return openaiBatch(
      await create(
        wire,
        lines.map(({ custom_id, body }) => ({ id: custom_id, body })),
        metadata,
      ),
    );
  }

  return {
    /** Newest first. */
    made,
    wireOf: (path: string) => (path.includes('/messages/') ? anthropic : chat),
    async serve(method: string, path: string, raw: Buffer, headers: IncomingHttpHeaders) {
      const [url, before] = [new URL(path, 'http://loopback'), made.length];
      const body = await (path.includes('/messages/') ? serveAnthropic : serveOpenai)(
        method,
        url,
        raw,
        headers,
      );
      return made.length > before && quirks.losesBatchId ? { connection: quirks.losesBatchId } : { body };
    },
  };
}
