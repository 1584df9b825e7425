import { expect, test } from 'vitest';
import { project } from './project';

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
  ['StockExchange', true],
  ['QueryContext', true],
  ['ToolContext', true],
  ['Tree', true],
  ['Progress = Progress()', true],
  ['Annotated[Client, Field(title="Its Context")]', true],
  ['Union[None, Context]', false],
  ['Context = Field(description="The context.")', false],
  ['Annotated[Context, Field(description="The context.")]', false],
  ['Ctx', false],
  ['Renamed', false],
  ['UnseenContext', false],
  ['AppContext', false],
  ['DeepContext', false],
  ['Aliased_Context', false],
  ['Client = Depends(connect)', false],
  ['str = Depends(user_id)', false],
])("a Python parameter of the type %s is the model's: %s", async (type, isListed) => {
  const inputs = await inputsOf({
    'a.py': `from models import *\nfrom fastmcp import Context as Renamed\n@mcp.tool()\ndef water(bed: ${type}):\n    """Water a bed."""\n`,
    'models.py': [
      'class UserContext(BaseModel):\n    name: str',
      'class AdminContext(UserContext):\n    level: int',
      'class Exchange(str, Enum):\n    SEEDS = "seeds"',
      '@dataclass\nclass Client:\n    name: str',
      'class AppContext(fastmcp.Context[Session, None]):\n    pass',
      'class DeepContext(AppContext):\n    pass',
      'class ToolContext(BaseModel):\n    name: str',
      'class Progress(BaseModel):\n    done: int = 0',
      'StockExchange = Literal["a", "b"]',
      'QueryContext = dict[str, str]',
      'Tree = Union[str, list["Tree"], dict[str, "Tree"]]',
      'Ctx = Context',
      'Aliased_Context = Context[Session, None]',
    ].join('\n'),
  });
  expect('bed' in inputs).toBe(isListed);
});

test("Java's own classes and arrays are the model's, and C#'s own services are not", async () => {
  const java = await inputsOf({
    'Garden.java': `class Garden {
      @Tool(description = "Water beds.")
      void water(String beds[], Client owner, BedContext soil, ToolContext context, McpMeta meta, McpSyncServerExchange exchange, @McpProgressToken String token) {}
    }`,
  });
  expect(java).toEqual({ beds: { type: 'array', items: {} }, owner: {}, soil: {} });
  const csharp = await inputsOf({
    'Garden.cs': `class PumpClient {}
    [McpServerToolType] class Garden {
      [McpServerTool, Description("Water a bed.")] public void Water(PumpClient pump, IHttpClientFactory web, [FromKeyedServices("a")] Valve valve, Exchange market, IReadOnlyList<int> hours, string bed) {}
    }`,
  });
  expect(Object.keys(csharp)).toEqual(['market', 'hours', 'bed']);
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
      /// <param name="user">Who asks.</param>
      /// <param name="stop">Ends it.</param>
      [McpServerTool] public partial void Water([Description("The order.")] OrderContext order, UserContext user, CancellationToken stop) {}
    }`,
  });
  expect(Object.keys(csharp)).toEqual(['order', 'user']);
});
