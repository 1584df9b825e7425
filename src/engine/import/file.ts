import { attempt, UserError } from '../../core/util/errors';
import { INPUT_MEGABYTES, textChunks } from '../../files/disk';
import { parseDocument } from '../../servers/document';
import { EvalReader } from './evals';
import { eachJsonLine, startsAsLines, streamJson } from './json';
import { fieldsOf, UnclearKey, type ChosenKeys } from './keys';
import type { RowSink } from './rows';
import { SpanReader } from './spans';
import { csvRows, markdownRows, type TableRow } from './tables';
import { TranscriptReader } from './transcripts';
import { yamlValues } from './yaml';

/** A file up to this size is parsed whole, which allows comments and gives a fault's very place. */
const START_CHARACTERS = 4 * 2 ** 20;
const MAX_DEPTH = 12;

type Format = 'json' | 'yaml' | 'csv' | 'markdown';

const EXTENSIONS: [RegExp, Format][] = [
  [/\.(?:jsonl?|jsonc|ndjson)$/i, 'json'],
  [/\.ya?ml$/i, 'yaml'],
  [/\.[ct]sv$/i, 'csv'],
  [/\.(?:mdx?|markdown)$/i, 'markdown'],
];
/** For a pipe, or a name such as `traces.log`. */
const STARTS: [RegExp, Format][] = [
  [/^\s*[[{]/, 'json'],
  [/^[ |:]*-[ :-]*\|[ |:-]*$/m, 'markdown'],
  [/^\s*(?:#.*\s+)*(?:---|- |[\w-]+:\s)/, 'yaml'],
];

/** A file that can be read, but has nothing to import. Among others, it is no reason to stop. */
export class NoRows extends UserError {}

export interface FileReading {
  /** As the user named it. */
  name: string;
  path: string;
  sink: RowSink;
  keys: ChosenKeys;
  isTool: (name: string) => boolean;
  signal: AbortSignal;
  onProgress: (characters: number) => void;
}

/** Sorts a file's values into traffic and evals. */
class ValueReader {
  readonly evals: EvalReader;
  private readonly traffic: (SpanReader | TranscriptReader)[];
  private hasTraffic = false;
  private requests = 0;
  private records = 0;

  constructor(private readonly reading: FileReading) {
    const { sink, keys, isTool } = reading;
    const counting: RowSink = {
      add: (row) => {
        this.requests++;
        sink.add(row);
      },
      leaveOut: (reason, ...rest) => {
        if (reason !== 'noContent') this.requests++;
        sink.leaveOut(reason, ...rest);
      },
    };
    this.evals = new EvalReader(sink, keys, isTool);
    this.traffic = [new TranscriptReader(counting), new SpanReader(counting)];
  }

  takeRecord(value: unknown, line?: string): boolean {
    const place = line ?? `${this.reading.name} record ${this.records + 1}`;
    if (!this.traffic.some((reader) => reader.take(value, place))) return false;
    this.records++;
    return (this.hasTraffic = true);
  }

  /** False where a line holds nothing that is known. */
  take(value: unknown, line?: string): boolean {
    this.findRecords(value, line, 0);
    return this.hasTraffic || this.evals.take(value, line ?? this.reading.name, line !== undefined);
  }

  /** Throws where the file has given nothing, and says what it lacks. */
  end(): void {
    const { name, isTool } = this.reading;
    for (const reader of this.traffic) reader.end();
    if (this.requests > 0 || this.evals.hasRows) return;
    if (this.hasTraffic)
      throw new NoRows(
        `${name} holds traffic, but no user's message. A server's own spans have none: export those of the agent or the host, with the capture of "gen_ai.input.messages" turned on.`,
      );
    const { place = name, row = {}, fields } = this.evals.firstMiss ?? {};
    if (!fields?.query && Object.keys(row).some(isTool))
      throw new UserError(
        `${name} seems to have no header. Add a first line that calls its columns "query" and "expect".`,
      );
    const others = fieldsOf(row).filter(
      ({ key, value }) =>
        key !== '' &&
        key !== (fields?.query ?? fields?.tool)?.key &&
        (typeof value === 'string' || Array.isArray(value)),
    );
    if (others.length > 0 && !(fields?.query && fields.tool))
      throw new UnclearKey(
        place,
        fields?.query ? 'expectKey' : 'queryKey',
        others.map(({ key }) => key),
      );
    throw new NoRows(
      `${name} holds no row with both a request and a tool of this menu. Give it a "query" and an "expect" in each row, or as the header of a table.`,
      undefined,
      'oneTool',
    );
  }

  private findRecords(value: unknown, line: string | undefined, depth: number): void {
    if (typeof value !== 'object' || value === null || depth > MAX_DEPTH || this.takeRecord(value, line))
      return;
    for (const inner of Object.values(value)) this.findRecords(inner, line, depth + 1);
  }
}

async function readJson(
  { name, sink }: FileReading,
  start: string,
  chunks: AsyncIterable<string>,
  reader: ValueReader,
): Promise<void> {
  if (startsAsLines(start)) {
    const others = { count: 0, places: [] as string[] };
    await eachJsonLine(chunks, (value, line) => {
      const place = `${name}:${line}`;
      if (value === undefined) sink.leaveOut('unreadable', place);
      else if (!reader.take(value, place) && others.count++ < 3) others.places.push(place);
    });
    // Between the lines of traffic stand others, which are no rows.
    for (let at = 0; reader.evals.hasRows && at < others.count; at++)
      sink.leaveOut('noRequest', others.places[at] ?? name);
    return;
  }
  if (start.length < START_CHARACTERS) {
    const document = attempt(() => parseDocument(name.replace(/\.(?:toml|ya?ml)$/i, ''), start));
    if (!(document instanceof UserError)) return void reader.take(document.value);
    // The exporters that print to a console put one document after another.
    if (!/^\}\s*\{/m.test(start)) throw document;
  }
  let documents = 0;
  await streamJson(name, chunks, {
    takeRecord: (value) => reader.takeRecord(value),
    takeDocument: (value) => {
      const place = `${name} document ${++documents}`;
      if (!reader.take(value, place) && reader.evals.hasRows) sink.leaveOut('noRequest', place);
    },
  });
}

async function wholeText(name: string, chunks: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const chunk of chunks) {
    if ((text += chunk).length > INPUT_MEGABYTES * 2 ** 20)
      throw new UserError(
        `${name} is larger than the limit of ${INPUT_MEGABYTES} MB. Split it, or save it as JSON Lines.`,
      );
  }
  return text;
}

/** Hands every row of a file to the sink, and gives the keys of its rows that were not read. */
export async function readRows(reading: FileReading): Promise<string[]> {
  const { name, sink, keys, signal, onProgress } = reading;
  const source = textChunks(reading.path);
  const first: string[] = [];
  let read = 0;
  while (read < START_CHARACTERS) {
    const next = await source.next();
    if (next.done) break;
    first.push(next.value);
    read += next.value.length;
  }
  // Data that was copied from a chat is still in its fence. The lines stay, and so their numbers.
  const whole = first.join('');
  const isFenced = /^\s*```[^]*\n```\s*$/.test(whole) && !/\.(?:mdx?|markdown)$/i.test(name);
  const start = isFenced ? whole.replace(/```.*/, '').replace(/```\s*$/, '') : whole;
  async function* chunks(): AsyncGenerator<string> {
    yield* isFenced ? [start] : first;
    for await (const chunk of source) {
      signal.throwIfAborted();
      onProgress((read += chunk.length));
      yield chunk;
    }
  }

  const reader = new ValueReader(reading);
  const takeTable = (rows: readonly TableRow[]): void => {
    for (const { line, row } of rows) {
      const place = `${name}:${line}`;
      if (!row) sink.leaveOut('extraCells', place);
      else if (!reader.evals.takeCells(row, place)) sink.leaveOut('noRequest', place);
    }
  };
  try {
    if (start.slice(0, 1000).includes('\0'))
      throw new UserError(`${name} is not text in UTF-8. Unpack it, or save it as CSV or JSON in UTF-8.`);
    const [, format = 'csv'] =
      EXTENSIONS.find(([pattern]) => pattern.test(name)) ??
      STARTS.find(([pattern]) => pattern.test(start.slice(0, 10_000))) ??
      [];
    if (format === 'json') await readJson(reading, start, chunks(), reader);
    else {
      const text = await wholeText(name, chunks());
      if (format === 'yaml') {
        const values = yamlValues(name, text);
        reader.take(values.length === 1 ? values[0] : values.filter((value) => value !== ''));
      } else takeTable(await (format === 'csv' ? csvRows(name, text, keys) : markdownRows(text, keys)));
    }
  } finally {
    await source.return();
  }
  reader.end();
  return [...reader.evals.unreadKeys];
}
