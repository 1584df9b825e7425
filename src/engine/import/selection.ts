import type { Noun } from '../../core/menu/entries';
import { NO_TOOL } from '../../core/menu/menu';
import { MAX_INTENTS } from '../../core/suite/document';
import { requestKey } from '../../core/suite/duplicates';
import type { Intent, Mode } from '../../core/suite/suite';
import { oneLine, quote, quotedList } from '../../core/text/words';
import type { ToolNames } from './names';
import { REASONS, type Reason, type Row, type RowSink } from './rows';

const MOST_EXAMPLES = 3;

export interface LeftOut {
  reason: Reason;
  why: string;
  rows: number;
  /** The first few, each with its place. */
  examples: string[];
}

export interface Candidate {
  intent: Omit<Intent, 'id'> & { id?: string };
  place: string;
  isRecorded: boolean;
  /** The hosts' prefixes that came off its names. */
  prefixes: string[];
}

/**
 * Chooses the rows that become intents, and counts the others. It holds at most `limit` recorded picks, spread
 * over the tools. Which those are does not depend on the suite, so a second import finds them all there.
 */
export class Selection implements RowSink {
  private readonly chosen = new Map<string, Candidate>();
  /** The keys of the recorded picks in `chosen`, by tool. */
  private readonly recorded = new Map<string, Set<string>>();
  private readonly leftOut = new Map<Reason, Omit<LeftOut, 'why'>>();
  private readonly ownPrefixes = new Set<string>();
  private recordedCount = 0;

  constructor(
    private readonly names: ToolNames,
    private readonly rules: { mode: Mode; limit: number; allRecorded: boolean },
  ) {}

  leaveOut(reason: Reason, place: string, detail?: string): void {
    const entry = this.leftOut.get(reason) ?? { reason, rows: 0, examples: [] };
    this.leftOut.set(reason, entry);
    entry.rows++;
    if (entry.examples.length >= MOST_EXAMPLES) return;
    // A missing tool is told once, so that the examples show several.
    if (reason === 'notOnMenu' && entry.examples.some((one) => one.endsWith(`: ${detail ?? ''}`))) return;
    const isPrivate = this.rules.allRecorded && reason !== 'notOnMenu';
    entry.examples.push(oneLine(detail === undefined || isPrivate ? place : `${place}: ${detail}`));
  }

  add(row: Row): void {
    const { place, query, rest } = row;
    const isRecorded = row.isRecorded || this.rules.allRecorded;
    const all = row.tools.flatMap((tools) => this.names.split(tools));
    // The calls that followed the first were made on its result.
    const written = isRecorded ? all.slice(0, 1) : all;
    const matches = written.flatMap((name) => this.names.match(name) ?? []);
    const expect = [...new Set(matches.map(({ name }) => name))];
    const unknown = written.filter((name) => !this.names.match(name));
    const detail = isRecorded ? undefined : quote(query, 60);
    if (unknown.length > 0) this.leaveOut('notOnMenu', place, quotedList(unknown, 'and'));
    else if (query.includes('\uFFFD')) this.leaveOut('lostBytes', place, detail);
    else if (expect.join() === NO_TOOL && isRecorded && !rest?.id) this.leaveOut('noCall', place);
    else if (expect.join() === NO_TOOL && this.rules.mode === 'select')
      this.leaveOut('mustPick', place, detail);
    else {
      for (const { prefix = '', isOwn } of matches) if (isOwn) this.ownPrefixes.add(prefix);
      const prefixes = matches.flatMap(({ prefix }) => prefix ?? []);
      this.choose({ intent: { ...rest, query, expect }, place, isRecorded, prefixes });
    }
  }

  /** The rows that `existing` lacks. Call it once, after the last row. */
  newTo(existing: readonly Intent[]): Candidate[] {
    const present = new Map(existing.map((intent) => [requestKey(intent), intent]));
    const added: Candidate[] = [];
    for (const [key, candidate] of this.chosen) {
      const old = present.get(key);
      if (this.isAnothers(candidate)) this.leaveOut('otherServer', candidate.place, candidate.prefixes[0]);
      else if (old) this.repeat(candidate, old.expect, 'present');
      else if (existing.length + added.length >= MAX_INTENTS) this.leaveOut('suiteFull', candidate.place);
      else added.push(candidate);
    }
    return added;
  }

  counts(noun: Noun): LeftOut[] {
    return Object.entries(REASONS).flatMap(([reason, why]) => {
      const entry = this.leftOut.get(reason as Reason);
      return entry ? { ...entry, why: why.replace('tool', noun) } : [];
    });
  }

  /** Once the server is seen under its own name, a prefix of another name is another server's. */
  private isAnothers({ prefixes, isRecorded }: Candidate): boolean {
    return (
      isRecorded && this.ownPrefixes.size > 0 && prefixes.some((prefix) => !this.ownPrefixes.has(prefix))
    );
  }

  private choose(candidate: Candidate): void {
    const key = requestKey(candidate.intent);
    const earlier = this.chosen.get(key);
    // A label counts for more than a recorded pick, whichever came first.
    if (
      earlier?.isRecorded &&
      (!candidate.isRecorded || (this.isAnothers(earlier) && !this.isAnothers(candidate)))
    ) {
      this.forget(key);
      this.repeat(earlier, candidate.intent.expect, 'duplicate');
    } else if (earlier) {
      this.repeat(candidate, earlier.intent.expect, 'duplicate');
      return;
    }
    if (this.chosen.size >= MAX_INTENTS) this.leaveOut('suiteFull', candidate.place);
    else if (candidate.isRecorded && !this.makeRoom(key, candidate.intent.expect.join()))
      this.leaveOut('overLimit', candidate.place);
    else this.chosen.set(key, candidate);
  }

  private repeat({ intent, place, isRecorded }: Candidate, kept: readonly string[], reason: Reason): void {
    const spelt = kept.map((name) => this.names.match(name)?.name ?? name);
    const tools = `${intent.expect.join(', ')}, not ${spelt.join(', ')}`;
    if (intent.expect.every((name) => spelt.includes(name))) this.leaveOut(reason, place);
    else this.leaveOut('otherTool', place, isRecorded ? tools : `${quote(intent.query, 60)}: ${tools}`);
  }

  /** At the limit, the tool that has the most gives up its last. False where that is this tool. */
  private makeRoom(key: string, tool: string): boolean {
    const own = this.recorded.get(tool) ?? new Set();
    this.recorded.set(tool, own);
    if (this.recordedCount >= this.rules.limit) {
      const most = [...this.recorded.values()].reduce((a, b) => (b.size > a.size ? b : a));
      if (most.size <= own.size + 1) return false;
      const last = [...most].at(-1) ?? '';
      this.leaveOut('overLimit', this.chosen.get(last)?.place ?? '');
      this.forget(last);
    }
    own.add(key);
    this.recordedCount++;
    return true;
  }

  private forget(key: string): void {
    if (this.recorded.get(this.chosen.get(key)?.intent.expect.join() ?? '')?.delete(key))
      this.recordedCount--;
    this.chosen.delete(key);
  }
}
