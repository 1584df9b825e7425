import type { OpenAI } from 'openai';
import { z } from 'zod';
import { lenient } from '../api';
import { jsonLinesOf, type BatchApi, type BatchLine } from './batchApi';

const ENDINGS = new Set(['completed', 'failed', 'expired', 'cancelled']);

const Batch = z.object({
  id: z.string(),
  created_at: z.number(),
  status: z.string(),
  metadata: lenient(z.object({ routelens: z.string() })),
  request_counts: lenient(z.object({ completed: z.number(), failed: z.number() })),
  output_file_id: z.string().nullish(),
  error_file_id: z.string().nullish(),
  errors: lenient(z.object({ data: z.array(z.unknown()) })),
});

const Line = z.object({
  custom_id: z.string(),
  response: z.object({ status_code: z.number(), body: z.unknown() }).nullish(),
});

function lineFrom({ custom_id: id, response }: z.infer<typeof Line>): BatchLine {
  if (!response) return { id };
  const { status_code: status, body } = response;
  return status === 200 ? { id, reply: body } : { id, refusal: { status, body } };
}

export function openaiBatches(
  client: () => OpenAI,
  endpoint: () => '/v1/chat/completions' | '/v1/responses',
): Omit<BatchApi, 'bodyOf' | 'completionFrom'> {
  const retrieve = async (id: string, signal: AbortSignal): Promise<z.infer<typeof Batch>> =>
    Batch.parse(await client().batches.retrieve(id, { signal }));
  return {
    async create(tag, requests, signal) {
      const url = endpoint();
      const lines = requests.map(
        ({ id, body }) => `${JSON.stringify({ custom_id: id, method: 'POST', url, body })}\n`,
      );
      const file = new File(lines, `routelens-${tag}.jsonl`);
      const upload = await client().files.create({ file, purpose: 'batch' }, { signal });
      const batch = await client().batches.create(
        { input_file_id: upload.id, endpoint: url, completion_window: '24h', metadata: { routelens: tag } },
        { signal },
      );
      return Batch.parse(batch).id;
    },

    async *list({ tag }, signal) {
      for await (const listed of client().batches.list({ limit: 100 }, { signal })) {
        const { id, created_at, metadata } = Batch.parse(listed);
        yield { id, createdAt: created_at * 1000, mayBe: metadata?.routelens === tag };
      }
    },

    async progress(id, signal) {
      const { status, request_counts: counts } = await retrieve(id, signal);
      return { settled: counts ? counts.completed + counts.failed : 0, hasEnded: ENDINGS.has(status) };
    },

    async results(id, signal) {
      const { status, output_file_id, error_file_id, errors } = await retrieve(id, signal);
      const lines: BatchLine[] = [];
      for (const file of [output_file_id, error_file_id]) {
        if (!file) continue;
        for (const line of await jsonLinesOf(await client().files.content(file, { signal }))) {
          const { data } = Line.safeParse(line);
          if (data) lines.push(lineFrom(data));
        }
      }
      return { lines, rest: status === 'failed' ? { status: 400, body: errors?.data } : undefined };
    },
  };
}
