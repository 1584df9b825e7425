import fc from 'fast-check';
import path from 'node:path';
import { expect, test } from 'vitest';
import { languageOf } from '../../src/source/languages';
import { loadGrammar, parse } from '../../src/source/reading/parser';
import { repository } from '../support/folders';
import { siteForms } from './forms';

const forms = siteForms.filter(({ file }) => languageOf(file)?.grammar);
const edit = fc.record({
  at: fc.nat(),
  removed: fc.nat(2),
  text: fc.constantFrom(
    '',
    'a',
    'x y',
    ' ',
    '\n',
    '\r\n',
    '"',
    '" + "',
    '\\n',
    '🌱',
    '//',
    '#',
    ';',
    '1',
    '()',
  ),
});

test('a file that is parsed edit by edit gives the tree that a fresh parse gives', async () => {
  for (const { file } of forms)
    await loadGrammar(languageOf(file).grammar, path.join(repository, 'dist/assets'));
  let sound = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...forms),
      fc.array(edit, { minLength: 1, maxLength: 4 }),
      ({ file, source }, edits) => {
        const { grammar } = languageOf(file);
        const texts = [source.replace(/[«»]/g, '')];
        for (const { at, removed, text } of edits) {
          const before = texts.at(-1);
          texts.push(
            before.slice(0, at % before.length) + text + before.slice((at % before.length) + removed),
          );
        }
        const stepwise = texts.map((text) => parse(grammar, file, text));
        expect(stepwise).toEqual(texts.map((text, index) => parse(grammar, `${index}/${file}`, text)));
        if (stepwise[1].errors.length === 0) sound++;
      },
    ),
    { seed: 7, numRuns: 600 },
  );
  expect(sound).toBeGreaterThan(150);
});
