import fs from 'node:fs';
import { UserError } from '../core/errors';
import { parseJson } from '../core/json';
import { readText, refuseUnwritable, writeAtomically } from '../files/disk';
import { refuseNewer } from '../files/versioned';
import { REPORT_VERSION } from './json';

/** A kind of file that a flag asks for, with the way to recognise an earlier one. */
export interface OutputKind {
  name: string;
  /** Its first group, if it has one, is that file's format version. */
  pattern: RegExp;
}

export const SNAPSHOT: OutputKind = {
  name: 'snapshot',
  pattern: /^\s*(?:\{[^]*"tools"\s*:|\[\s*\{[^]*"name"\s*:)/,
};
export const PATCH: OutputKind = {
  name: 'patch',
  pattern: /^(?:# routelens patch(?:, version (\d+))?|diff |--- |Index: )/,
};

/** A slip such as `-o intents.yaml` must not cost the user a file, nor a bad path a run. */
export function refuseOverwrite(file: string, { name, pattern }: OutputKind): void {
  refuseUnwritable(file);
  const text = fs.existsSync(file) && fs.statSync(file).isFile() ? (readText(file) ?? '') : '';
  // A newer format need not look like this one.
  refuseNewer(file, parseJson(text), REPORT_VERSION);
  const match = pattern.exec(text);
  if (text.trim() !== '' && !match) {
    throw new UserError(
      `${file} exists and is not a ${name}, so it was left alone. Name another file, or delete it first.`,
    );
  }
  if (match?.[1] !== undefined) refuseNewer(file, { version: Number(match[1]) }, REPORT_VERSION);
}

export function writeOutput(file: string, content: string | Buffer, kind: OutputKind): void {
  refuseOverwrite(file, kind);
  writeAtomically(file, content);
}
