import type { DescriptionEdit } from '../core/site';
import { isOffered, type Rewrite } from '../core/verdict';
import { oneLine } from '../core/words';
import { wrap, type Terminal } from './style';
import { answerName } from './terminalScan';

function editLines({ tool, before, after }: DescriptionEdit, terminal: Terminal): string[] {
  const { colours } = terminal;
  const marked = (mark: string, text: string): string =>
    `    ${mark} ${wrap(text, terminal, '      ').trimStart()}`;
  return [`  ${oneLine(tool)}`, colours.red(marked('-', before)), colours.green(marked('+', after))];
}

export function terminalRewrite(rewrite: Rewrite, terminal: Terminal): string {
  const { colours } = terminal;
  const pairs = rewrite.confusions.map(
    ({ expected, picked }) => `${answerName(expected)} → ${answerName(picked)}`,
  );
  const verdict = (isOffered(rewrite) ? colours.green : colours.yellow)(rewrite.verdict);
  return [
    `${verdict}  ${colours.bold(pairs.join(', '))}`,
    ...(isOffered(rewrite) ? rewrite.edits.flatMap((edit) => editLines(edit, terminal)) : []),
    wrap(rewrite.reason, terminal, '  '),
  ].join('\n');
}
