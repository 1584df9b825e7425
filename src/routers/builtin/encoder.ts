import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { UserError, describeError } from '../../core/errors';
import type { Model } from './modelFiles';

export const DIMENSIONS = 384;
const MAX_TOKENS = 128;
/** More than `MAX_TOKENS` can cover, so that a huge text is not tokenised in vain. */
const MAX_CHARACTERS = 2000;

/** Gives a text's embedding, of unit length. */
export type Encoder = (text: string) => Promise<Float32Array>;

function meanDirection(tokenVectors: Float32Array): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (let start = 0; start < tokenVectors.length; start += DIMENSIONS) {
    for (let i = 0; i < DIMENSIONS; i++) sum[i] = (sum[i] ?? 0) + (tokenVectors[start + i] ?? 0);
  }
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

export async function startEncoder(model: Model, assetsFolder: string): Promise<Encoder> {
  const [ort, { Tokenizer }] = await Promise.all([
    import('onnxruntime-web'),
    import('@huggingface/tokenizers'),
  ]);
  ort.env.wasm.wasmPaths = pathToFileURL(assetsFolder + path.sep).href;
  ort.env.wasm.numThreads = 1;
  const session = await ort.InferenceSession.create(model.weights, { logSeverityLevel: 3 }).catch(
    (error: unknown) => {
      throw new UserError(
        `Cannot start the built-in router from ${assetsFolder}: ${describeError(error)}. Install routelens again.`,
      );
    },
  );
  const tokenizer = new Tokenizer(JSON.parse(model.tokenizer.toString()) as object, {});

  // One text a run. The model scales its 8-bit activations over the whole input, so in a batch an
  // embedding would depend on its neighbours.
  return async (text) => {
    const { ids } = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
    ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
    const tensor = (value: (id: number) => bigint): InstanceType<typeof ort.Tensor> =>
      new ort.Tensor('int64', BigInt64Array.from(ids, value), [1, ids.length]);
    const output = await session.run({
      input_ids: tensor(BigInt),
      attention_mask: tensor(() => 1n),
      token_type_ids: tensor(() => 0n),
    });
    return meanDirection(output.last_hidden_state?.data as Float32Array);
  };
}
