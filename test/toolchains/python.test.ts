import { test } from 'vitest';
import { folderWith } from '../support/folders';
import { SET_UP, expectWholeJourney } from './journey';
import { withPython } from './toolchains';

const CURRENT = ['mcp==2.4.1', 'fastmcp==4.2.10'];
const FIRST_SDK = ['mcp==1.30.0'];

const server = (module: string, className: string, ending: string) => `from ${module} import ${className}

app = ${className}("library")


@app.tool()
def list_overdue(branch: str) -> str:
    """List the loans that are late. Doesn't renew them."""
    return branch


@app.tool(
    name="renew_loan",
    description="Extend a loan by "
    "three weeks.",
)
def renew(loan: int) -> int:
    return loan


${ending}
`;

test('a package on the Python SDK 2.x serves what was written into it', SET_UP, async (context) => {
  const root = folderWith({
    'pyproject.toml': `[project]\nname = "library"\ndependencies = ["mcp>=2"]\n\n[project.scripts]\nlibrary = "library.server:main"\n`,
    'src/library/__init__.py': '',
    'src/library/server.py': server('mcp.server.mcpserver', 'MCPServer', 'def main():\n    app.run()'),
  });
  await withPython(context, root, CURRENT);
  await expectWholeJourney(root, 'src/library/server.py');
});

test('a script on the Python SDK 1.x serves what was written into it', SET_UP, async (context) => {
  const root = folderWith({
    'requirements.txt': 'mcp<2\n',
    'desk.py': server('mcp.server.fastmcp', 'FastMCP', 'if __name__ == "__main__":\n    app.run()'),
  });
  await withPython(context, root, FIRST_SDK);
  await expectWholeJourney(root, 'desk.py');
});

test(
  'a FastMCP script that never runs its server serves what was written into it',
  SET_UP,
  async (context) => {
    const root = folderWith({ 'front-desk.py': server('fastmcp', 'FastMCP', '') });
    await withPython(context, root, CURRENT);
    await expectWholeJourney(root, 'front-desk.py');
  },
);
