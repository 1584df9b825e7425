import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits, editBetween } from '../../src/core/text';
import { decode, encode } from '../../src/files/encoding';
import { Workspace } from '../../src/files/workspace';
import { folderWith } from '../support/folders';

test('any bytes survive decoding and encoding', () => {
  const mark = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  fc.assert(
    fc.property(mark, fc.uint8Array(), (start, rest) => {
      const bytes = Buffer.from([...start, ...rest]);
      expect(encode(decode(bytes))).toEqual(bytes);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a byte order mark is no part of the text', () => {
  const forms = [
    Buffer.from('\uFEFFcafé'),
    Buffer.from('\uFEFFcafé', 'utf16le'),
    Buffer.from('café', 'latin1'),
  ];
  expect(forms.map((bytes) => decode(bytes).text)).toEqual(['café', 'café', 'café']);
});

test('the listing follows nested ignore files, and a buffer hides the disk', () => {
  const workspace = new Workspace(
    folderWith({
      '.gitignore': 'dist/\n*.log\n',
      'a/.gitignore': '!keep.log\n',
      'a/keep.log': '',
      'a/drop.log': '',
      'a/dist/x.js': '',
      'node_modules/x/intents.yaml': '',
      'b.ts': 'saved',
    }),
  );
  expect(workspace.list()).toEqual(['.gitignore', 'a/.gitignore', 'a/keep.log', 'b.ts']);
  workspace.setBuffer('b.ts', 'typed');
  expect(workspace.read('b.ts')).toBe('typed');
  workspace.setBuffer('b.ts', undefined);
  expect(workspace.read('b.ts')).toBe('saved');
});

test('the smallest edit gives the new text, and splits no line end or emoji', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\r\n', '😀', '😁') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const edit = editBetween(before, after);
      expect(applyEdits(before, [edit])).toBe(after);
      for (const at of [edit.start, edit.end]) expect(before.slice(0, at)).not.toMatch(/[\r\ud800-\udbff]$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([-1, 0, 1, 300_000])('a file of 256 KB and %i bytes is read whole', (extra) => {
  const text = `${'é'.repeat(1000)}${'x'.repeat(256 * 1024 + extra - 2001)}!`;
  const workspace = new Workspace(folderWith({ 'a.txt': text, 'b.txt': 'short' }));
  expect([workspace.read('a.txt') === text, workspace.read('b.txt')]).toEqual([true, 'short']);
});
