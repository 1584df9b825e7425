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
  const source = `class Colour(str, Enum):\n    RED = "red"\n@mcp.tool()\ndef water(bed: ${type}):\n    """Water a bed."""\n`;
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

const inputsOf = async (files) => {
  const [tool] = await project(files, { entryFiles: Object.keys(files).slice(0, 1) }).declared();
  return tool.inputSchema.properties ?? {};
};

test.each([
  ['UserContext', true],
  ['Optional["UserContext"]', true],
  ['AdminContext | None', true],
  ['Exchange', true],
  ['Client', true],
  ['AppContext', false],
  ['DeepContext', false],
  ['Aliased_Context', false],
  ['Client = Depends(connect)', false],
  ['str = Depends(user_id)', false],
])("a Python parameter of the type %s is the model's: %s", async (type, isListed) => {
  const inputs = await inputsOf({
    'a.py': `from models import *\n@mcp.tool()\ndef water(bed: ${type}):\n    """Water a bed."""\n`,
    'models.py': [
      'class UserContext(BaseModel):\n    name: str',
      'class AdminContext(UserContext):\n    level: int',
      'class Exchange(str, Enum):\n    SEEDS = "seeds"',
      '@dataclass\nclass Client:\n    name: str',
      'class AppContext(fastmcp.Context[Session, None]):\n    pass',
      'class DeepContext(AppContext):\n    pass',
      'Aliased_Context = Context[Session, None]',
    ].join('\n'),
  });
  expect('bed' in inputs).toBe(isListed);
});

test("Java's own classes and arrays are the model's, and C#'s own services are not", async () => {
  const java = await inputsOf({
    'Garden.java': `class Garden {
      @Tool(description = "Water beds.")
      void water(String beds[], Client owner, BedContext soil, ToolContext context) {}
    }`,
    'Client.java': 'class Client {}',
    'BedContext.java': 'record BedContext(String soil) {}',
  });
  expect(java).toEqual({ beds: LIST, owner: {}, soil: {} });
  const csharp = await inputsOf({
    'Garden.cs': `class PumpClient {}
    [McpServerToolType] class Garden {
      [McpServerTool, Description("Water a bed.")] public void Water(PumpClient pump, string bed) {}
    }`,
  });
  expect(csharp).toEqual({ bed: { type: 'string' } });
});

test('what the SDK gives is no input, though a doc describes it', async () => {
  const python = await inputsOf({
    'a.py': `from fastmcp import FastMCP
@mcp.tool
def water(ctx: Context, bed: str, headers: dict = CurrentHeaders(), pump: Pump = Depends(connect)):
    """Water a bed.

    Args:
        ctx: The context.
        bed: Its id.
        pump: The pump.
    """
`,
  });
  expect(python).toEqual({ bed: { type: 'string', description: 'Its id.' } });
  const csharp = await inputsOf({
    'Garden.cs': `[McpServerToolType] partial class Garden {
      /// <summary>Water a bed.</summary>
      /// <param name="stop">Ends it.</param>
      [McpServerTool] public partial void Water([Description("The order.")] Request order, CancellationToken stop) {}
    }`,
  });
  expect(Object.keys(csharp)).toEqual(['order']);
});
