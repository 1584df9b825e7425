import { absentMentions } from '../../core/checks/references';
import { ALL_LIMITS } from '../../core/hostLimits';
import { ownName, type Menu } from '../../core/menu';
import type { DescriptionEdit } from '../../core/site';
import { editBetween } from '../../core/text';
import { count, quote } from '../../core/words';
import { subjectOf, textAt } from './edits';

/** Every character of a description is paid for in every prompt. */
export const MOST_ADDED_CHARACTERS = 400;
/** A shorter request, such as "list overdue loans", is just what a good description says. */
const SHORTEST_COPY = 5;
const COPIED_RUN = 7;

const WARNING =
  /\b(?:(?:cannot|can't|can not) be (?:undone|reversed|recovered)|irreversibl|permanent|destructive|warning|caution|danger|deprecated|overwrit)/i;
const FIGURE_OR_LINK = /https?:\/\/[^\s)]*[^\s).,]|\b\d+(?:[.,]\d+)*/g;
const CODE_NAME = /(?<=`)[A-Za-z][\w:-]*(?=(?:\(\))?`)|\b[A-Za-z][A-Za-z\d]*(?:_[A-Za-z\d]+)+\b/g;
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\d]+/gu;

interface Context {
  /** With the edits in place. */
  menu: Menu;
  /** Before them. */
  old: Menu;
  requests: readonly string[];
}

type Check = (edit: DescriptionEdit, context: Context) => string | undefined;

const pastTheCut: Check = ({ before, after, parameter }) => {
  const { start, text } = editBetween(before, after);
  const host = ALL_LIMITS.find(
    ({ textCut = Infinity }) =>
      after.length > textCut && (before.length <= textCut || (text !== '' && start + text.length > textCut)),
  );
  return host && parameter === undefined
    ? `has deciding words past the ${count(host.textCut ?? 0, 'character')} that ${host.label} shows`
    : undefined;
};

const copiesRequest: Check = ({ before, after }, { requests }) => {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];
  const spaced = (words: string[]): string => ` ${words.join(' ')} `;
  const [old, now] = [spaced(wordsOf(before)), spaced(wordsOf(after))];
  const copied = requests.find((request) => {
    const words = wordsOf(request);
    const length = Math.min(COPIED_RUN, words.length);
    const runs = words.slice(length - 1).map((_, at) => spaced(words.slice(at, at + length)));
    return length >= SHORTEST_COPY && runs.some((run) => now.includes(run) && !old.includes(run));
  });
  return copied && `copies the request ${quote(copied)}`;
};

const namesAbsentTool: Check = ({ before, after }, { menu }) => {
  const unlabelled = menu.map((tool) => ({ ...tool, name: ownName(tool) }));
  const absent = absentMentions({ name: '', description: after, inputSchema: {} }, unlabelled).find(
    ({ name }) => !before.includes(name),
  );
  return absent && `names ${quote(absent.name)}, which is not on the menu`;
};

/** An author may name things that the menu does not show. A writer knows only the menu, so it made them up. */
const inventsName: Check = ({ after }, { old }) => {
  const known = new Set(
    JSON.stringify(old)
      .replace(/\\./g, ' ')
      .match(/[\w-]+/g),
  );
  const invented = after.match(CODE_NAME)?.find((name) => !known.has(name));
  return invented && `names ${quote(invented)}, which is no tool or parameter of the server`;
};

const tooLong: Check = ({ before, after }) =>
  after.length - before.length > MOST_ADDED_CHARACTERS
    ? `is too long: it adds ${count(after.length - before.length, 'character')}, and ${MOST_ADDED_CHARACTERS} are allowed`
    : undefined;

const dropsFact: Check = ({ before, after }) => {
  if (after.trim() === '') return 'is empty';
  if (WARNING.test(before) && !WARNING.test(after)) return "drops the author's warning";
  const lost = before.match(FIGURE_OR_LINK)?.find((fact) => !after.includes(fact));
  return lost && `drops the author's ${quote(lost)}`;
};

const CHECKS = {
  writer: [tooLong, pastTheCut, copiesRequest, namesAbsentTool, inventsName, dropsFact],
  author: [pastTheCut, copiesRequest, namesAbsentTool],
  keyTerms: [pastTheCut],
};

/** Why edits are rejected with no test; undefined where nothing speaks against them. */
export function objectionTo(
  edits: readonly DescriptionEdit[],
  by: keyof typeof CHECKS,
  context: Context,
): string | undefined {
  for (const edit of edits) {
    if (textAt(context.old, edit) === undefined)
      return `It edits ${subjectOf(edit)}, which is not on the menu.`;
    for (const check of CHECKS[by]) {
      const fault = check(edit, context);
      if (fault) return `The new text of ${subjectOf(edit)} ${fault}.`;
    }
  }
  return undefined;
}
