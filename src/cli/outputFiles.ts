import fs from 'node:fs';
import { UserError } from '../core/errors';
import { readText, writeAtomically } from '../files/disk';

/** A kind of file that a flag asks for, with the way to recognise an earlier one. */
export interface OutputKind {
  name: string;
  pattern: RegExp;
}

export const SNAPSHOT: OutputKind = {
  name: 'snapshot',
  pattern: /^\s*(?:\{[^]*"tools"\s*:|\[\s*\{[^]*"name"\s*:)/,
};
export const PATCH: OutputKind = { name: 'patch', pattern: /^(?:# routelens patch|diff |--- |Index: )/ };

/** A slip such as `-o intents.yaml` must not cost the user a file. */
export function refuseOverwrite(file: string, { name, pattern }: OutputKind): void {
  const text = fs.existsSync(file) && fs.statSync(file).isFile() ? (readText(file) ?? '') : '';
  if (text.trim() !== '' && !pattern.test(text)) {
    throw new UserError(
      `${file} exists and is not a ${name}, so it was left alone. Name another file, or delete it first.`,
    );
  }
}

export function writeOutput(file: string, content: string | Buffer, kind: OutputKind): void {
  refuseOverwrite(file, kind);
  writeAtomically(file, content);
}
