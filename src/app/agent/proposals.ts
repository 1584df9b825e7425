import { z } from 'zod';
import { digest } from '../../core/util/digest';
import type { StateFile, StateFolder } from '../../engine/project/state';
import { rewriteSchema } from '../searches';

const KEPT_PROPOSALS = 50;
/** After a day without a try, the work that the tries were part of is over. */
const TRIES_LAPSE_MS = 24 * 60 * 60_000;

const tally = z.object({ intents: z.number(), passed: z.number(), failed: z.number() });
const proposal = z.object({
  id: z.string(),
  /** Names the menu, the texts and the models, whatever the suite holds. */
  texts: z.string(),
  /** The menu and the suite that it holds for. */
  stamp: z.string(),
  rewrite: rewriteSchema,
  before: tally,
  after: tally,
  notes: z.array(z.string()),
  failure: z.string().optional(),
});
const schema = z.object({
  proposals: z.array(proposal),
  /** On unseen requests, since the last rewrite that was verified. */
  tries: z.object({ count: z.number(), last: z.number() }).optional(),
});

/** New texts from an agent, with what their tests showed. */
export type Proposal = z.infer<typeof proposal>;
type Saved = z.infer<typeof schema>;

/** What agents have proposed for one suite. It is on disk, so that a new connection is no fresh start. */
export class Proposals {
  private readonly file: StateFile<Saved>;

  constructor(
    private readonly state: StateFolder,
    suiteFile: string,
  ) {
    this.file = { name: `last/proposals-${digest([suiteFile])}.json`, version: 1, schema };
  }

  find(id: string): Proposal | undefined {
    return this.read().proposals.find((one) => one.id === id);
  }

  /** The verdict that these texts have had. A rejection on unseen requests outlasts a change to the suite. */
  verdictOn({ id, texts }: Pick<Proposal, 'id' | 'texts'>): Proposal | undefined {
    const finished = this.read().proposals.filter((one) => one.texts === texts && one.failure === undefined);
    return (
      finished.find(
        ({ rewrite }) => rewrite.verdict === 'rejected' && rewrite.evidence.comparisons.length > 0,
      ) ?? finished.find((one) => one.id === id)
    );
  }

  /** Counts a try before it is made, so that one that is cancelled counts too. Gives its number. */
  beginTry(): number {
    const saved = this.read();
    const [now, { count = 0, last = 0 } = {}] = [Date.now(), saved.tries];
    const tries = { count: now - last < TRIES_LAPSE_MS ? count + 1 : 1, last: now };
    this.state.write(this.file, { ...saved, tries });
    return tries.count;
  }

  save(latest: Proposal): void {
    const saved = this.read();
    const others = saved.proposals.filter(({ id }) => id !== latest.id);
    this.state.write(this.file, {
      proposals: [latest, ...others].slice(0, KEPT_PROPOSALS),
      tries: latest.rewrite.verdict === 'verified' ? undefined : saved.tries,
    });
  }

  private read(): Saved {
    return this.state.recall(this.file) ?? { proposals: [] };
  }
}
