export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

export function addScaled(sum: Float32Array, addend: Float32Array, weight: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + weight * (addend[i] ?? 0);
}

export function raiseTo(highest: Float32Array, other: Float32Array): void {
  for (let i = 0; i < highest.length; i++) highest[i] = Math.max(highest[i] ?? 0, other[i] ?? 0);
}
