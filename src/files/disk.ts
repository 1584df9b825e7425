import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { UserError, describeError } from '../core/errors';
import { decode, encode, type Decoded } from './encoding';

const MAX_FILE_MEGABYTES = 32;

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied. Check who owns it',
  EPERM: 'permission denied. Check who owns it',
  EISDIR: 'it is a folder. Name a file',
  ENOTDIR: 'a part of the path is not a folder. Check the path',
  EEXIST: 'a part of the path is not a folder. Check the path',
  ENOSPC: 'the disk is full. Free some space',
  EROFS: 'the disk is read-only. Choose another place',
};

function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

function explain(verb: string, file: string, error: unknown): UserError {
  return new UserError(`Cannot ${verb} ${file}: ${CAUSES[errorCode(error)] ?? describeError(error)}.`);
}

/** Most source files fit, and then need neither a buffer of their own nor a look at their size. */
const scratch = Buffer.allocUnsafe(256 * 1024);

/** The bytes last only until the next call. */
function readBytes(file: string): Buffer {
  const descriptor = fs.openSync(file, 'r');
  try {
    for (let length = 0; length < scratch.length;) {
      const more = fs.readSync(descriptor, scratch, length, scratch.length - length, null);
      if (more === 0) return scratch.subarray(0, length);
      length += more;
    }
    if (fs.fstatSync(descriptor).size > MAX_FILE_MEGABYTES * 2 ** 20) {
      throw new Error(
        `it is larger than the limit of ${MAX_FILE_MEGABYTES} MB. Check that it is the right file`,
      );
    }
    return Buffer.concat([scratch, fs.readFileSync(descriptor)]);
  } finally {
    fs.closeSync(descriptor);
  }
}

function readDecoded(file: string): Decoded | undefined {
  try {
    return decode(readBytes(file));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return undefined;
    throw explain('read', file, error);
  }
}

/** Undefined where there is no such file. Synchronous, because that is several times faster on many small files. */
export function readText(file: string): string | undefined {
  return readDecoded(file)?.text;
}

/** Fails now as `writeAtomically` would later, as far as that can be told without writing. */
export function refuseUnwritable(file: string): void {
  if (file === '') throw new UserError('The name of a file to write is empty. Name a file.');
  try {
    const found = fs.statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory() || file.endsWith('/')) throw Object.assign(new Error(), { code: 'EISDIR' });
    if (found && !found.isFile()) return;
    let folder = path.dirname(path.resolve(file));
    while (!fs.existsSync(folder) && folder !== path.dirname(folder)) folder = path.dirname(folder);
    if (!fs.statSync(folder).isDirectory()) throw Object.assign(new Error(), { code: 'ENOTDIR' });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw explain('write', file, error);
  }
}

/** Replaces a file in one step, so that a kill leaves the old text or the new. */
export function writeAtomically(file: string, content: string | Buffer): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    // Renaming over a device, such as /dev/stdout, would replace the device.
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile() === false) fs.writeFileSync(file, content);
    else writeFileAtomic.sync(file, content);
  } catch (error) {
    throw explain('write', file, error);
  }
}

/** Adds a line in one write. The break comes first, so that a line torn by a kill does not take the next with it. */
export function appendLine(file: string, line: string): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.appendFileSync(file, `\n${line}`);
  } catch (error) {
    throw explain('write', file, error);
  }
}

/** The bytes of `text` in the encoding that `file` has now. */
export function encodeLike(file: string, text: string): Buffer {
  const bytes = encode({ text, encoding: readDecoded(file)?.encoding ?? 'utf8' });
  if (!bytes)
    throw new UserError(`The encoding of ${file} cannot hold the new text. Save the file as UTF-8.`);
  return bytes;
}
