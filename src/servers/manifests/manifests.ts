import path from 'node:path';
import { folderOf, type Workspace } from '../../files/workspace';
import { candidateFrom, type Candidate } from '../candidate';
import { folderConstants } from '../configs/placeholders';
import { node } from './node';
import { Project, type ManifestReader } from './project';

const READERS: readonly ManifestReader[] = [node];
const SLOW_START_MS = 300_000;

function readerOf(file: string): ManifestReader | undefined {
  const name = path.posix.basename(file);
  return READERS.find(({ manifest }) => manifest.test(name));
}

export function isManifest(file: string): boolean {
  return readerOf(file) !== undefined;
}

export function readManifest(workspace: Workspace, file: string, text: string): Candidate[] {
  const project = new Project(workspace, folderOf(file), file, text);
  const base = workspace.absolute(project.folder);
  return (readerOf(file)?.launches(project) ?? []).map(
    ({ label, origin, words: [command = '', ...args], env = {}, guessed, slow }) =>
      candidateFrom(workspace, {
        label,
        origin,
        base,
        source: guessed ? 'guess' : 'manifest',
        entry: {
          kind: 'stdio',
          command,
          args,
          values: env,
          forwarded: {},
          ...(slow && { timeoutMs: SLOW_START_MS }),
        },
        rules: {
          host: 'routelens',
          spellings: ['${NAME}', '${input:id}'],
          constants: folderConstants(base),
          declared: [],
        },
      }),
  );
}
