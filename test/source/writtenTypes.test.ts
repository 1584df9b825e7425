import { expect, test } from 'vitest';
import { jsonTypeOf } from '../../src/source/reading/writtenTypes';
import { project } from './project';

const LIST = { type: 'array', items: {} };

test.each([
  ['Annotated[str, Field(title="Like beds[] or a | b")]', { type: 'string' }],
  ['Annotated[dict, Field(examples=[])]', { type: 'object' }],
  ['Annotated[str, Field(title="The Client")]', { type: 'string' }],
  ['Annotated[int | None, Field(ge=0)]', { type: 'integer' }],
  ['list[str | int] | None', LIST],
  ['list[Literal["a", "b"]]', LIST],
  ['Literal["Client", "Server"]', { type: 'string', enum: ['Client', 'Server'] }],
  ["Optional[Literal['a', 'b',]]", { type: 'string', enum: ['a', 'b'] }],
  ['typing.Literal["a", "b", None]', { type: 'string', enum: ['a', 'b'] }],
  ['Literal[\n  "a",  # it\'s a | b\n  "b",\n]', { type: 'string', enum: ['a', 'b'] }],
  ['Literal[Colour.RED]', { type: 'string', enum: ['red'] }],
  ['Literal["yes"]', { type: 'string', enum: ['yes'] }],
  ['Literal["c","f"]', { type: 'string', enum: ['c', 'f'] }],
  ['t.Literal["c","f"]', { type: 'string', enum: ['c', 'f'] }],
  ['None | Literal["c","f"]', { type: 'string', enum: ['c', 'f'] }],
  ['Literal[Level.LOW]', {}],
  ['Literal[1, 2]', {}],
  ['Literal["a", 2]', {}],
  ['Annotated[str, Field(max_length=9)] | int', {}],
  ['Optional[int] | str', {}],
  ['list[Request]', LIST],
  ['Literal["all"] | int', {}],
  ['str | list[str]', {}],
  ['WateringRequest', {}],
  ['Context[ServerSession, None]', undefined],
  ['Optional["Context"]', undefined],
])('a Python parameter of the type %s', async (type, schema) => {
  const source = `class Colour(str, Enum):\n    RED = "red"\nclass Level(IntEnum):\n    LOW = 1\n@mcp.tool()\ndef water(bed: ${type}):\n    """Water a bed."""\n`;
  const [tool] = await project({ 'a.py': source }, { entryFiles: ['a.py'] }).declared();
  expect(tool.inputSchema.properties?.bed).toEqual(schema);
});

test.each([
  ['[]string', 'array'],
  ['*[]int', 'array'],
  ['string[]?', 'array'],
  ['int[,]', 'array'],
  ['map[string][]string', 'object'],
  ['Dictionary<string, int[]>', 'object'],
  ['Option<Vec<String>>', 'array'],
])('%s is an %s', (written, type) => {
  expect(jsonTypeOf(written)).toBe(type);
});
