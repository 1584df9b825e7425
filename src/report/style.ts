import pc from 'picocolors';
import type { Finding } from '../core/findings';
import { formatLocation } from '../core/text';
import { oneLine } from '../core/words';

/** What a terminal report needs to know of its terminal. */
export interface Terminal {
  colours: ReturnType<typeof pc.createColors>;
  width: number;
}

export function terminalWith(hasColour: boolean, width = 100): Terminal {
  return { colours: pc.createColors(hasColour), width: Math.max(40, width) };
}

/** Breaks plain text at spaces, and indents every line. */
export function wrap(text: string, { width }: Terminal, indent = ''): string {
  const lines: string[] = [];
  for (const word of oneLine(text).split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(indent + word);
  }
  return lines.join('\n');
}

/** Paragraphs with a blank line between them; empty ones are left out. */
export function paragraphs(blocks: readonly string[]): string {
  return `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
}

/** One line for each finding, in the form that editors and terminals link. */
export function findingLines(findings: readonly Finding[], { colours }: Terminal): string {
  const paint = { error: colours.red, warning: colours.yellow, information: colours.cyan };
  return findings
    .map(({ location, severity, message, code }) => {
      const where = location ? `${oneLine(formatLocation(location))}: ` : '';
      return `${where}${paint[severity](severity)}: ${oneLine(message)} ${colours.dim(`[${code}]`)}`;
    })
    .join('\n');
}
