import { stripVTControlCharacters } from 'node:util';
import { redact } from '../secrets';

const TAIL_CHARACTERS = 16_384;
const TAIL_LINES = 20;
const LINE_CHARACTERS = 300;

/** What a server wrote besides its answers, bounded and fit to be quoted. */
export class ServerOutput {
  private stderr = '';
  private firstStrayLine: string | undefined;

  constructor(private readonly secrets: readonly string[]) {}

  addStderr(text: string): void {
    this.stderr = (this.stderr + text).slice(-TAIL_CHARACTERS);
  }

  addStrayLine(line: string): void {
    if (line.trim() !== '') this.firstStrayLine ??= this.quote(line.slice(0, TAIL_CHARACTERS));
  }

  /** One line, without secrets or terminal escapes. A long one keeps both of its ends. */
  quote(text: string): string {
    const line = stripVTControlCharacters(redact(text, this.secrets))
      .replace(/\p{Cc}+/gu, ' ')
      .trimEnd();
    const half = LINE_CHARACTERS / 2;
    return line.length > LINE_CHARACTERS ? `${line.slice(0, half)} … ${line.slice(-half)}` : line;
  }

  warnings(): string[] {
    if (this.firstStrayLine === undefined) return [];
    return [
      `The server wrote "${this.firstStrayLine}" to stdout, which is for the protocol alone. Logs belong on stderr.`,
    ];
  }

  /** Lines to follow the message of a failure. */
  evidence(): string[] {
    const tail = redact(this.stderr, this.secrets)
      .split(/[\r\n]+/)
      .map((line) => this.quote(line))
      .filter((line) => line !== '')
      .slice(-TAIL_LINES);
    return [
      ...this.warnings(),
      ...(tail.length > 0 ? ['Its last lines on stderr:', ...tail.map((line) => `  ${line}`)] : []),
    ];
  }
}
