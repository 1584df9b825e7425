import type { Finding } from '../../core/findings/findings';
import { idlePatternFinding, toolsOffFinding } from '../../core/findings/rules/turnedOff';
import { nounOf } from '../../core/menu/entries';
import { withoutLabel, type Menu } from '../../core/menu/menu';
import { successorOf } from '../../core/menu/successor';
import { covers } from '../../core/menu/tiers';
import { labelled, type ToolChoice } from '../../core/menu/toolChoice';
import type { Labels } from '../../core/suite/knownNames';
import type { ParsedSuite } from '../../core/suite/parse';
import type { Location } from '../../core/text/text';
import { UserError } from '../../core/util/errors';

const KEYS = ['include', 'exclude'] as const;

/** What is turned off, and each pattern that matches nothing. A choice that leaves no tool is refused. */
export function choiceFindings(
  { listed, labels }: { listed: Menu; labels: Labels },
  choice: ToolChoice = {},
  suite?: ParsedSuite,
): Finding[] {
  const { turnedOff = [], isJoint, sole } = labels;
  if (turnedOff.length === 0 && KEYS.every((key) => !choice[key])) return [];
  const names = [...listed.map(({ name }) => name), ...turnedOff];
  // The tools of these servers are not known, so nothing can be said of a pattern that may be for them.
  const absent = [...labels.leftOut, ...(labels.dead ?? []), ...(labels.unlisted ?? [])];
  const mayBeAbsent = (glob: string): boolean =>
    absent.some((label) => !glob.includes(':') || covers(glob.slice(0, glob.indexOf(':')), label));
  const placeOf = (key: (typeof KEYS)[number], glob: string): Location | null => {
    const at = suite?.suite[key]?.indexOf(glob) ?? -1;
    return suite && at >= 0 && suite.document.has([key]) ? suite.document.locate([key, at]) : null;
  };
  const idle = KEYS.flatMap((key) =>
    (choice[key] ?? [])
      .filter((glob) => !mayBeAbsent(glob))
      .filter((glob) => !names.some((name) => covers(glob, labelled(name, isJoint ? undefined : sole))))
      .map((glob) => {
        const near = glob.includes('*') ? undefined : successorOf(glob, names.map(withoutLabel));
        return idlePatternFinding(key, glob, near, placeOf(key, glob), nounOf(listed));
      }),
  );
  if (listed.length === 0 && turnedOff.length > 0 && absent.length === labels.leftOut.length) {
    const why = idle.map(({ message }) => message).join(' ') || 'Loosen "include" or "exclude".';
    throw new UserError(
      `Everything is turned off, so there is no menu to test. ${why}`,
      idle[0]?.location ?? undefined,
    );
  }
  if (names.length === 0) return [];
  return [...idle, ...(turnedOff.length > 0 ? [toolsOffFinding(turnedOff, listed)] : [])];
}
