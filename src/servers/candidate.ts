import path from 'node:path';
import { UserError } from '../core/errors';
import type { Location } from '../core/text';
import type { Workspace } from '../files/workspace';
import { refuseMissingBuild } from './build';
import type { Entry } from './configs/entry';
import { Expansion, type PlaceholderRules, type ServerInput } from './configs/placeholders';
import { displayOfEntry, expandCommand, expandValues, resolveEntry } from './configs/resolve';
import { folderOfCommand, mentionsOf, runsWorkingCopy } from './scope';
import type { ServerSpec } from './types';

export interface DetectedServer {
  label: string;
  /** The config entry or manifest line. */
  origin: Location;
  /** Where its source is likely to be. */
  folder: string;
  runsWorkingCopy: boolean;
  display: string;
  /** What to ask the user before `resolve`. One with a default needs no answer. */
  inputs: ServerInput[];
  /** Takes answers by input id. Throws a `UserError` for a placeholder with no value or a missing build. */
  resolve(inputs?: Record<string, string>): ServerSpec;
}

/** Best first: what someone wrote down to start the server, then what a manifest implies, then a guess. */
export const SOURCES = ['config', 'bundle', 'manifest', 'guess'] as const;

export interface Proposal {
  label: string;
  origin: Location;
  entry: Entry;
  /** The absolute folder that the entry's paths start from. */
  base: string;
  rules: PlaceholderRules;
  source: (typeof SOURCES)[number];
}

export interface Candidate {
  server: DetectedServer;
  source: Proposal['source'];
  /** The same for two entries that start one server in one way. */
  sameness: string;
  /** It names this workspace wherever it is started from. */
  anchored: boolean;
}

export function candidateFrom(
  workspace: Workspace,
  { label, origin, entry, base, rules, source }: Proposal,
): Candidate {
  const expansion = (answers: Record<string, string>): Expansion =>
    new Expansion(rules, answers, Object.keys(entry.values));
  const located = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw error instanceof UserError && !error.location ? new UserError(error.message, origin) : error;
    }
  };
  const preview = expansion({});
  const command = entry.kind === 'stdio' ? located(() => expandCommand(entry, base, preview)) : undefined;
  const url = entry.kind === 'http' ? preview.expand(entry.url, 'value') : undefined;
  expandValues(entry, preview);

  const program = command && mentionsOf(command, workspace).program;
  const asFile = (word: string): string =>
    (program && mentionsOf({ ...command, args: [word] }, workspace).program) ?? word;
  const server: DetectedServer = {
    label,
    origin,
    folder: folderOfCommand(command ?? { command: '', args: [], cwd: base }, workspace),
    runsWorkingCopy: command !== undefined && (source !== 'config' || runsWorkingCopy(command, workspace)),
    display: displayOfEntry(entry),
    inputs: [...preview.inputs.values()],
    resolve: (answers = {}) =>
      located(() => {
        const spec = resolveEntry(entry, base, expansion(answers));
        if (spec.kind === 'stdio') refuseMissingBuild(spec, workspace);
        return spec;
      }),
  };
  const sameness = JSON.stringify(
    url ?? [program ?? command?.cwd, command?.command, command?.args.map(asFile)],
  );
  const paths = command
    ? [command.command, ...command.args, entry.kind === 'stdio' && entry.cwd ? command.cwd : '']
    : [];
  const anchored = paths.some((word) => path.normalize(word).includes(workspace.root));
  return { server, source, sameness, anchored };
}
