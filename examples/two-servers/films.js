import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const programme = [
  { title: 'Metropolis', director: 'Fritz Lang', times: ['18:00', '21:00'] },
  { title: 'Nosferatu', director: 'F. W. Murnau', times: ['23:00'] },
];

const matching = (words) =>
  programme.filter(({ title, director }) =>
    `${title} ${director}`.toLowerCase().includes(words.toLowerCase()),
  );
const reply = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });

const server = new McpServer({ name: 'catalog', version: '1.0.0' });

server.registerTool(
  'search',
  { description: 'Search the collection.', inputSchema: { words: z.string() } },
  ({ words }) => reply(matching(words)),
);

server.registerTool(
  'list_screenings',
  { description: 'List the times at which a film is showing tonight.', inputSchema: { title: z.string() } },
  ({ title }) => reply(matching(title)[0]?.times ?? []),
);

await server.connect(new StdioServerTransport());
