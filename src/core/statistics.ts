export type Interval = [low: number, high: number];

const Z_95 = 1.959963984540054;

/** The 95% Wilson score interval of a rate. With nothing counted, any rate is possible. */
export function wilsonInterval(hits: number, total: number): Interval {
  if (total === 0) return [0, 1];
  const rate = hits / total;
  const weight = Z_95 ** 2 / total;
  const centre = (rate + weight / 2) / (1 + weight);
  const spread = Math.sqrt(weight * rate * (1 - rate) + weight ** 2 / 4) / (1 + weight);
  return [hits === 0 ? 0 : centre - spread, hits === total ? 1 : centre + spread];
}
