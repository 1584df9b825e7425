import pc from 'picocolors';
import type { Finding } from '../core/findings';
import { oneLine } from '../core/words';
import { diagnosticsJson } from './json';
import { placeText } from './reading';
import type { ReportedDiagnostic } from './schema';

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

/** A painted word, then text that wraps under it. */
export function hanging(
  lead: string,
  paint: (text: string) => string,
  text: string,
  terminal: Terminal,
): string {
  const indent = /^ */.exec(lead)?.[0] ?? '';
  const [first = '', ...rest] = wrap(text, terminal, ' '.repeat(lead.length + 2)).split('\n');
  const more = rest.length > 0 ? [wrap(rest.join(' '), terminal, `${indent}    `)] : [];
  return [paint(lead) + first.slice(lead.length), ...more].join('\n');
}

/** One line for each, in the form that editors and terminals link. */
export function diagnosticLines(diagnostics: readonly ReportedDiagnostic[], { colours }: Terminal): string {
  const paint = { error: colours.red, warning: colours.yellow, information: colours.cyan };
  return diagnostics
    .map((diagnostic) => {
      const { severity, message, code } = diagnostic;
      const where = placeText(diagnostic);
      return `${where && `${where}: `}${paint[severity](severity)}: ${oneLine(message)} ${colours.dim(`[${oneLine(code)}]`)}`;
    })
    .join('\n');
}

export function findingLines(findings: readonly Finding[], terminal: Terminal): string {
  return diagnosticLines(diagnosticsJson(findings), terminal);
}
