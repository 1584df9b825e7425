import path from 'node:path';
import { UserError } from '../core/errors';
import type { ParsedSuite } from '../core/suite/parse';
import type { Location } from '../core/text';
import { folderOf } from '../files/workspace';
import { detectServers, type DetectedServer } from '../servers/detect';
import { scopeOf, serverFromCommandLine, type ServerSpec } from '../servers/spec';
import type { SourceScope } from '../source/sources';
import type { Project } from './project';

/** How a server's tools are had: by starting it, from a saved menu, or from its source alone. */
export type Supply =
  | { kind: 'live'; resolve: (inputs?: Record<string, string>) => ServerSpec }
  | { kind: 'snapshot'; file: string }
  | { kind: 'source' };

export interface TargetServer {
  /** Set where the menu joins several servers. */
  label?: string;
  /** Safe to show: it holds no secret. */
  display: string;
  supply: Supply;
  scope: SourceScope;
  /** The line that names this server. */
  origin: Location | null;
}

export interface Target {
  servers: TargetServer[];
  /** Every server that detection found, best first. */
  choices: TargetServer[];
  /** False where `servers` is only a guess among the choices. */
  isSure: boolean;
  /** Configs that could not be read. */
  problems: UserError[];
}

/** A target as a flag or a suite names it. */
export interface NamedTarget {
  kind: 'server' | 'url' | 'snapshot' | 'config';
  value: string;
  /** The absolute folder that its paths start from. */
  base: string;
  origin: Location | null;
}

function only(server: TargetServer): Target {
  return { servers: [server], choices: [], isSure: true, problems: [] };
}

export function namedTarget({ workspace }: Project, { kind, value, base, origin }: NamedTarget): Target {
  if (kind === 'server') {
    const spec = serverFromCommandLine(value, base);
    const supply: Supply = { kind: 'live', resolve: () => spec };
    return only({ display: spec.display, supply, scope: scopeOf(spec, workspace), origin });
  }
  const file = workspace.relative(path.resolve(base, value));
  if (kind === 'snapshot') {
    return only({ display: file, supply: { kind, file }, scope: { folder: '', entryFiles: [] }, origin });
  }
  throw new UserError(
    `A "${kind}" target cannot be listed. Use "server" or "snapshot".`,
    origin ?? undefined,
  );
}

function fromDetected({ workspace }: Project, server: DetectedServer): TargetServer {
  let scope: SourceScope = { folder: server.folder, entryFiles: [] };
  try {
    scope = { ...scope, entryFiles: scopeOf(server.resolve(), workspace).entryFiles };
  } catch (error) {
    // A server that cannot start yet still has source to read. Starting it gives the reason.
    if (!(error instanceof UserError)) throw error;
  }
  const supply: Supply = { kind: 'live', resolve: (inputs) => server.resolve(inputs) };
  return { display: server.display, supply, scope, origin: server.origin };
}

function detectedTarget(project: Project, near: string): Target {
  const { servers, sure, problems } = detectServers(project.workspace, near);
  const found = servers.map((server) => fromDetected(project, server));
  const sourceOnly: TargetServer = {
    display: 'the source',
    supply: { kind: 'source' },
    scope: { folder: '', entryFiles: [] },
    origin: null,
  };
  return { servers: [found[0] ?? sourceOnly], choices: found, isSure: sure || found.length === 0, problems };
}

/** The suite's own target, else what detection finds near it. */
export function targetOf(project: Project, suite: ParsedSuite | undefined): Target {
  const folder = folderOf(suite?.file ?? '');
  const named = suite?.suite.target;
  if (!suite || !named) return detectedTarget(project, folder);
  const origin = suite.locateKey(named.kind);
  try {
    return namedTarget(project, { ...named, base: project.workspace.absolute(folder), origin });
  } catch (error) {
    throw error instanceof UserError && !error.location ? new UserError(error.message, origin) : error;
  }
}
