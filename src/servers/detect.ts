import path from 'node:path';
import { UserError } from '../core/errors';
import { folderOf, type Workspace } from '../files/workspace';
import type { Candidate, DetectedServer } from './candidate';
import { GENERAL_SETTINGS, readConfig } from './configs/config';
import { HOSTS, projectFileOf, userConfigFiles } from './configs/hosts';
import { isManifest, readManifest } from './manifests/manifests';
import { rank } from './ranking';

export type { DetectedServer } from './candidate';
export type { ServerInput } from './configs/placeholders';

export interface Detection {
  /** Best first. */
  servers: DetectedServer[];
  /** The first is clearly the one. */
  sure: boolean;
  /** Broken files and entries, each with its location. */
  problems: UserError[];
}

function ancestry(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...ancestry(folderOf(folder))];
}

/** Client configs are often git-ignored, so they are also sought by name in every project's folder. */
function configFiles(workspace: Workspace, folders: readonly string[]): string[] {
  const names = HOSTS.flatMap((host) => host.projectFiles);
  const sought = [...new Set(folders)].flatMap((folder) =>
    names.map((name) => path.posix.join(folder, name)),
  );
  const listed = workspace
    .list()
    .filter((file) => /\.(json|toml|code-workspace)$/.test(file) && projectFileOf(file));
  return [...new Set([...sought.filter((file) => workspace.exists(file)), ...listed])];
}

/**
 * Proposes servers for a suite in the folder `near`, and starts none. Given `home`, it also reads the user's
 * own client configs, for the entries that run this workspace's code.
 */
export function detectServers(workspace: Workspace, near: string, home?: string): Detection {
  const candidates: Candidate[] = [];
  const problems: UserError[] = [];
  const visit = (file: string, read: (text: string) => Candidate[], faults: UserError[]): void => {
    try {
      const text = workspace.read(file);
      if (
        text === undefined ||
        (GENERAL_SETTINGS.test(file) && !isManifest(file) && !/mcp|context_servers/i.test(text))
      )
        return;
      candidates.push(...read(text));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      faults.push(error);
    }
  };

  const manifests = workspace.list().filter(isManifest);
  for (const file of configFiles(workspace, [...ancestry(near), ...manifests.map(folderOf)])) {
    visit(
      file,
      (text) => {
        const config = readConfig(workspace, file, text);
        problems.push(...config.problems.values());
        return config.candidates;
      },
      problems,
    );
  }
  for (const file of home === undefined
    ? []
    : userConfigFiles(home).map((found) => workspace.relative(found))) {
    // These files serve every project: a relative path in them, or a fault, is not about this one.
    visit(
      file,
      (text) =>
        readConfig(workspace, file, text).candidates.filter(
          (candidate) => candidate.anchored && candidate.server.runsWorkingCopy,
        ),
      [],
    );
  }
  for (const file of manifests) visit(file, (text) => readManifest(workspace, file, text), problems);
  return { ...rank(candidates, near), problems };
}

/** Every server that one config file turns on, in its order, or those that `only` names. */
export function serversInConfig(
  workspace: Workspace,
  file: string,
  only: readonly string[] = [],
): { servers: DetectedServer[]; problems: UserError[] } {
  const text = workspace.read(file);
  if (text === undefined) throw new UserError(`There is no config file ${file}. Check the path.`);
  const config = readConfig(workspace, workspace.relative(workspace.absolute(file)), text);
  const wanted = (label: string): boolean => only.length === 0 || only.includes(label);
  const broken = [...config.problems].filter(([label]) => wanted(label)).map(([, problem]) => problem);
  const labels = [...config.candidates.map(({ server }) => server.label), ...config.problems.keys()];
  const unknown = only.find((label) => !labels.includes(label));
  if (labels.length === 0) {
    throw new UserError(`${file} turns on no server. Add one under "mcpServers" or "servers".`);
  }
  if (unknown !== undefined) {
    throw new UserError(`${file} turns on no server "${unknown}". Choose from: ${labels.join(', ')}.`);
  }
  const servers = config.candidates.map(({ server }) => server).filter(({ label }) => wanted(label));
  if (servers.length === 0 && broken[0]) throw broken[0];
  return { servers, problems: broken };
}
