import { expect, test } from 'vitest';
import { dots } from '../../../src/routers/builtin/vectors';

test.each([0, 1, 4, 7])('%i rows each get their own product', (length) => {
  const rows = Array.from({ length }, (_, i) => Float32Array.of(i, 1));
  expect([...dots(rows, Float32Array.of(2, 3))]).toEqual(rows.map((_, i) => 2 * i + 3));
});
