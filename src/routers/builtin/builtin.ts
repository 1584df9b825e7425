import type { Predictor } from '../predictor';
import { wordColumns } from './bm25';
import { Embeddings } from './embeddings';
import { startEncoder } from './encoder';
import { MeaningScorer } from './meaning';
import { loadModel, type ModelOptions } from './modelFiles';
import { profilesOf } from './profile';
import { toRankings } from './rankings';

export interface EncoderOptions extends ModelOptions {
  /** Holds the WebAssembly runtime. */
  assetsFolder: string;
}

const WORD_WEIGHT = 0.3;
const NO_TOOL_SCORE = 0.2;

/** Ranks by meaning and by shared words. Throws a `UserError` when the model cannot be had. */
export async function builtinPredictor(options: EncoderOptions): Promise<Predictor> {
  const encoder = await startEncoder(await loadModel(options), options.assetsFolder);
  const scorer = new MeaningScorer(new Embeddings(encoder));
  return {
    name: 'builtin',
    async rank(menu, queries, signal) {
      signal?.throwIfAborted();
      const profiles = profilesOf(menu);
      const meaning = await scorer.columns(profiles, queries, signal);
      const columns = wordColumns(profiles, queries).map((words, tool) =>
        words.map((score, query) => WORD_WEIGHT * score + (meaning[tool]?.[query] ?? 0)),
      );
      return toRankings(
        profiles,
        columns,
        queries.map(() => NO_TOOL_SCORE),
      );
    },
  };
}
