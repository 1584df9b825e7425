import { InvalidArgumentError, Option } from 'commander';

export interface TargetFlags {
  server?: string;
  stdio?: string;
  cmd?: string;
  snapshot?: string;
  static?: boolean;
  root?: string;
  timeout?: number;
  json?: boolean;
}

export interface RoutingFlags extends TargetFlags {
  model: string;
  modelDir?: string;
  select?: boolean;
  dryRun?: boolean;
}

export function numberFlag(meaning: string, isValid: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!Number.isFinite(value) || !isValid(value)) throw new InvalidArgumentError(`It must be ${meaning}.`);
    return value;
  };
}

export const countFlag = numberFlag(
  'a whole number from 1',
  (value) => Number.isInteger(value) && value >= 1,
);

const DAY_SECONDS = 86_400;

function grouped(heading: string, options: Option[]): Option[] {
  return options.map((option) => option.helpGroup(heading));
}

export function targetOptions(): Option[] {
  const targets = [
    new Option('--server <command>', 'start this server and list its tools over stdio'),
    new Option('--stdio <command>').hideHelp(),
    new Option('--cmd <command>').hideHelp(),
    new Option(
      '--snapshot <file>',
      'a saved menu: a tools/list result, an array of tools or an agent registry',
    ),
    new Option('--static', 'read the tools from source, and start nothing'),
  ];
  for (const target of targets)
    target.conflicts(targets.filter((other) => other !== target).map((other) => other.name()));
  return [
    ...grouped("Target (by default the suite's own, else detected):", [
      ...targets,
      new Option('--root <dir>', 'where source is searched and .routelens/ is kept (default: this folder)'),
      new Option('--timeout <seconds>', 'how long to wait for an answer').argParser(
        numberFlag(
          `a number of seconds, above 0 and up to ${DAY_SECONDS}`,
          (value) => value > 0 && value <= DAY_SECONDS,
        ),
      ),
    ]),
    new Option('--json', 'print one JSON document'),
  ];
}

export function routingOptions(): Option[] {
  return [
    ...targetOptions(),
    ...grouped('Routing:', [
      new Option('--model <spec>', 'builtin or lexical').default('builtin'),
      new Option('--model-dir <dir>', "a folder that holds the built-in router's model").env(
        'ROUTELENS_MODEL_DIR',
      ),
      new Option('--select', 'the router must pick a tool'),
      new Option('--dry-run', 'check the suite and list the tools, but route nothing'),
    ]),
  ];
}
