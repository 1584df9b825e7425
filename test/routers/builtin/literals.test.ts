import { expect, test } from 'vitest';
import { nameLiterals } from '../../../src/routers/builtin/literals';

test.each([
  ['Open src/a.test.ts.', 'Open the file src/a.test.ts.'],
  ['Is C:\\logs\\x.log big?', 'Is the file C:\\logs\\x.log big?'],
  ['Go to docs.example.com/a.html', 'Go to the URL docs.example.com/a.html'],
  ['Fetch https://example.fr/a.pdf', 'Fetch the URL https://example.fr/a.pdf'],
])('%j is named', (query, named) => expect(nameLiterals(query)).toBe(named));

test.each(['Open the file a.txt', 'Mail jo.li@example.com', 'Version 1.25, e.g. at 3 p.m.', 'Done.Next one'])(
  '%j is left alone',
  (query) => expect(nameLiterals(query)).toBe(query),
);
