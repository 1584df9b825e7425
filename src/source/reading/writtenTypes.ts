// What a parameter's type, as its source spells it, means for a tool's schema.

const JSON_TYPES: readonly [RegExp, string][] = [
  [/^(list|List|Vec|Sequence|IEnumerable|IList|Set)\b|^\[\]|\[,*\]\??$/, 'array'],
  [/^(dict|Dict|map|Map|HashMap|Dictionary)\b/, 'object'],
  [/^(str|[Ss]tring)\b|^(typing\.)?Literal\[(?![^\]]*\b(\d|True\b|False\b))/, 'string'],
  [/^(u?int\d*|[iu](\d+|size)|[Ll]ong|Integer)\b/, 'integer'],
  [/^([Ff]loat\d*|f\d+|[Dd]ouble|decimal)\b/, 'number'],
  [/^[Bb]ool(ean)?\b/, 'boolean'],
];

const INJECTED =
  /Context\b|CancellationToken|McpServer|Exchange\b|\b(CallTool|Server|Http\w*)?Request\b|Client\b|IProgress|IServiceProvider|ILogger|\bPeer\b/;

const WRAPPERS = /^((typing\.)?(Annotated|Optional|Option)[[<]\s*|[*&])+/;
const STRINGS_AND_COMMENTS = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#[^\r\n]*/gs;
const INNERMOST_BRACKETS = /[[(][^[\]()]*[\])]/g;

/** Python's `a | b`, where neither is `None`. */
function isUnion(type: string): boolean {
  const flatter = type.replace(INNERMOST_BRACKETS, '');
  if (flatter !== type) return isUnion(flatter);
  const [own = ''] = type.split(/[,\]]/);
  return own.split('|').filter((member) => member.trim() !== 'None').length > 1;
}

/** Undefined where it is not known to be one JSON type. */
export function jsonTypeOf(written: string): string | undefined {
  const whole = written.replace(STRINGS_AND_COMMENTS, '');
  const bare = whole.replace(WRAPPERS, '');
  return isUnion(whole) || isUnion(bare)
    ? undefined
    : JSON_TYPES.find(([pattern]) => pattern.test(bare))?.[1];
}

/** The name in a type that reads like something an SDK gives, and not the model. Choices, items and metadata do not count. */
export function injectedName(written: string): string | undefined {
  const [head = ''] = written.split(',');
  return jsonTypeOf(written) === undefined
    ? head.match(/\w+/g)?.find((name) => INJECTED.test(name))
    : undefined;
}
