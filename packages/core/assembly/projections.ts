// Rows times axes, four rows at a time.
import { addScaled } from "./shared/lanes";
import { interleaveRows, tile } from "./shared/tile";

export function project(
  target: usize,
  source: usize,
  rows: usize,
  width: usize,
  centre: usize,
  count: usize,
  band: usize,
  scratch: usize,
): void {
  const axes = centre + width;
  for (let i: usize = 0; i < rows; i += 4) {
    interleaveRows(scratch * 8, (source + i * width) * 8, centre * 8, width * 8);
    for (let j: usize = 0; j < count; j += 4) {
      const depth = min(width, band + j + 4);
      tile((target + i * count + j) * 8, count * 8, scratch * 8, (axes + j * width) * 8, depth, false);
    }
  }
}

export function projectedLengths(
  target: usize,
  source: usize,
  rows: usize,
  width: usize,
  centre: usize,
  count: usize,
  band: usize,
  scratch: usize,
): void {
  const axes = centre + width;
  const interleaved = scratch * 8;
  const products = interleaved + width * 32;
  for (let i: usize = 0; i < rows; i += 4) {
    interleaveRows(interleaved, (source + i * width) * 8, centre * 8, width * 8);
    let low = f64x2.splat(0);
    let high = low;
    for (let j: usize = 0; j < count; j += 4) {
      tile(products, 32, (axes + j * width) * 8, interleaved, min(width, band + j + 4), false);
      for (let at = products; at < products + 128; at += 32) {
        low = addScaled(low, v128.load(at), v128.load(at));
        high = addScaled(high, v128.load(at, 16), v128.load(at, 16));
      }
    }
    v128.store((target + i) * 8, low);
    v128.store((target + i) * 8, high, 16);
  }
}
