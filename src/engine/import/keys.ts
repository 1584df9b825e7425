import { isJsonObject, type JsonObject } from '../../core/menu/menu';
import { quotedList } from '../../core/text/words';
import { UserError } from '../../core/util/errors';

/** The user's word on which keys hold the request and the tool. A key may be a path with dots. */
export interface ChosenKeys {
  queryKey?: string;
  expectKey?: string;
  /** For a file of requests that are all for one tool. */
  tool?: string;
  /** Every row is a recorded pick, whatever its keys are called. */
  recorded?: boolean;
}

type KeyOption = 'queryKey' | 'expectKey';

const MEANINGS = { queryKey: 'the request', expectKey: 'the tool that should answer' };

/** A front end that can ask offers the `candidates`, and reads the file again. */
export class UnclearKey extends UserError {
  readonly question: string;

  constructor(
    place: string,
    readonly option: KeyOption,
    readonly candidates: readonly string[],
  ) {
    super(
      `${place}: It is not clear which key holds ${MEANINGS[option]}. It may be ${quotedList(candidates, 'or', 12)}.`,
      undefined,
      option,
    );
    this.question = `Which key holds ${MEANINGS[option]}?`;
  }
}

const TOOL = '(?:mcp)?(?:tool|function)s?(?:name|call|id|use)?s?';
const BARE_TOOL = '(?:mcp)?(?:tool|function)(?:name|id)?';
const RIGHT = '(?:expect|expects|expected|correct|right|gold|golden|target|groundtruth|reference|ideal)';
const PICKED = '(?:actual|picked|chosen|selected|called|used|predicted|invoked)';
const whole = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`);

/** The surest names first. */
const QUERY_KEYS = [
  whole(
    '(?:user|test|example|sample|nl)(?:query|queries|(?:prompt|request|question|utterance|message|input)s?)',
  ),
  whole('query|queries|(?:prompt|request|question|utterance)s?'),
  whole('(?:input|instruction|message|example|phrase|phrasing)s?|text|task|user|positives?|conversation'),
];
const RECORDED_KEY = whole(`${PICKED}${TOOL}`, `${TOOL}${PICKED}`, 'toolcalls?|functioncall|picked');
const IS_BARE_TOOL = whole(BARE_TOOL);
/** Beside one of these, a bare "tool" is what a model picked: the row is from a log, or from a run's results. */
const OF_A_RUN = whole(
  'time(?:stamp)?|ts|(?:user|session|trace|conversation)id|(?:latency|duration)(?:ms)?',
  '(?:is)?correct|pass(?:ed)?|success',
);
const TOOL_KEYS = [
  whole(`${RIGHT}(?:first)?${TOOL}`, `${TOOL}expected`, `${RIGHT}(?:skill|agent)|should(?:call|use)tool`),
  // Side by side, either "expected" is the right reply, or "tool" is what was picked.
  whole('(?:expect|expects|expected)(?:call|name|action)?s?|groundtruth', BARE_TOOL),
  RECORDED_KEY,
  whole('tools|toolnames|label|skill'),
];

/** What is under these belongs to a tool or a call, where "query" is the name of an argument. */
export const ARGUMENT_KEY = whole(
  `${RIGHT}?(?:tool)?(?:args|arguments|params|parameters)|inputschema|returns`,
);
/** Objects in which rows keep their request or their tool. */
const WRAPPER_KEY = whole(`inputs?|vars|request|data|metadata|outputs?|${RIGHT}(?:output|result)?s?`);

export function plainKey(key: string): string {
  return key
    .toLowerCase()
    .replace(/\(s\)$/, 's')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export interface Field {
  /** As written, with dots between the keys of a path. */
  key: string;
  value: unknown;
  /** The key of the row that it is, or is in. */
  top: string;
}

interface NamedField extends Field {
  /** Its own key and its whole path, in plain letters. */
  names: string[];
}

/** A row's values, and those one level down. */
export function fieldsOf(row: JsonObject): NamedField[] {
  return Object.entries(row).flatMap(([top, value]) => {
    const outer = plainKey(top);
    const inner = isJsonObject(value) && WRAPPER_KEY.test(outer) ? Object.entries(value) : [];
    return [
      { key: top, top, value, names: [outer] },
      ...inner.map(([key, value]) => ({
        key: `${top}.${key}`,
        top,
        value,
        names: [plainKey(key), outer + plainKey(key)],
      })),
    ];
  });
}

function chosenField(row: JsonObject, key: string): Field | undefined {
  const own = (holder: unknown, step: string): [string, unknown] | undefined =>
    typeof holder === 'object' && holder !== null
      ? Object.entries(holder).find(
          ([name]) => name === step || (plainKey(step) !== '' && plainKey(name) === plainKey(step)),
        )
      : undefined;
  const [first = '', ...steps] = own(row, key) ? [key] : key.split('.');
  const start = own(row, first);
  const end = steps.reduce((found, step) => own(found?.[1], step), start);
  return start && end && { key, top: start[0], value: end[1] };
}

function surest(fields: NamedField[], tiers: RegExp[], option: KeyOption, place: string): Field | undefined {
  for (const tier of tiers) {
    const found = fields.filter(({ names }) => names.some((name) => tier.test(name)));
    if (found.length > 1)
      throw new UnclearKey(
        place,
        option,
        found.map(({ key }) => key),
      );
    if (found[0]) return found[0];
  }
  return undefined;
}

/** A list of tools with descriptions is what the model was offered. */
function isMenu(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.some(
      (item) => isJsonObject(item) && 'description' in (isJsonObject(item.function) ? item.function : item),
    )
  );
}

export interface RowFields {
  query?: Field;
  tool?: Field & { isRecorded: boolean };
}

export function findFields(row: JsonObject, { queryKey, expectKey }: ChosenKeys, place: string): RowFields {
  const fields = fieldsOf(row).filter(({ value }) => typeof value !== 'boolean');
  const answers = fields.filter(({ key, value }) => !/(?:^|\.)tools$/.test(key) || !isMenu(value));
  const tool =
    expectKey === undefined ? surest(answers, TOOL_KEYS, 'expectKey', place) : chosenField(row, expectKey);
  // Beside a bare "tool", an "input" that is an object holds the arguments of a call.
  const isOfCall = ({ key, top }: Field): boolean =>
    top === tool?.top
      ? /^(?:expect|output|tool)/i.test(top)
      : key !== top && top === 'input' && IS_BARE_TOOL.test(plainKey(tool?.key ?? ''));
  const texts = fields.filter((field) => !isJsonObject(field.value) && !isOfCall(field));
  const isOfRun = (key: string): boolean =>
    expectKey === undefined &&
    IS_BARE_TOOL.test(key) &&
    Object.keys(row).some((other) => OF_A_RUN.test(plainKey(other)));
  return {
    query: queryKey === undefined ? surest(texts, QUERY_KEYS, 'queryKey', place) : chosenField(row, queryKey),
    tool: tool && {
      ...tool,
      isRecorded: RECORDED_KEY.test(plainKey(tool.key)) || isOfRun(plainKey(tool.key)),
    },
  };
}
