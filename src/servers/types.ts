import type { Tool } from '../core/menu';

interface Server {
  /** The command or URL as written, with placeholders unexpanded and no secret values. */
  display: string;
  /** Values that were filled in for placeholders, to be kept out of messages. */
  secrets?: string[];
  /** Where the config hides tools from the model. */
  filter?: ToolFilter;
  /** Where this server needs longer than the default. */
  timeoutMs?: number;
  /** What is doubtful about its config entry. */
  warnings?: string[];
}

export interface ToolFilter {
  include?: string[];
  exclude?: string[];
}

export interface StdioServer extends Server {
  kind: 'stdio';
  command: string;
  args: string[];
  /** Absolute. */
  cwd: string;
  /** On top of the few variables that every server gets. */
  env: Record<string, string>;
}

export interface HttpServer extends Server {
  kind: 'http';
  url: string;
  headers: Record<string, string>;
  /** `auto` tries Streamable HTTP, then SSE. */
  transport: 'auto' | 'sse';
}

export type ServerSpec = StdioServer | HttpServer;

export interface Listing {
  tools: Tool[];
  serverInfo?: { name: string; version?: string };
  protocolVersion?: string;
  instructions?: string;
  warnings: string[];
}
