import type { Predictor } from '../predictor';
import { wordColumns } from './bm25';
import { Embeddings } from './embeddings';
import { EmbeddingFile } from './embeddingFile';
import { lazyEncoder, runtimeId } from './encoder';
import { MeaningScorer } from './meaning';
import { loadModel, modelCacheFolder, type ModelOptions } from './modelFiles';
import { NoToolScorer } from './noTool';
import { profilesOf } from './profile';
import { toRankings } from './rankings';
import { addScaled } from './vectors';

export interface EncoderOptions extends ModelOptions {
  /** Holds the WebAssembly runtime. */
  assetsFolder: string;
}

const WORD_WEIGHT = 0.25;

/** Ranks by meaning and by shared words. Throws a `UserError` when the model cannot be had. */
export async function builtinPredictor(options: EncoderOptions): Promise<Predictor> {
  const file = new EmbeddingFile(modelCacheFolder(), runtimeId(options.assetsFolder));
  const encoder = lazyEncoder(await loadModel(options), options.assetsFolder);
  const embeddings = new Embeddings(encoder, file);
  const scorer = new MeaningScorer(embeddings);
  const noTool = new NoToolScorer(embeddings);
  return {
    name: 'builtin',
    async rank(menu, queries, signal) {
      signal?.throwIfAborted();
      const profiles = profilesOf(menu);
      const meaning = await scorer.columns(profiles, queries, signal);
      const columns = wordColumns(profiles, queries, WORD_WEIGHT);
      meaning.forEach((addend, tool) => {
        if (columns[tool]) addScaled(columns[tool], addend, 1);
      });
      return toRankings(profiles, columns, await noTool.scores(queries, signal));
    },
  };
}
