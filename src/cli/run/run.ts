import path from 'node:path';
import { givenTarget, type TargetOptions } from '../../app/listServers';
import { openProject, rootFor } from '../../app/openProject';
import type { Context, Ui } from '../../app/ui';
import type { Remedies } from '../../core/util/errors';
import type { Console } from '../output/console';

/** What a command works with. */
export interface Run extends Context {
  console: Console;
}

const A_TOKEN =
  'put it in the "headers" of its config entry as "Authorization": "Bearer …", or use --url with ROUTELENS_BEARER_TOKEN set';

export const REMEDIES: Remedies = {
  timeout: 'Or allow more time with --timeout.',
  modelTimeout: 'Allow more time with --timeout.',
  writer: 'Name one with --model or --writer, such as ollama/ID or anthropic/ID.',
  endpoint: 'Give one, such as --base-url http://localhost:8080/v1.',
  nameServer: 'Name the server with --server "COMMAND", or a saved menu with --snapshot FILE.',
  chooseServer:
    "Choose a server's folder with --root, or name it with --server, --url or --config and --only. --static reads the source instead.",
  nameSkills: 'Or name that folder with --skills DIR.',
  nameSuite: 'Name one after the command.',
  findSuite: 'Nor is that a command. See "routelens --help".',
  nameConfig: 'Add --config FILE.',
  nameUrl: 'Add --url URL.',
  signIn: `Sign in with "routelens login URL" in a terminal. Where nobody can, as in CI, get a token and ${A_TOKEN}.`,
  giveToken: `Get a valid token and ${A_TOKEN}.`,
  ownClient: `Register a client there yourself, and give its --client-id and --port. Or get a token and ${A_TOKEN}.`,
  askServer: 'Run this without --static.',
  leaveOut: 'Leave one out with --only.',
  newSnapshot: 'Save a new snapshot, or use --server or --static.',
  newBaseline: 'Name the suite that it was saved from, or save a new baseline with --save-baseline.',
  moreTools: 'Add more with --distractors FILE, or lower any --sizes.',
  queryKey: 'Name it with --query-key.',
  expectKey: 'Name it with --expect-key.',
  oneTool: 'If all its requests are for one tool, name that with --tool.',
  morePicks: 'Raise it with --limit.',
  wholeMenu: '"routelens tools" says why.',
  skipCache: 'Or run with --no-cache.',
  takeUpBatch: 'To take it up instead, stop and scan with --batch.',
  prompted: 'Or pass --prompted.',
};

/** The command line asks nothing: typing the command is the consent, and flags are the answers. */
function terminalUi(console: Console): Ui {
  const noAnswer = (): Promise<undefined> => Promise.resolve(undefined);
  return {
    confirmStart: () => Promise.resolve(true),
    confirmSpend: ({ plan }) => {
      console.say(plan);
      return Promise.resolve(true);
    },
    choose: noAnswer,
    input: noAnswer,
    key: noAnswer,
    progress: (step) => console.progress(step),
    say: (sentence) => console.say(sentence),
    remedies: REMEDIES,
  };
}

export function startRun(
  flags: TargetOptions & { root?: string },
  console: Console,
  signal: AbortSignal,
): Run {
  const root = flags.root ?? rootFor(flags.suite, givenTarget(flags) !== undefined);
  const project = openProject(root, path.join(__dirname, 'assets'));
  return { project, ui: terminalUi(console), signal, console };
}
