import { whyUnusable } from '../checks/schemas';
import type { Finding } from '../findings/findings';
import { nounOf } from '../menu/entries';
import { intentsOffFinding } from '../findings/rules/turnedOff';
import { NO_TOOL, withoutLabel, type Menu } from '../menu/menu';
import { successorOf } from '../menu/successor';
import type { Intent, Mode, Tier } from './suite';
import { listOf, nearest, oneLine, quote } from '../text/words';
import type { Path } from './document';
import { isGeneratedSuite } from './files';
import type { KnownNames } from './knownNames';
import { isOnLeftOutServer, skipResolver } from './narrowing';
import type { ParsedSuite } from './parse';
import { skippedFinding, uncoveredFindings } from './skipped';
import { isCall, withCallsRenamed } from './steps';
import { bindTiers } from './tierKeys';
import { casesOf, skillOfCases } from './triggerCases';

export const NAME_KEYS = ['expect', 'via', 'forbid'] as const;
const NO_TOOL_SPELLINGS = /^(?:none|\(none\)|null|no[ _-](?:tool|skill|subagent))$/i;

interface BoundSuite {
  /** Every intent, with names spelt as on the menu. */
  intents: Intent[];
  /** Why an intent cannot be routed on this menu, by id. */
  faults: Map<string, string>;
  /** The suite's tiers, spelt as on the menu. */
  tiers: Record<string, Tier>;
  findings: Finding[];
}

type Resolution = { name: string } | { fault: string; near?: { name: string; isSure: boolean } };

/** Those of some servers that a name may belong to. */
function ownersOf(written: string, servers: readonly string[] = []): string[] {
  return servers.filter((label) => !written.includes(':') || written.startsWith(`${label}:`));
}

function resolve(
  written: string,
  names: ReadonlySet<string>,
  { labels, unserved, listed }: KnownNames,
): Resolution {
  if (names.has(written)) return { name: written };
  const noun = nounOf(listed);
  if (NO_TOOL_SPELLINGS.test(written)) return { name: NO_TOOL };
  const [, label, bare = ''] = /^(.+?):(.+)$/.exec(written) ?? [];
  if (!labels.isJoint && names.has(bare) && label === (labels.sole ?? label)) return { name: bare };
  const all = [...names];
  const [match, ...others] = all.filter((name) => name.endsWith(`:${written}`));
  // A server whose tools are unknown may have one of this name too.
  const mayHaveTwin = labels.dead?.some((dead) => !all.some((name) => name.startsWith(`${dead}:`)));
  if (match !== undefined && (others.length > 0 || !mayHaveTwin)) {
    return others.length === 0
      ? { name: match }
      : {
          fault: `Several ${noun === 'tool' ? 'servers' : 'plugins'} have a ${noun} ${quote(written)}. Write ${listOf([match, ...others], 'or')}.`,
        };
  }
  if (unserved?.includes(bare || written)) {
    return {
      fault: `${quote(written)} is in the source but not on the served menu. Rebuild and scan, or check what turns it on.`,
    };
  }
  const unlisted = ownersOf(written, labels.dead);
  if (unlisted.length > 0) {
    return {
      fault: `${quote(written)} cannot be checked, as ${listOf(unlisted, 'and')} could not be listed. Fix that first.`,
    };
  }
  const unknown = `No ${noun} is named ${quote(written)}.`;
  if (/[,|]/.test(written)) return { fault: `${unknown} Write several ${noun}s as a list: [first, second].` };
  // A label that the user left out is no part of the slip.
  const compared = (name: string): string =>
    labels.isJoint && label === undefined ? withoutLabel(name) : name;
  const candidates = [...all.map(compared), NO_TOOL];
  const lead = label === undefined ? '' : `${label}:`;
  const siblings = labels.isJoint ? candidates.filter((name) => name.startsWith(lead)) : candidates;
  const shorn = (name: string): string => (name.startsWith(lead) ? name.slice(lead.length) : name);
  const successor = successorOf(shorn(written), siblings.map(shorn));
  const meant = siblings.find((name) => shorn(name) === successor) ?? nearest(written, candidates)?.name;
  const near = {
    name: all.find((name) => compared(name) === meant) ?? NO_TOOL,
    isSure: successor !== undefined,
  };
  const [absent] = near.isSure || label !== undefined ? [] : labels.leftOut;
  const aside = absent
    ? ` If it is of ${listOf(labels.leftOut, 'or')}, which this run leaves out, write ${quote(`${absent}:${written}`)} to skip the intent.`
    : '';
  const hint = near.isSure ? `Did you mean ${quote(near.name)}?` : `The nearest name is ${quote(near.name)}.`;
  return { fault: `${unknown} ${hint}${aside}`, near };
}

/** Gives the menu's name for what a suite wrote, or undefined where it names nothing. */
export function nameResolver(menu: KnownNames): (written: string) => string | undefined {
  const names = new Set(menu.listed.map((tool) => tool.name));
  return (written) => {
    const resolution = resolve(written, names, menu);
    return 'name' in resolution ? resolution.name : undefined;
  };
}

function contradiction(intent: Intent, mode: Mode): string | undefined {
  const { expect, args, via = [], forbid = [], steps = [], history = [] } = intent;
  if (steps.some(({ tool }) => tool === NO_TOOL))
    return '"none" calls no tool, so it returns nothing. Write it alone under "via".';
  if (history.some((turn) => isCall(turn) && turn.call === NO_TOOL))
    return '"none" is no tool that the history could call. Write that turn with a role and content.';
  const last = args ? undefined : steps.find(({ tool }) => expect.includes(tool));
  if (last)
    return `${quote(last.tool)} is both a step and the answer, and nothing tells the two calls apart. Add "args" for the answer, or remove the step.`;
  if (mode === 'select' && expect.every((name) => name === NO_TOOL)) {
    return 'Select mode always picks a tool, so "expect: none" cannot pass. Use host mode, or remove this intent.';
  }
  const both = forbid.find((name) => expect.includes(name) || via.includes(name));
  return both && `${quote(both)} is both accepted and forbidden. Remove it from one list.`;
}

/** Why a tool cannot be offered to a router, by name. */
function unusableIn(menu: Menu): Map<string, string> {
  const reasons = new Map<string, string>();
  for (const tool of menu) {
    const reason = whyUnusable(tool);
    if (reason) reasons.set(tool.name, `${oneLine(tool.name)} ${reason}`);
  }
  return reasons;
}

function withoutSkill(parsed: ParsedSuite): BoundSuite {
  const message = `It is not clear which skill ${oneLine(parsed.file)} is for. Put it in that skill's folder, or name it after the skill.`;
  const { intents } = parsed.suite;
  const location = parsed.locateIntent(intents[0]?.id ?? '');
  const faults = new Map(intents.map(({ id }) => [id, message]));
  return {
    intents,
    faults,
    tiers: {},
    findings: [{ code: 'suite-value', severity: 'error', message, location }],
  };
}

/** What became of each intent that had no fault, under a key of all that this depends on. */
const soundBindings = new WeakMap<Intent, { menuKey: string; intent: Intent }>();

function bindNames(parsed: ParsedSuite, menu: KnownNames, mode: Mode, menuKey: string): BoundSuite {
  const names = new Set(menu.listed.map((tool) => tool.name));
  const unusable = unusableIn(menu.listed);
  const unknown = new Set(menu.listed.flatMap((tool) => (tool.unknown === undefined ? [] : tool.name)));
  const faults = new Map<string, string>();
  const findings: Finding[] = [];
  const refuse = (id: string, finding: Finding): void => {
    findings.push(finding);
    if (!faults.has(id)) faults.set(id, finding.message);
  };

  const isGone = (name: string): boolean => 'fault' in resolve(name, names, menu);
  const isSkipped = skipResolver(menu);
  const turnedOff: Intent[] = [];
  const { foreign } = parsed;
  // Queries for another server altogether must not pass by being skipped.
  const fitsMenu = [...(foreign?.tools ?? [])].some((name) => !isGone(name));
  const hasVanished = (name: string): boolean =>
    isGone(name) &&
    ownersOf(name, [...(menu.labels.dead ?? []), ...(menu.labels.unlisted ?? [])]).length === 0 &&
    (!foreign || (fitsMenu && foreign.tools.has(name)));
  const skipsVanished = isGeneratedSuite(parsed.file) || foreign !== undefined;
  const skipped: Intent[] = [];
  const onMenu = nameResolver(menu);

  const { isForOneSkill, intents: all } = parsed.suite;
  const skill = isForOneSkill && skillOfCases(parsed.file, menu);
  if (isForOneSkill && skill === undefined) return withoutSkill(parsed);

  const intents = (skill === undefined ? all : casesOf(skill, all, menu)).flatMap((written) => {
    const known = soundBindings.get(written);
    if (known?.menuKey === menuKey) return known.intent;
    if (written.expect.every((name) => isOnLeftOutServer(name, menu.labels))) return [];
    if (written.expect.every(isSkipped)) {
      turnedOff.push(written);
      return [];
    }
    if (skipsVanished) {
      if (mode === 'select' && written.expect.every((name) => name === NO_TOOL)) return [];
      if (written.expect.every(hasVanished)) {
        skipped.push(written);
        return [];
      }
    }
    const intent = withCallsRenamed(written, (name) => onMenu(name) ?? name);
    const bindName = (name: string, path: Path): string | [] => {
      if (isSkipped(name)) return [];
      const resolution = resolve(name, names, menu);
      if ('name' in resolution) return resolution.name;
      const owners = ownersOf(name, menu.labels.unlisted);
      if (owners.length > 0) {
        const unlisted = listOf(owners, 'and');
        faults.set(intent.id, `${quote(name)} cannot be checked until ${unlisted} has been listed.`);
        return name;
      }
      const { fault: message, near } = resolution;
      // Another program would take "none" for a tool's name.
      const meant = foreign && near?.name === NO_TOOL ? undefined : near;
      const location = parsed.locateIntent(intent.id, ...path);
      const replacement = meant && parsed.respell(intent.id, path, meant.name);
      const fix = { replacement, isGuess: !meant?.isSure };
      refuse(intent.id, { code: 'unknown-tool', severity: 'error', message, location, ...fix });
      return name;
    };
    for (const key of NAME_KEYS) {
      const resolved = written[key]?.flatMap((name, index) => bindName(name, [key, index]));
      if (resolved) intent[key] = [...new Set(resolved)];
    }
    const steps = intent.steps?.filter(({ tool }) => intent.via?.includes(tool));
    intent.steps = steps?.length ? steps : undefined;
    for (const [index, turn] of written.history?.entries() ?? [])
      if (isCall(turn)) bindName(turn.call, ['history', index, 'call']);
    const message = contradiction(intent, mode);
    if (message) {
      const location = parsed.locateIntent(intent.id, 'expect');
      refuse(intent.id, { code: 'suite-value', severity: 'error', message, location });
    }
    // With no usable tool, even "none" would pass for the wrong reason.
    const needed = unusable.size === names.size ? [...names] : intent.expect;
    const reason = unusable.get(needed[0] ?? '');
    if (reason && !faults.has(intent.id) && needed.every((name) => unusable.has(name)))
      faults.set(intent.id, reason);
    // Any answer that the intent accepts or forbids could change its outcome.
    const doubt = NAME_KEYS.flatMap((key) => intent[key] ?? []).find((name) => unknown.has(name));
    if (doubt !== undefined && !faults.has(intent.id)) faults.set(intent.id, unusable.get(doubt) ?? '');
    if (!faults.has(intent.id)) soundBindings.set(written, { menuKey, intent });
    return intent;
  });
  if (turnedOff[0]) {
    const left = intents.filter(({ expect }) => expect.some((name) => name !== NO_TOOL)).length;
    findings.push(intentsOffFinding(turnedOff.length, left, parsed.locateIntent(turnedOff[0].id, 'expect')));
  }
  if (skipped.length > 0) findings.push(skippedFinding(parsed, skipped, [...names], onMenu));
  const { tiers, findings: unmatched } = bindTiers(parsed, menu);
  findings.push(...uncoveredFindings(parsed, [...names], onMenu));
  return { intents, faults, tiers, findings: [...unmatched, ...findings] };
}

const lastBindings = new WeakMap<ParsedSuite, { key: string; bound: BoundSuite }>();

/** Checks the tool names in a suite against a menu. The intents keep their identity while only descriptions change. */
export function bindSuite(parsed: ParsedSuite, menu: KnownNames, mode: Mode): BoundSuite {
  const names = new Set(menu.listed.map((tool) => tool.name));
  const key = JSON.stringify([mode, [...names], [...unusableIn(menu.listed)], menu.labels, menu.unserved]);
  const last = lastBindings.get(parsed);
  const bound = last?.key === key ? last.bound : bindNames(parsed, menu, mode, key);
  lastBindings.set(parsed, { key, bound });
  return bound;
}
