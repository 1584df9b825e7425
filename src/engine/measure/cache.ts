import fs from 'node:fs';
import { z } from 'zod';
import { UserError } from '../../core/util/errors';
import { parseJson } from '../../core/text/json';
import { NO_TOOL, isJsonObject } from '../../core/menu/menu';
import type { ToolPick } from '../../core/outcomes/routing';
import type { Verbatim } from '../../core/suite/suite';
import { appendText, eachLine, readLines, type LinePlace } from '../../files/disk';
import { holdsCallMarkup } from '../../routers/providers/callAsText';
import { STATE_FOLDER, type StateFolder } from '../project/state';

const VERSION = 1;
const MAX_OPEN_BUCKETS = 64;

/** One answer to one question. */
export interface CachedPick extends ToolPick {
  verbatim?: Verbatim;
}

const pickSchema: z.ZodType<CachedPick> = z
  .object({
    tool: z.string(),
    arguments: z.record(z.string(), z.unknown()).nullable().optional(),
    offMenu: z.boolean().optional(),
    words: z.string().optional(),
    prompted: z.boolean().optional(),
    verbatim: z.object({ format: z.string(), parts: z.array(z.record(z.string(), z.unknown())) }).optional(),
  })
  // An older routelens took some calls in markup for "no tool". Those are asked again.
  .refine(({ tool, words = '' }) => tool !== NO_TOOL || !holdsCallMarkup(words, []));

const lineSchema = z.object({
  question: z.string(),
  sample: z.int().min(0).max(100_000),
  answer: z.unknown(),
});

/**
 * The answers to every question that shares one context, as a file of JSON lines. Lines are only ever appended,
 * so a kill or a full disk costs at most the last one, and two processes can write at once. A line is kept in memory
 * only once its question is asked, so the file may grow to any size.
 */
export class CacheBucket<T> {
  private answers = new Map<string, T[]>();
  private unread = new Map<string, LinePlace[]>();
  private knownSize = 0;

  constructor(
    private readonly name: string,
    private readonly schema: z.ZodType<T>,
    private readonly state: StateFolder | undefined,
  ) {}

  /** Samples 0, 1, 2 and so on, up to the first that is missing. */
  get(question: string): T[] {
    const samples = this.samplesOf(question);
    const gap = samples.findIndex((_, index) => !(index in samples));
    return samples.slice(0, gap < 0 ? undefined : gap);
  }

  add(question: string, answer: T): void {
    this.put(question, this.get(question).length, answer);
  }

  /** A sample that is there already stays. */
  put(question: string, sample: number, answer: T): void {
    if (this.samplesOf(question)[sample] !== undefined) return;
    this.keep(question, sample, answer);
    if (!this.state) return;
    // The break comes first, so that a torn line does not take the next with it.
    const line = `\n${JSON.stringify({ version: VERSION, question, sample, answer })}`;
    appendText(this.state.prepare(this.name), line);
    this.knownSize += Buffer.byteLength(line);
  }

  /** Reads the file again if it has changed, as when another process has added to it. */
  refresh(): this {
    const file = this.state?.pathOf(this.name);
    const size = file === undefined ? 0 : (fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0);
    if (file === undefined || size === this.knownSize) return this;
    this.answers = new Map();
    this.unread = new Map();
    eachLine(file, (line, place) => this.note(parseJson(line), place));
    this.knownSize = size;
    return this;
  }

  private note(data: unknown, place: LinePlace): void {
    if (isJsonObject(data) && Number(data.version) > VERSION) {
      throw new UserError(
        `${STATE_FOLDER}/${this.name} was written by a newer routelens. Update routelens.`,
        undefined,
        'skipCache',
      );
    }
    if (!isJsonObject(data) || typeof data.question !== 'string') return;
    const places = this.unread.get(data.question) ?? [];
    places.push(place);
    this.unread.set(data.question, places);
  }

  private samplesOf(question: string): T[] {
    const places = this.unread.get(question);
    this.unread.delete(question);
    for (const text of places && this.state ? readLines(this.state.pathOf(this.name), places) : []) {
      const line = lineSchema.safeParse(parseJson(text)).data;
      const answer = this.schema.safeParse(line?.answer);
      // The file may have been replaced since its lines were noted.
      if (line?.question === question && answer.success) this.keep(question, line.sample, answer.data);
    }
    return this.answers.get(question) ?? [];
  }

  /** Where two processes drew the same sample, the first counts. */
  private keep(question: string, sample: number, answer: T): void {
    const samples = this.answers.get(question) ?? [];
    samples[sample] ??= answer;
    this.answers.set(question, samples);
  }
}

/** Answers that have been paid for, filed under a digest of all that the model saw. */
export class AnswerCache {
  private readonly pickBuckets = new Map<string, CacheBucket<CachedPick>>();
  private readonly textBuckets = new Map<string, CacheBucket<string>>();

  /** With no folder, answers last only as long as this object. */
  constructor(private readonly state?: StateFolder) {}

  picks(context: string): CacheBucket<CachedPick> {
    return this.open(this.pickBuckets, `picks-${context}`, pickSchema);
  }

  texts(context: string): CacheBucket<string> {
    return this.open(this.textBuckets, `texts-${context}`, z.string());
  }

  private open<T>(buckets: Map<string, CacheBucket<T>>, name: string, schema: z.ZodType<T>): CacheBucket<T> {
    const bucket = buckets.get(name) ?? new CacheBucket(`cache/${name}.jsonl`, schema, this.state);
    // Every keystroke makes a new menu, so the least recently used shelf goes.
    buckets.delete(name);
    buckets.set(name, bucket);
    const [oldest] = buckets.keys();
    if (this.state && oldest !== undefined && buckets.size > MAX_OPEN_BUCKETS) buckets.delete(oldest);
    return bucket.refresh();
  }
}
