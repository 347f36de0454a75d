// Sums of rows.
import { addTo } from "./shared/lanes";

export function addRows(
  sums: usize,
  origins: usize,
  source: usize,
  tags: usize,
  rows: usize,
  width: usize,
): void {
  const stride = width * 8;
  for (let i: usize = 0, row = source * 8; i < rows; i++, row += stride) {
    const offset = <usize>load<f64>((tags + i) * 8) * stride;
    const sum = sums * 8 + offset;
    const origin = origins * 8 + offset;
    const weight = load<f64>((tags + rows + i) * 8);
    let at: usize = 0;
    for (; at + 16 <= stride; at += 16) {
      addTo(sum + at, f64x2.mul(f64x2.splat(weight), f64x2.sub(v128.load(row + at), v128.load(origin + at))));
    }
    if (at < stride)
      store<f64>(sum + at, load<f64>(sum + at) + weight * (load<f64>(row + at) - load<f64>(origin + at)));
  }
}
