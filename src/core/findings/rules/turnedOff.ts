import { nounOf, type Noun } from '../../menu/entries';
import type { Menu } from '../../menu/menu';
import type { Location } from '../../text/text';
import { count, listOf, oneLine, quote } from '../../text/words';
import type { FindingOf, Rule } from '../rule';

type TurnedOff = FindingOf<'turned-off'>;

export const turnedOffRule: Rule<TurnedOff> = {
  code: 'turned-off',
  meaning: 'Tools are turned off, or a pattern for them matches none',
  help: 'Check "include" and "exclude".',
};

const MAX_NAMED = 4;

function note(message: string, location: Location | null): TurnedOff {
  return { code: 'turned-off', severity: 'information', message, location, quiet: true };
}

export function toolsOffFinding(off: readonly string[], on: Menu): TurnedOff {
  const names = off.map((name) => oneLine(name));
  return note(
    `Turned off ${off.length} of ${count(off.length + on.length, nounOf(on))}: ${listOf(names, 'and', MAX_NAMED)}.`,
    null,
  );
}

/** A run that tests no tool must not pass. `left` counts the intents that still expect one. */
export function intentsOffFinding(skipped: number, left: number, location: Location | null): TurnedOff {
  const message = `All that the intents expect is turned off, so nothing is tested. Turn one of those on.`;
  if (left === 0) return { code: 'turned-off', severity: 'error', message, location };
  return note(
    `Skipped ${count(skipped, 'intent that expects', 'intents that expect')} what is turned off.`,
    location,
  );
}

/** `near` is the tool's name that the pattern may be a slip for. */
export function idlePatternFinding(
  key: 'include' | 'exclude',
  glob: string,
  near: string | undefined,
  location: Location | null,
  noun: Noun,
): TurnedOff {
  const wayOut = /[,|{\s]/.test(glob)
    ? 'Give each pattern by itself.'
    : /[?[^$]|\.\*/.test(glob)
      ? 'The only wildcard is *.'
      : near === undefined
        ? 'Correct it, or remove it.'
        : `Did you mean ${quote(near)}?`;
  const message = `No ${noun} matches ${quote(glob)} of "${key}". ${wayOut}`;
  return { code: 'turned-off', severity: 'warning', message, location };
}
