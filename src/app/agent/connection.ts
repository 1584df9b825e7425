import { attempt, UserError } from '../../core/util/errors';
import { Project } from '../../engine/project/project';
import type { AgentReply } from '../../protocol/agent';
import type { ConsentParams } from '../../protocol/worker';
import { serverIdentity, withVariables } from '../../servers/spec';
import { writeFileEdits } from '../apply';
import { fileInForce, readHeader, readSuite, refuseMistakes } from '../chooseSuite';
import { loadMenu, targetWith, type TargetOptions } from '../listServers';
import { USUAL_LIMITS } from '../modelOptions';
import { Models } from '../models';
import type { RoutingOptions } from '../routeSuite';
import type { Context, Ui } from '../ui';
import type { ParsedSuite } from '../../core/suite/parse';
import type { Loaded } from './context';
import { callTool } from './tools';

export type ConnectionOptions = RoutingOptions & TargetOptions;

interface Call {
  name: string;
  input: unknown;
  signal: AbortSignal;
  progress: Ui['progress'];
  /** Asks the user, and not the agent. Missing where the client cannot. */
  confirmStart?: Ui['confirmStart'];
}

/** What names the target, whatever mistakes the intents have. */
function headerOf(project: Project, options: ConnectionOptions): ParsedSuite | undefined {
  const file = fileInForce(project, options);
  return file === undefined ? undefined : refuseMistakes(readHeader(project, file));
}

/** The identities of the servers that a scan would start now. A fault shows when a tool is called. */
function startableServers(project: Project, options: ConnectionOptions): string[] {
  const target = attempt(() => targetWith(project, options, headerOf(project, options)));
  if (target instanceof UserError || !target.isSure) return [];
  return target.servers.flatMap(({ supply }) => {
    const spec =
      supply.kind === 'live' &&
      attempt(() => withVariables(supply.resolve(options.input), options.env ?? []));
    return !spec || spec instanceof UserError ? [] : serverIdentity(spec);
  });
}

/** One agent's calls. Its options, its servers and its limit are settled at its start, and the files are read afresh. */
export class AgentConnection {
  private readonly options: ConnectionOptions;
  private readonly allowed: Set<string>;
  /** Keeps the keyless router loaded. */
  private readonly models: Models;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly start: Context,
    given: ConnectionOptions,
  ) {
    // An agent can go on for ever, so there is a limit even where the user names none.
    const isLimited = (given.maxRequests ?? given.maxCost) !== undefined;
    this.options = { ...given, ...(!isLimited && USUAL_LIMITS), account: {} };
    this.models = new Models(start, this.options);
    this.allowed = new Set(startableServers(start.project, given));
  }

  /** Calls run in turn, as each may change what the next reads. */
  call(call: Call): Promise<AgentReply> {
    const reply = this.last.then(() => this.run(call));
    this.last = reply.catch(() => undefined);
    return reply;
  }

  /** Resolves once no call is under way, and so no server runs. */
  async idle(): Promise<void> {
    await this.last;
  }

  private run({ name, input, progress, confirmStart, ...call }: Call): Promise<AgentReply> {
    const signal = AbortSignal.any([call.signal, this.start.signal]);
    signal.throwIfAborted();
    const project = new Project(this.start.project.workspace.root, this.start.project.assetsFolder);
    const ui: Ui = {
      ...this.start.ui,
      progress,
      confirmStart: (question) => this.mayStart(question, confirmStart),
    };
    const context: Context = { project, ui, signal, predictor: () => this.models.predictor() };
    const { options } = this;
    const load = async (): Promise<Loaded> => {
      const header = headerOf(project, options);
      const menu = await loadMenu(context, options, header);
      await this.models.predictor();
      return { menu, suite: header && readSuite(project, header.file), notes: this.models.notes };
    };
    return callTool(
      { ...context, options, load, edit: (edits) => writeFileEdits(project, edits) },
      name,
      input,
    );
  }

  private async mayStart(question: ConsentParams, ask: Call['confirmStart']): Promise<boolean> {
    if (this.allowed.has(question.identity)) return true;
    // The command itself may hold a secret.
    if (!ask)
      throw new UserError(
        `The server's command is new or has changed since routelens mcp started, so it was not run. Undo the change, or ask the user to check it and restart routelens mcp.\n${question.detail}`,
      );
    const isAllowed = await ask(question);
    if (isAllowed) this.allowed.add(question.identity);
    return isAllowed;
  }
}
