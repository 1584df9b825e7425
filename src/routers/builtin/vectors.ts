export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

/** `dot` with each row. Four rows at a time take half as long, and this is much of a warm scan. */
export function dots(rows: readonly Float32Array[], vector: Float32Array): Float32Array {
  const products = new Float32Array(rows.length);
  let row = 0;
  for (; row + 4 <= rows.length; row += 4) {
    const [a = vector, b = vector, c = vector, d = vector] = rows.slice(row, row + 4);
    let [sumA, sumB, sumC, sumD] = [0, 0, 0, 0];
    for (let i = 0; i < vector.length; i++) {
      const value = vector[i] ?? 0;
      sumA += value * (a[i] ?? 0);
      sumB += value * (b[i] ?? 0);
      sumC += value * (c[i] ?? 0);
      sumD += value * (d[i] ?? 0);
    }
    products[row] = sumA;
    products[row + 1] = sumB;
    products[row + 2] = sumC;
    products[row + 3] = sumD;
  }
  for (; row < rows.length; row++) products[row] = dot(rows[row] ?? vector, vector);
  return products;
}

export function addScaled(sum: Float32Array, addend: Float32Array, weight: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + weight * (addend[i] ?? 0);
}

export function raiseTo(highest: Float32Array, other: Float32Array): void {
  for (let i = 0; i < highest.length; i++) highest[i] = Math.max(highest[i] ?? 0, other[i] ?? 0);
}
