import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/errors';
import type { SuiteTarget } from '../../core/suite';
import type { Workspace } from '../../files/workspace';
import { joinCommandLine, splitAssignments, splitCommandLine } from '../../servers/commandLine';
import { inside } from '../../servers/scope';
import { secretsIn } from '../../servers/secrets';
import type { NamedTarget, TargetServer } from '../target';

/** The target as a suite in the root would name it. Undefined where it holds a secret, as suites are committed. */
export function savedTarget(
  workspace: Workspace,
  { kind, value, base }: Pick<NamedTarget, 'kind' | 'value' | 'base'>,
): SuiteTarget | undefined {
  if (kind === 'url') return secretsIn([value], {}).length > 0 ? undefined : { kind, value };
  if (kind !== 'server') return { kind, value: workspace.relative(path.resolve(base, value)) };
  const words = splitCommandLine(value);
  const { env, rest } = splitAssignments(words);
  if (secretsIn(rest, env).length > 0) return undefined;
  const program = words.length - rest.length;
  const moved = words.map((word, at) => {
    const absolute = path.resolve(base, word);
    const file = inside(workspace, absolute);
    const staysRight = path.isAbsolute(word) ? file === undefined : base === workspace.root;
    // A bare program comes from PATH, and a bare word such as `test` is seldom meant as a folder.
    const isPath = (at === program ? /[\\/]/ : /[\\/.]/).test(word) && fs.existsSync(absolute);
    if (staysRight || !isPath) return word;
    return file !== undefined && at === program ? `./${file}` : workspace.relative(absolute) || '.';
  });
  return { kind, value: moved.every((word, at) => word === words[at]) ? value : joinCommandLine(moved) };
}

/** Undefined where one line cannot say how the server starts. Detection then finds it again at each run. */
export function savedDetection(
  workspace: Workspace,
  { supply, display }: TargetServer,
): SuiteTarget | undefined {
  // Placeholders and hidden values are not ours to write down, and variables would be lost.
  if (supply.kind !== 'live' || supply.inputs.length > 0 || /[$%{*]|^\w+=/.test(display)) return undefined;
  try {
    const spec = supply.resolve();
    const base = workspace.root;
    if (spec.secrets || spec.filter || spec.timeoutMs) return undefined;
    if (spec.kind !== 'stdio') return savedTarget(workspace, { kind: 'url', value: spec.url, base });
    const value = joinCommandLine([spec.command, ...spec.args]);
    return spec.cwd === base ? savedTarget(workspace, { kind: 'server', value, base }) : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
