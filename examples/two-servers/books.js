import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const shelf = [
  { title: 'Middlemarch', author: 'George Eliot', copies: 2 },
  { title: 'Dracula', author: 'Bram Stoker', copies: 0 },
];

const matching = (words) =>
  shelf.filter(({ title, author }) => `${title} ${author}`.toLowerCase().includes(words.toLowerCase()));
const reply = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });

const server = new McpServer({ name: 'catalog', version: '1.0.0' });

server.registerTool(
  'search',
  {
    description: 'Search the catalog for a title, or for anything by an author or other person.',
    inputSchema: { words: z.string() },
  },
  ({ words }) => reply(matching(words)),
);

server.registerTool(
  'count_copies',
  { description: 'Count the copies of a book that are on the shelf.', inputSchema: { title: z.string() } },
  ({ title }) => reply(matching(title)[0]?.copies ?? 0),
);

await server.connect(new StdioServerTransport());
