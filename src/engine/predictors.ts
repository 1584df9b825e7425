import { UserError } from '../core/errors';
import { builtinPredictor, type EncoderOptions } from '../routers/builtin/builtin';
import { lexicalPredictor } from '../routers/builtin/lexical';
import { reusingRankings } from '../routers/builtin/reuse';
import { PredictingRouter } from '../routers/router';

export function lexicalRouter(): PredictingRouter {
  return new PredictingRouter(lexicalPredictor());
}

/** The built-in router or, where its model cannot be had, the lexical one with a note that says why. */
export async function builtinRouter(
  options: EncoderOptions,
): Promise<{ router: PredictingRouter; obstacle?: string; note?: string }> {
  try {
    return { router: new PredictingRouter(reusingRankings(await builtinPredictor(options))) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {
      router: lexicalRouter(),
      obstacle: error.message,
      note: `${error.message} Until then the lexical router answers, by shared words alone.`,
    };
  }
}
