import { z } from 'zod';
import {
  isAnswered,
  isFailing,
  recordSchema,
  type Baseline,
  type Conditions,
  type IntentRecord,
} from '../../core/baseline/baseline';
import { pairUp } from '../../core/baseline/pairing';
import { UserError } from '../../core/util/errors';
import { parseJson } from '../../core/text/json';
import { isJsonObject } from '../../core/menu/menu';
import type { KnownNames, Labels } from '../../core/suite/knownNames';
import { skipResolver } from '../../core/suite/narrowing';
import { count, listOf, oneLine } from '../../core/text/words';
import { readText, RESULT_MEGABYTES, writeAtomically } from '../../files/disk';
import { refuseNewer } from '../../files/versioned';
import { firstIssue, whyNotJson } from '../project/unreadable';
import { peerBaselineIn } from '../../compat/routeproof/baseline';

const VERSION = 1;
const KIND = 'routelens-baseline';

export const OWN_BASELINE = 'routelens.baseline.json';

const baselineSchema: z.ZodType<Omit<Baseline, 'file'>> = z.object({
  version: z.literal(VERSION),
  model: z.string(),
  mode: z.enum(['host', 'select']),
  host: z.string().optional(),
  intents: z.array(recordSchema.extend({ query: z.string(), samples: z.int().min(1) })),
});

function isOwn(data: unknown): boolean {
  return isJsonObject(data) && data.kind === KIND;
}

/** Reads routelens's baseline, or another program's. */
export function parseBaseline(file: string, text: string): Baseline {
  const data = parseJson(text);
  refuseNewer(file, data, VERSION);
  const refusal = (cause: string): UserError =>
    new UserError(`${file} is not a baseline (${cause}). Restore it, or save a new baseline.`);
  if (data === undefined) throw refusal(whyNotJson(text));
  const schema = isOwn(data) ? baselineSchema : peerBaselineIn(data)?.schema;
  if (!schema) throw refusal('it was not saved as one');
  const { data: baseline, error } = schema.safeParse(data);
  if (baseline) return { ...baseline, file };
  throw refusal(oneLine(firstIssue(error), 200));
}

export function readBaseline(file: string): Baseline {
  const text = readText(file, RESULT_MEGABYTES);
  if (text === undefined)
    throw new UserError(`There is no baseline at ${file}. Save one with --save-baseline ${file}.`);
  return parseBaseline(file, text);
}

/** In the order of the ids and with no date, so that a diff shows only what changed. */
export function baselineText({ model, mode, host }: Conditions, records: readonly IntentRecord[]): string {
  const intents = records
    .map((record) => ({ ...record, confidence: Number(record.confidence.toFixed(2)) }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return `${JSON.stringify({ version: VERSION, kind: KIND, model, mode, host, intents }, null, 2)}\n`;
}

/** Only an earlier baseline of ours may be replaced, also one that a merge has left broken. */
export function refuseToReplace(path: string, name = path): void {
  const text = readText(path, RESULT_MEGABYTES) ?? '';
  const data = parseJson(text);
  refuseNewer(name, data, VERSION);
  const isBrokenOwn =
    data === undefined && text.includes(`"version": ${VERSION},`) && text.includes(`"kind": "${KIND}"`);
  if (text.trim() === '' || isOwn(data) || isBrokenOwn) return;
  const peer = peerBaselineIn(data);
  const cause = peer ? `is ${peer.owner}'s baseline` : 'exists and is not a baseline';
  throw new UserError(`${name} ${cause}, so it was left alone. Name another file, or delete it first.`);
}

function idsOf(records: readonly IntentRecord[]): string {
  return listOf(
    records.map(({ id }) => oneLine(id, 80)),
    'and',
    4,
  );
}

function conditionsText({ model, mode, host }: Conditions): string {
  return oneLine(`${model}${mode === 'select' ? ' in select mode' : ''}${host ? ` for ${host}` : ''}`, 160);
}

/** A tool that is off takes no request, so a later run on the whole menu may find that intents broke. */
function narrowingNotes({ turnedOff = [], leftOut }: Labels): string[] {
  const absent = [...turnedOff, ...leftOut].map((name) => oneLine(name));
  return absent.length > 0
    ? [`Its menu lacks ${listOf(absent, 'and', 4)}, so hold only such runs against it.`]
    : [];
}

interface Saving {
  /** The file, as messages name it. */
  name?: string;
  menu?: KnownNames;
  /** A run on a git revision leaves out the intents of the tools that came later. */
  isOfRevision?: boolean;
}

/**
 * A gap in a baseline would let that intent break unseen, so a run with errors saves nothing. Nor does one that skipped
 * an intent of the earlier baseline: with a part of the menu, its results cannot be mixed with those that are there.
 */
export function saveBaseline(
  path: string,
  conditions: Conditions,
  records: readonly IntentRecord[],
  { name = path, menu, isOfRevision }: Saving = {},
): string {
  const unanswered = records.filter((record) => !isAnswered(record)).length;
  if (unanswered > 0 || records.length === 0) {
    const cause =
      records.length === 0 ? 'there are no intents' : `${count(unanswered, 'intent')} got no answer`;
    throw new UserError(`${name} was not saved, as ${cause}.`);
  }
  refuseToReplace(path, name);
  const earlier = baselineSchema.safeParse(parseJson(readText(path, RESULT_MEGABYTES) ?? '')).data;
  const { removed } = pairUp(earlier?.intents ?? [], records);
  const skipped = removed.filter(({ expect }) => isOfRevision || (menu && expect.every(skipResolver(menu))));
  if (skipped.length > 0)
    throw new UserError(
      `${name} was not saved, as it holds ${count(skipped.length, 'intent')} that this run skipped: ${idsOf(skipped)}. Save from the whole menu, or delete the file first.`,
    );
  writeAtomically(path, baselineText(conditions, records));
  const failing = records.filter(isFailing).length;
  const known = failing > 0 ? `, with ${count(failing, 'known failure')}` : '';
  const before = conditionsText(earlier ?? conditions);
  return [
    `Saved ${name}: ${count(records.length, 'intent')} on ${conditions.model}${known}.`,
    // A forgotten --model swaps paid measurements for predictions.
    ...(before === conditionsText(conditions) ? [] : [`It replaces one that was saved on ${before}.`]),
    ...(removed.length > 0
      ? [`It drops ${count(removed.length, 'intent')} that this run did not have: ${idsOf(removed)}.`]
      : []),
    ...(menu ? narrowingNotes(menu.labels) : []),
  ].join(' ');
}
