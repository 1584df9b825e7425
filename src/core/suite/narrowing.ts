// A run on a part of the menu skips the intents of the rest.
import { withoutLabel } from '../menu/menu';
import { labelled } from '../menu/toolChoice';
import type { KnownNames, Labels } from './knownNames';

export function isOnLeftOutServer(written: string, { leftOut }: Labels): boolean {
  return leftOut.some((label) => written.startsWith(`${label}:`));
}

/** Whether what a suite wrote names a tool that is turned off, and none that is on. */
export function offResolver({ listed, labels }: KnownNames): (written: string) => boolean {
  const { turnedOff = [], isJoint, sole } = labels;
  if (turnedOff.length === 0) return () => false;
  const spellings = (names: readonly string[]): Set<string> =>
    new Set(names.flatMap((name) => [name, isJoint ? withoutLabel(name) : labelled(name, sole)]));
  const [off, on] = [spellings(turnedOff), spellings(listed.map(({ name }) => name))];
  // A lone server with no label answers to any.
  const takesAnyLabel = !isJoint && sole === undefined;
  return (written) =>
    !on.has(written) && (off.has(written) || (takesAnyLabel && off.has(withoutLabel(written))));
}

/** Whether a name is not under test: its tool is turned off, or its server left out. */
export function skipResolver(menu: KnownNames): (written: string) => boolean {
  const isOff = offResolver(menu);
  return (written) => isOnLeftOutServer(written, menu.labels) || isOff(written);
}
