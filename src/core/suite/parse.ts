import type { z } from 'zod';
import { mispickQueries } from '../../compat/mispick/queries';
import type { Finding } from '../findings/findings';
import { unknownKeyFinding } from '../findings/rules/unknownKey';
import { waitingFinding } from '../findings/rules/unreviewed';
import { isJsonObject, type JsonObject } from '../menu/menu';
import type { Intent, Suite, SuiteTarget } from './suite';
import type { Location } from '../text/text';
import { HAS_LOST_BYTES, listOf, nearest, quote } from '../text/words';
import { oncePer } from '../util/memo';
import { isSameData } from '../util/sameData';
import { MAX_INTENTS, SuiteDocument, type Path } from './document';
import { isPeerSuite } from './files';
import type { ForeignFormat } from './foreign';
import { SUITE_VERSION, headerSchema, intentSchema } from './schema';
import { holdsTriggerCases, triggerCases } from './triggerCases';

export const TARGET_KEYS = ['server', 'url', 'snapshot', 'config', 'skills', 'agents'] as const;

const FOREIGN_FORMATS = [mispickQueries];

/** Other tools' words for our keys: too far from ours to pass for typos, yet not to be ignored. */
const SYNONYMS: Record<string, string> = {
  arguments: 'args',
  params: 'args',
  command: 'server',
  cmd: 'server',
  system_prompt: 'system',
  forbidden: 'forbid',
  messages: 'history',
};

export interface ParsedSuite {
  file: string;
  document: SuiteDocument;
  /** Holds the sound intents; those with mistakes are left out, and `findings` says why. */
  suite: Suite;
  /** How many intents were left out so. */
  unread?: number;
  /** Recorded picks. They are no part of `suite`, so that nothing routes, counts or gates on them. */
  unreviewed?: Intent[];
  findings: Finding[];
  /** Where an intent, or a value inside it, stands. */
  locateIntent(id: string, ...path: Path): Location | null;
  /** All of an intent, from its first key to its last value. */
  locateWhole(id: string): Location | null;
  /** The text that puts `name` at the place of a value inside an intent, where that can be done. */
  respell(id: string, path: Path, name: string): string | undefined;
  locateKey(key: string): Location;
  /** The way to an intent in the file's data. */
  pathOf(id: string): Path | undefined;
  /** Set where the file is another program's, which routelens adds nothing to. `tools` are those it was written for. */
  foreign?: { owner: string; tools: ReadonlySet<string> };
}

export function isSuiteFile(file: string): boolean {
  return /(?:^|[/.])intents\.(?:ya?ml|json)$/.test(file) || isPeerSuite(file);
}

type IntentFields = z.infer<typeof intentSchema>;

/** An item of the file's list, with what came of it. */
interface ReadItem {
  item: unknown;
  fields: IntentFields;
  intent: Intent;
  /** Set once its place has been searched for comments, and held none. An item outlives only edits of other strings. */
  isUncommented?: boolean;
}

/** The items with no fault, by the id that their place gives them. The next reading checks only those that have changed. */
const soundItemsOf = new WeakMap<SuiteDocument, ReadonlyMap<string, ReadItem>>();

/** Never throws: a suite that is being typed still gives what can be read of it. `before` only saves time. */
export function parseSuite(file: string, text: string, before?: ParsedSuite): ParsedSuite {
  const document = new SuiteDocument(file, text, before?.document);
  const reader = new SuiteReader(file, document, before && soundItemsOf.get(before.document));
  soundItemsOf.set(document, reader.soundItems);
  const { intents, ...header } = reader.read();
  const unreviewed = intents.filter(({ id }) => reader.unreviewedIds.has(id));
  const suite = { ...header, intents: intents.filter(({ id }) => !reader.unreviewedIds.has(id)) };
  const first = unreviewed[0] && reader.intentPaths.get(unreviewed[0].id);
  if (first) reader.findings.push(waitingFinding(unreviewed.length, document.locate(first)));
  return {
    file,
    document,
    suite,
    unread: reader.unread,
    unreviewed,
    findings: reader.findings,
    foreign: reader.foreign,
    locateIntent(id, ...path) {
      const intentPath = reader.intentPaths.get(id);
      return intentPath ? document.locate(reader.pathInto(intentPath, path)) : null;
    },
    locateWhole(id) {
      const intentPath = reader.intentPaths.get(id);
      return intentPath ? document.locateWhole(intentPath) : null;
    },
    respell: (id, path, name) =>
      document.respell(reader.pathInto(reader.intentPaths.get(id) ?? [], path), name),
    pathOf: (id) => reader.intentPaths.get(id),
    locateKey: (key) => document.locate([key]),
  };
}

const hasLostBytes = oncePer((fields: IntentFields) => JSON.stringify(fields).includes('\uFFFD'));

function intentOf(fields: IntentFields, defaultId: string): Intent {
  const steps = fields.via?.flatMap((one) =>
    typeof one === 'string' || one.returns === undefined ? [] : { tool: one.tool, returns: one.returns },
  );
  return {
    id: fields.id ?? defaultId,
    query: fields.query,
    expect: fields.expect,
    args: fields.args ?? undefined,
    via: fields.via?.map((one) => (typeof one === 'string' ? one : one.tool)),
    steps: steps?.length ? steps : undefined,
    forbid: fields.forbid ?? undefined,
    history: fields.history ?? undefined,
    note: fields.note ?? undefined,
  };
}

class SuiteReader {
  readonly findings: Finding[] = [];
  readonly intentPaths = new Map<string, Path>();
  readonly unreviewedIds = new Set<string>();
  readonly soundItems = new Map<string, ReadItem>();
  foreign: ParsedSuite['foreign'];
  unread = 0;
  private format: Pick<ForeignFormat, 'keyFor' | 'fieldsOf'> | undefined;

  constructor(
    private readonly file: string,
    private readonly document: SuiteDocument,
    private readonly earlierItems?: ReadonlyMap<string, ReadItem>,
  ) {}

  /** The way to a value of an intent. Under `via`, a name may stand inside a step, which may stand alone. */
  pathInto(intent: Path, path: Path): Path {
    const whole = [...intent, ...this.spelt(path)];
    const steps = path[0] === 'via' && path.length === 2 ? [whole, whole.slice(0, -1)] : [];
    return steps.map((step) => [...step, 'tool']).find((name) => this.document.has(name)) ?? whole;
  }

  /** A path inside an intent, in the words of this file's format. */
  private spelt(path: Path): Path {
    return path.map((key, depth) => (this.format && depth === 0 ? this.format.keyFor(key) : key));
  }

  read(): Suite {
    const suite: Suite = { mode: 'host', tiers: {}, intents: [] };
    const { data, syntaxErrors } = this.document;
    for (const error of syntaxErrors)
      this.findings.push({ code: 'suite-syntax', severity: 'error', ...error });
    if (data === undefined || data === null) return suite;
    if (Array.isArray(data) && holdsTriggerCases(data)) {
      this.format = triggerCases;
      this.foreign = { owner: triggerCases.owner, tools: new Set() };
      return { ...suite, isForOneSkill: true, intents: this.readIntents(data, []) };
    }
    if (Array.isArray(data)) return { ...suite, intents: this.readIntents(data, []) };
    if (!isJsonObject(data)) {
      this.report(
        [],
        'A suite is a list of intents, each with a query and an expect. Start it with "intents:".',
      );
      return suite;
    }
    const format = FOREIGN_FORMATS.find((one) => one.holds(data));
    if (!this.isKnownVersion(data.version, format !== undefined || 'intents' in data)) return suite;
    if (format) return { ...suite, intents: this.readForeign(format, data) };
    const header = this.check(headerSchema, data, []);
    return {
      target: header && this.readTarget(header),
      mode: header?.mode ?? 'host',
      system: header?.system?.trim() || undefined,
      tiers: header?.tiers ?? {},
      ignore: header?.ignore ?? undefined,
      include: header?.include ?? undefined,
      exclude: header?.exclude ?? undefined,
      intents: Array.isArray(data.intents) ? this.readIntents(data.intents, ['intents']) : [],
    };
  }

  private isKnownVersion(version: unknown, hasIntents: boolean): boolean {
    if (version === undefined || Number(version) === SUITE_VERSION) return true;
    // Our versions are whole numbers, and another program's file has a version of its own.
    const isNewer = Number.isInteger(Number(version)) && Number(version) > SUITE_VERSION;
    if (!hasIntents && !(isNewer && isSuiteFile(this.file))) {
      this.report(
        [],
        'This file has no "intents", so it is not a suite. "routelens import" makes one from it.',
      );
      return false;
    }
    const wayOut = isNewer ? 'Update routelens.' : `Write "version: ${SUITE_VERSION}".`;
    const found = JSON.stringify(version);
    this.report(
      ['version'],
      `This suite has format version ${found}; this routelens reads ${SUITE_VERSION}. ${wayOut}`,
    );
    return false;
  }

  private readTarget(header: z.infer<typeof headerSchema>): SuiteTarget | undefined {
    const targets = TARGET_KEYS.flatMap((kind) => (header[kind] ? [{ kind, value: header[kind] }] : []));
    const [first, second] = targets;
    if (first && second)
      this.report([second.kind], `"${first.kind}" and "${second.kind}" both name a target. Keep one.`);
    return first;
  }

  private readForeign(format: ForeignFormat, data: JsonObject): Intent[] {
    const lists = format.listsIn(data, this.check.bind(this));
    this.format = format;
    this.foreign = { owner: format.owner, tools: new Set(lists.flatMap(({ tool }) => tool ?? [])) };
    return lists.flatMap(({ items, path, idStem }) => this.readIntents(items, path, idStem));
  }

  private readIntents(items: unknown[], listPath: Path, idStem = 'intent-'): Intent[] {
    if (items.length > MAX_INTENTS) {
      this.report(
        listPath,
        `The suite has ${items.length} intents; the limit is ${MAX_INTENTS}. Split it into several.`,
      );
      return [];
    }
    const intents = items.flatMap(
      (item, index) => this.readIntent(item, [...listPath, index], `${idStem}${index + 1}`) ?? [],
    );
    this.unread += items.length - intents.length;
    return intents;
  }

  private readIntent(item: unknown, path: Path, defaultId: string): Intent | undefined {
    const read = this.readItem(item, path, defaultId);
    if (!read) return undefined;
    const { fields, intent } = read;
    const { id } = intent;
    const earlier = this.intentPaths.get(id);
    if (earlier) {
      const { line } = this.document.locate(earlier).start;
      this.report(
        [...path, 'id'],
        `The id ${quote(id)} is also that of the intent on line ${line}. Give each its own.`,
      );
      return undefined;
    }
    this.intentPaths.set(id, path);
    if (fields.unreviewed) this.unreviewedIds.add(id);
    if (hasLostBytes(fields)) this.report(path, `This intent ${HAS_LOST_BYTES}`, 'suite-syntax', 'warning');
    if (read.isUncommented) return intent;
    const faults = this.findings.length;
    this.warnOfComment([...path, ...this.spelt(['query'])], 'query');
    for (const key of ['via', 'history'] as const)
      for (const index of fields[key]?.keys() ?? [])
        this.warnOfComment([...path, key, index, 'returns'], 'result');
    read.isUncommented = this.findings.length === faults;
    return intent;
  }

  private readItem(item: unknown, path: Path, defaultId: string): ReadItem | undefined {
    if (this.format) {
      const fields = this.format.fieldsOf(item, path, this.check.bind(this));
      return fields && { item, fields, intent: intentOf(fields, defaultId) };
    }
    const faults = this.findings.length;
    let read = this.earlierItems?.get(defaultId);
    if (!read || !isSameData(read.item, item)) {
      const fields = this.check(intentSchema, item, path);
      read = fields && { item, fields, intent: intentOf(fields, defaultId) };
    } else if (read.item !== item) read = { item, fields: read.fields, intent: read.intent };
    if (read && this.findings.length === faults) this.soundItems.set(defaultId, read);
    return read;
  }

  private warnOfComment(path: Path, noun: string): void {
    const tail = this.document.swallowedTail(path);
    if (!tail) return;
    const message = `YAML reads ${quote(tail)} as a comment. If it belongs to the ${noun}, put the ${noun} in quotes.`;
    this.report(path, message, 'suite-syntax', 'warning');
  }

  private check<S extends z.ZodObject>(schema: S, value: unknown, path: Path): z.infer<S> | undefined {
    const misspelt = isJsonObject(value) ? this.checkKeys(value, Object.keys(schema.shape), path) : [];
    const result = schema.safeParse(value);
    for (const issue of result.error?.issues ?? []) {
      const key = issue.path.findLast((step) => typeof step === 'string');
      const isMissing =
        key !== undefined && issue.path.length === 1 && isJsonObject(value) && !(key in value);
      if (isMissing && misspelt.includes(key)) continue;
      const subject = key === undefined ? 'An intent' : isMissing ? `"${key}" is missing; it` : `"${key}"`;
      const fault =
        issue.code === 'unrecognized_keys' ? `has no place for ${listOf(issue.keys, 'or')}` : issue.message;
      this.report([...path, ...issue.path], `${subject} ${fault}.`);
    }
    return result.data;
  }

  /** Reports unknown keys, and returns the known ones that they seem to stand for. */
  private checkKeys(value: JsonObject, known: string[], path: Path): string[] {
    return Object.keys(value)
      .filter((key) => !known.includes(key) && !/^(?:x-|[_$])/.test(key))
      .flatMap((key) => {
        const near = nearest(key, known);
        const meant = near?.isTypo ? near.name : known.find((name) => name === SYNONYMS[key]);
        const location = this.document.locate([...path, key], 'key');
        const replacement =
          meant && !(meant in value) ? this.document.respell([...path, key], meant, 'key') : undefined;
        this.findings.push(unknownKeyFinding(key, meant, known, { location, replacement }));
        return meant ?? [];
      });
  }

  private report(
    path: Path,
    message: string,
    code: 'suite-value' | 'suite-syntax' = 'suite-value',
    severity: Finding['severity'] = 'error',
  ): void {
    this.findings.push({ code, severity, message, location: this.document.locate(path) });
  }
}
