import * as vscode from 'vscode';
import { asLabel, markdownText } from '../../protocol/plainText';
import type { TestFailure, TestVerdict } from '../../protocol/testing';

const MARKS = { passed: '\x1b[33m~\x1b[0m', failed: '\x1b[31m✗\x1b[0m', errored: '\x1b[31m!\x1b[0m' };

function placeOf({ uri, range }: vscode.TestItem): vscode.Location | undefined {
  return uri && range && new vscode.Location(uri, range);
}

function messageOn(item: vscode.TestItem, text: string): vscode.TestMessage {
  return Object.assign(new vscode.TestMessage(asLabel(text)), { location: placeOf(item) });
}

/** Not stack frames: the editor would put a red badge on each description that they name. */
function linkTo({ label, location: { uri, range } }: TestFailure['sites'][number]): string {
  const { line, character } = range.start;
  // Its string form has no space or bracket that could end the link.
  return `[${markdownText(label)}](${vscode.Uri.parse(uri).toString()}#L${line + 1},${character + 1})`;
}

/** The editor shows a diff without its message's body, so the evidence is a message of its own. */
function failureMessages(item: vscode.TestItem, failure: TestFailure): vscode.TestMessage[] {
  const { headline, details, sites, expected, actual } = failure;
  const paragraphs = [...[headline, ...details].map(markdownText), sites.map(linkTo).join(' · ')];
  const messages = [
    new vscode.TestMessage(new vscode.MarkdownString(paragraphs.join('\n\n'))),
    vscode.TestMessage.diff('Expected and actual, with their descriptions', expected, actual),
  ];
  return messages.map((message) => Object.assign(message, { location: placeOf(item) }));
}

/** Writes to a run's terminal, which takes control characters for commands. */
export function print(run: vscode.TestRun, lines: readonly string[]): void {
  run.appendOutput(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\r\n`).join(''));
}

/** Gives a test its result, and the terminal a few lines on anything but a plain pass. */
export function report(run: vscode.TestRun, item: vscode.TestItem, verdict: TestVerdict): void {
  const tell = (lines: readonly string[]): void => {
    run.appendOutput(`${MARKS[verdict.state]} `);
    print(run, [item.label, ...lines.map((line) => `    ${line}`)]);
  };
  if (verdict.state === 'failed') {
    tell([verdict.headline, ...verdict.details]);
    run.failed(item, failureMessages(item, verdict));
  } else if (verdict.state === 'errored') {
    tell([verdict.message]);
    run.errored(item, messageOn(item, verdict.message));
  } else {
    if (verdict.note !== undefined) {
      tell([]);
      run.appendOutput('    ');
      // With a place, the editor also shows it beside the intent.
      run.appendOutput(`${asLabel(verdict.note)}\r\n`, placeOf(item), item);
    }
    run.passed(item);
  }
}

/** A fault that leaves all of `items` without a result. It is told once, as the editor puts each message beside its test. */
export function reportFault(
  run: vscode.TestRun,
  suite: vscode.TestItem,
  items: readonly vscode.TestItem[],
  message: string,
): void {
  const [first = suite, ...rest] = items;
  report(run, first, { state: 'errored', message });
  for (const item of rest) run.errored(item, []);
}
