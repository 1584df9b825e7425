export const MARKUP = '<img src=x> **bold** [run](command:workbench.action.quit) $(zap) https://x.test';
export const ODD_NAME = '$(zap)<b>odd';

const memberId = { type: 'object', properties: { member_id: { type: 'string' } }, required: ['member_id'] };
const tools = [
  { name: 'renew_loan', description: 'Extend a loan.', inputSchema: memberId },
  { name: 'find_member', description: 'Find a member, or a sister or brother of one.' },
  { name: ODD_NAME, description: `Zebras. ${MARKUP}` },
  { name: 'feed_animal', description: 'Put out hay.' },
];

const DESK = `snapshot: menu.json
intents:
  - query: more time for my sister, a member # ours
    expect: renew_loan
  - query: zebras ${MARKUP}
    expect: feed_animal # or so
`;

// Python, as the editor has no language server of its own for it to wait for.
const SERVER = `from mcp.server.fastmcp import FastMCP

mcp = FastMCP("garden")


@mcp.tool()
def water_bed(minutes: int) -> str:
    """Start the sprinklers in a garden bed."""


@mcp.tool()
def bed_log(row: int) -> str:
    """Show a bed's records."""


@mcp.tool()
def order_seeds() -> str:
    """
    Order seed packets from the supplier.
    """
`;

const GARDEN = `server: python server.py
intents:
  - query: start the sprinklers for the tomatoes
    expect: water_bed
  - query: show the harvest weights from the garden sprinklers trial
    expect: bed_log
  - query: show last year's records
    expect: bed_log
`;

export const languageFiles = {
  'garden/server.py': SERVER,
  'garden/intents.yaml': GARDEN,
  'desk/menu.json': JSON.stringify(tools, null, 2),
  'desk/desk.intents.yaml': DESK,
  'desk/more.intents.json': '{\n  "snapshot": "menu.json",\n  "intents": []\n}\n',
  '.vscode/settings.json': '{}',
  'pipeline.yaml': 'intents:\n  - query: plainly\n    expect: get_member\n',
};
