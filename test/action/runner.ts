// Just enough of GitHub's runner to run the steps of action.yml, with a folder in place of its cache service.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import YAML from 'yaml';
import { folderWith, repository } from '../support/folders';
import { emptyHome } from '../support/home';

export const action = YAML.parse(fs.readFileSync(path.join(repository, 'action.yml'), 'utf8'));

function evaluate(expression: string, context: object) {
  const valueAt = (name: string) => name.split('.').reduce((value, key) => value?.[key], context) ?? '';
  const script = expression.replace(/\b(?:inputs|steps|github|runner)\b[\w.-]*/g, (name) =>
    JSON.stringify(valueAt(name)),
  );
  return new Function('toJSON', 'always', `return ${script}`)(JSON.stringify, () => true);
}

function fill(values: Record<string, string> = {}, context: object): Record<string, string> {
  const filled = (text: string) =>
    text.replace(/\$\{\{(.*?)\}\}/g, (_, expression) => String(evaluate(expression, context)));
  return Object.fromEntries(Object.entries(values).map(([name, text]) => [name, filled(text)]));
}

function outputsIn(file: string) {
  const pairs = fs.readFileSync(file, 'utf8').matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([^]*?)\n\3)$/gm);
  return Object.fromEntries([...pairs].map(([, name, short, , long]) => [name, short ?? long]));
}

interface Job {
  workspace: string;
  inputs: Record<string, string>;
  event?: object;
  env?: Record<string, string>;
  token?: string;
}

/** The jobs of one runner share its caches, and its temporary folder, where the build therefore needs no restoring. */
export function startRunner(api: string) {
  const temp = folderWith();
  const saved: string[] = [];
  let source: object | undefined;
  const copy = (from: string, to: string) =>
    [from, to].includes(`${temp}/routelens`) || fs.cpSync(from, to, { recursive: true });
  const uses = {
    'actions/cache/restore@v5': ({ path: folder, key, 'restore-keys': prefixes = '' }) => {
      const found = [key, ...prefixes.split('\n').filter(Boolean)]
        .map((prefix) => saved.findLast((each) => each.startsWith(prefix)))
        .find(Boolean);
      if (found) copy(path.join(temp, found), folder);
      return { 'cache-hit': found && String(found === key) };
    },
    'actions/cache/save@v5': ({ path: folder, key }) => {
      // GitHub warns of both.
      if (!fs.existsSync(folder) || saved.includes(key)) throw new Error(`${key} cannot be saved.`);
      copy(folder, path.join(temp, key));
      saved.push(key);
    },
  };

  return async function runJob({ workspace, inputs: given, event = {}, env, token = 'job-token' }: Job) {
    const files = folderWith({ event: JSON.stringify(event), summary: '' });
    const context = { github: { token }, runner: { temp }, steps: {}, inputs: {} };
    const defaults = Object.entries<Record<string, string>>(action.inputs).map(([name, input]) => [
      name,
      input.default ?? '',
    ]);
    context.inputs = { ...fill(Object.fromEntries(defaults), context), ...given };
    let [code, log] = [0, ''];
    for (const step of action.runs.steps) {
      if ((code !== 0 && !step.if?.includes('always()')) || !evaluate(step.if ?? 'true', context)) continue;
      if (step.uses) {
        context.steps[step.id] = { outputs: uses[step.uses](fill(step.with, context)) };
        continue;
      }
      // The Action's source is the same in each job, so it is hashed once.
      if (step.id === 'source' && source) {
        context.steps[step.id] = source;
        continue;
      }
      fs.writeFileSync(`${files}/output`, '');
      const child = spawn('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run], {
        cwd: workspace,
        env: {
          PATH: process.env.PATH,
          NODE_OPTIONS: process.env.NODE_OPTIONS,
          ...emptyHome(),
          RUNNER_TEMP: temp,
          GITHUB_ACTION_PATH: repository,
          GITHUB_API_URL: api,
          GITHUB_REPOSITORY: 'acme/garden',
          GITHUB_WORKFLOW: 'checks',
          GITHUB_JOB: 'routing',
          GITHUB_EVENT_PATH: `${files}/event`,
          GITHUB_OUTPUT: `${files}/output`,
          GITHUB_STEP_SUMMARY: `${files}/summary`,
          ...env,
          ...fill(step.env, context),
        },
      });
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
      code ||= (await once(child, 'close'))[0];
      context.steps[step.id] = {
        outputs: outputsIn(`${files}/output`),
        outcome: code ? 'failure' : 'success',
      };
    }
    source = context.steps['source'];
    const outputs = fill(
      Object.fromEntries(
        Object.entries<Record<string, string>>(action.outputs).map(([name, { value }]) => [name, value]),
      ),
      context,
    );
    const commands = log.replace(/^::stop-commands::(.+)\n[^]*?^::\1::$/gm, '').match(/^::.*/gm) ?? [];
    const summary = fs.readFileSync(`${files}/summary`, 'utf8');
    return { code, log, commands, outputs, summary, caches: saved.map((key) => key.split('-')[1]) };
  };
}
