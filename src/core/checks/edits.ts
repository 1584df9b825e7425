import { ALL_LIMITS } from '../hosts';
import { ownName, type Menu } from '../menu';
import type { DescriptionEdit } from '../site';
import { editBetween } from '../text';
import { count, oneLine, quote } from '../words';
import { absentMentions } from './references';

function faultOf({ tool, before, after }: DescriptionEdit, menu: Menu): string | undefined {
  const change = editBetween(before, after);
  const end = change.start + change.text.length;
  const host = ALL_LIMITS.find(({ textCut = Infinity }) => change.text.trim() !== '' && end > textCut);
  if (host)
    return `Its new words in ${oneLine(tool)} stand past the ${count(host.textCut ?? 0, 'character')} that ${host.label} shows.`;
  const absent = absentMentions({ name: tool, description: after, inputSchema: {} }, menu).find(
    ({ name }) => !before.includes(name),
  );
  return absent && `It refers to ${quote(absent.name)}, which is not on the menu.`;
}

/** Why edits must be rejected however well they route: they would bring in a fault that the checks report. */
export function faultOfEdits(edits: readonly DescriptionEdit[], menu: Menu): string | undefined {
  const bare = menu.map((tool) => ({ ...tool, name: ownName(tool) }));
  return edits.map((edit) => faultOf(edit, bare)).find(Boolean);
}
