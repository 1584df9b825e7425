import { hostView, isLoss, ownArguments } from '../../../core/hostView/hostView';
import { HOSTS } from '../../../core/hostView/profiles';
import { ownName, type JsonObject, type Menu, type Tool } from '../../../core/menu/menu';
import type { ToolPick } from '../../../core/outcomes/routing';
import { isCall } from '../../../core/suite/steps';
import type { Turn } from '../../../core/suite/suite';
import { listOf, oneLine } from '../../../core/text/words';
import {
  ProviderError,
  THINKING_TOKENS,
  type Offer,
  type Provider,
  type ProviderOptions,
  type ServerFacts,
} from '../../provider';
import { answerFrom, argumentsFrom, insistingOnCall, writtenIn } from '../answers';
import { promptTokens } from '../fittedMenu';
import { promptedMenu, promptedTurns } from '../prompted';
import type { Vendor } from '../vendor';
import type { Program, Transcript } from './program';
import { programFault } from './programFault';
import { runProgram, type Output, type Run } from './run';
import { startStandIn, type StandInServer } from './standIn';

/** Thinking counts, and cannot be turned off for every model. */
const ANSWER_TOKENS = 4096;
/** About the longest of the hosts' own prompts. */
const HOST_PROMPT_TOKENS = 8000;
/** A host attaches what is behind `@path` or `$skill`, and runs a leading `/name` or `!command`. An email address is safe. */
const EXPANDABLE = /\B@|@\W|@\S*[/\\]|\$[a-z]|^\s*[/!]/i;

/** A host takes one message. In JSON, several fit, and nothing that it would expand need appear. */
function asJson(turns: readonly Turn[]): string {
  const json = JSON.stringify(
    turns.flatMap<object>((turn) =>
      isCall(turn)
        ? [
            { role: 'assistant', call: turn.call, arguments: turn.args },
            { role: 'tool', result: turn.returns },
          ]
        : { role: turn.role, content: turn.content },
    ),
  );
  const task = turns.slice(-1).some(isCall)
    ? "You have made its last call, and have the result. Go on with the user's request."
    : 'Respond to its last message.';
  const inert = json.replaceAll('@', '\\u0040').replace(/\$(?=[a-z])/gi, '\\u0024');
  return `This is the conversation, as JSON. ${task}\n${inert}`;
}

function asTyped(turns: readonly Turn[]): string {
  const [first] = turns;
  const only = first && turns.length === 1 && !isCall(first) ? first.content : undefined;
  return only === undefined || EXPANDABLE.test(only) ? asJson(turns) : only;
}

/** The menu's servers, under names that every host takes in its config. */
function serversOf(menu: Menu, { serverName = '', instructions }: ServerFacts): Map<string, StandInServer> {
  const servers = new Map<string, StandInServer>();
  for (const label of new Set(menu.map(({ server }) => server))) {
    const plain = (label ?? serverName).replace(/[^\w-]/g, '_') || 'server';
    let name = plain;
    for (let number = 2; servers.has(name); number++) name = `${plain}${number}`;
    servers.set(name, {
      tools: menu.filter(({ server }) => server === label),
      instructions: instructions?.find((one) => label === undefined || one.label === label)?.text,
    });
  }
  return servers;
}

/** The tools by the names that the host gives them, and those that its known rules would lose. */
function hostNames(
  { name: host }: Program,
  servers: Map<string, StandInServer>,
): { named: Map<string, Tool | undefined>; atRisk: string[] } {
  const served = new Map<Tool, Tool>();
  for (const [server, { tools }] of servers)
    for (const tool of tools) served.set({ ...tool, name: `${server}:${ownName(tool)}`, server }, tool);
  const own = new Map([...served].map(([{ name }, tool]) => [name, tool]));
  const { changes } = hostView([...served.keys()], host, '');
  // A tool has its name whether or not the host takes its schema.
  const bare = [...served.keys()].map((tool) => ({ ...tool, inputSchema: {} }));
  return {
    named: new Map(hostView(bare, host, '').shown.map(({ real, seen }) => [seen.name, own.get(real.name)])),
    atRisk: changes.flatMap((change) =>
      isLoss(change) || change.isUnconfirmed ? (own.get(change.tool)?.name ?? []) : [],
    ),
  };
}

function create(program: Program, id: string, { env, price, prompted }: ProviderOptions): Provider {
  const { label } = HOSTS[program.name];
  const run = (task: Omit<Run, 'id' | 'env'>, signal: AbortSignal): Promise<Output> =>
    runProgram(program, { ...task, id, env }, signal);
  const finished = (output: Output): Output => {
    if (!output.bill || output.error) throw programFault(program, output);
    return output;
  };
  const complete = async (
    system: string,
    turns: readonly Turn[],
    mostTokens: number,
    signal: AbortSignal,
  ): Promise<Output> =>
    finished(await run({ system, input: asJson(turns), mostTokens, servers: new Map() }, signal));
  const common = { setAside: new Map<string, string>(), cachesPrompt: true, mostSamples: 1 };

  const inPrompt: Provider['offer'] = (menu, mode, system) => {
    const listed = promptedMenu(menu, mode, system);
    return {
      ...common,
      notes: [`The tools are listed in the prompt, so this says nothing of ${label}'s own routing.`],
      sharedTokens: promptTokens(listed.system),
      async ask(turns, _samples, signal) {
        const { failure, text, bill } = await complete(
          listed.system,
          promptedTurns(turns),
          ANSWER_TOKENS,
          signal,
        );
        return { answers: [failure === undefined ? listed.read(text) : { failure }], ...bill };
      },
    };
  };

  const inHost: Provider['offer'] = (menu, mode, suiteSystem, facts = {}): Offer => {
    const system = mode === 'select' ? insistingOnCall(suiteSystem) : (suiteSystem ?? '');
    const servers = serversOf(menu, facts);
    const { named, atRisk } = hostNames(program, servers);
    const notes = [`${label} was given the menu as an MCP server, with its own tools off. No call was run.`];
    if (atRisk.length > 0)
      notes.push(
        `${label} may not show its model ${oneLine(listOf(atRisk, 'and', 4))}, and then no description helps. To see why, show the menu as that host does.`,
      );
    const pickOf = (tool: Tool | string, given?: JsonObject | null): ToolPick => ({
      ...(typeof tool === 'string' ? { tool, offMenu: true } : { tool: tool.name }),
      arguments: given && ownArguments(program.name, given),
    });
    const hostNameOf = (name: string): string =>
      [...named].find(([, tool]) => tool?.name === name)?.[0] ?? name;
    const reader = {
      tools: menu,
      pickOf: (name: string, given?: JsonObject | null) => pickOf(named.get(name) ?? name, given),
      note: (sentence: string) => notes.includes(sentence) || notes.push(sentence),
    };
    // A host may refuse a call before a server hears of it. Where its name is news to us, the stand-in will know it.
    const isFinal = ({ call, isTurnedDown = false }: Transcript): boolean =>
      call !== undefined && (isTurnedDown || named.has(call.name) || !call.name.startsWith('mcp_'));
    return {
      ...common,
      notes,
      sharedTokens: HOST_PROMPT_TOKENS + promptTokens(menu, system),
      async ask(own, _samples, signal) {
        if (own.some(isCall))
          reader.note(
            `${label} takes one message, so earlier calls and their results were told to it as text.`,
          );
        const turns = own.map((turn) => (isCall(turn) ? { ...turn, call: hostNameOf(turn.call) } : turn));
        const standIn = await startStandIn(servers);
        const task = { system, input: asTyped(turns), mostTokens: ANSWER_TOKENS, servers: standIn.urls };
        const output = await run({ ...task, isFinal, until: standIn.called }, signal).finally(standIn.close);
        const { call, text, failure, bill } = output.call || standIn.call ? output : finished(output);
        if (standIn.unlisted.size > 0) {
          const names = listOf([...standIn.unlisted], 'and');
          const message = `${label} did not load the tools of ${names}. Check that MCP servers are allowed in it.`;
          throw new ProviderError(message, 'fatal', undefined, 'prompted');
        }
        if (!bill?.tokens)
          reader.note(
            'A run that is ended at its call reports no tokens, so more were used than are counted.',
          );
        if (standIn.call && !isFinal(output))
          return { answers: [{ pick: pickOf(standIn.call.tool, argumentsFrom(standIn.call.arguments)) }] };
        const sample = call ? { calls: [call], text: '' } : { calls: [], text, failure };
        return { answers: [answerFrom(sample, reader, mode)], ...bill };
      },
    };
  };

  return {
    model: id === '' ? program.name : `${program.name}/${id}`,
    identity: prompted ? program.name : `${program.name} as the host`,
    isHost: !prompted,
    price,
    // Each request is a process of some hundred megabytes.
    concurrency: 3,
    mostOutputTokens: ANSWER_TOKENS,
    thinkingTokens: THINKING_TOKENS,
    offer: prompted ? inPrompt : inHost,
    async write({ system, user, mostTokens }, signal) {
      const { text, failure, bill } = await complete(
        system,
        [{ role: 'user', content: user }],
        mostTokens,
        signal,
      );
      return { result: writtenIn({ calls: [], text, failure }), ...bill };
    },
  };
}

export function programVendor(program: Program): Vendor {
  const { name, usualModels } = program;
  return {
    name,
    label: HOSTS[name].label,
    program,
    usualModels,
    create: (id, options) => create(program, id, options),
  };
}
