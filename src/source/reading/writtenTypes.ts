// What a parameter's type, as its source spells it, means for a tool's schema.

const JSON_TYPES: readonly [RegExp, string][] = [
  [/^(list|List|Vec|Sequence|IEnumerable|IList|Set)\b|^\[\]|\[,*\]\??$/, 'array'],
  [/^(dict|Dict|map|Map|HashMap|Dictionary)\b/, 'object'],
  [/^(str|[Ss]tring)\b|^(\w+\.)?Literal\[(?![^\]]*\b(\d|True\b|False\b))/, 'string'],
  [/^(u?int\d*|[iu](\d+|size)|[Ll]ong|Integer)\b/, 'integer'],
  [/^([Ff]loat\d*|f\d+|[Dd]ouble|decimal)\b/, 'number'],
  [/^[Bb]ool(ean)?\b/, 'boolean'],
];

const WRAPPERS = /^((\w+\.)?(Annotated|Optional|Option)[[<]\s*|None\s*\|\s*|[*&])+/;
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
  const whole = written.replace(STRINGS_AND_COMMENTS, (found) => (found.startsWith('#') ? '' : '""'));
  const bare = whole.replace(WRAPPERS, '');
  return isUnion(whole) || isUnion(bare)
    ? undefined
    : JSON_TYPES.find(([pattern]) => pattern.test(bare))?.[1];
}
