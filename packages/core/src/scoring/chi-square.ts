import { gammainc } from "@toshiara/special-gammainc";
import type { Block, BlockFunction } from "../data/rows.ts";

/** The chance that a chi-square variable exceeds `value`. */
export function chiSquareTail(value: number, degrees: number): number {
  // The library has no answer at either end.
  if (value <= 0) return 1;
  return value > 1e6 + 10 * degrees ? 0 : gammainc(value / 2, degrees / 2, { upper: true });
}

/** Typicality for a Gaussian class: the chi-square tail of the squared distance to it. */
export function chiSquareTypicality(
  distancesOf: BlockFunction,
  degrees: number,
): (block: Block, chosen: Int32Array) => Float64Array {
  return (block, chosen) => {
    const distances = distancesOf(block);
    const count = distances.length / block.rows;
    return Float64Array.from(chosen, (k, i) => chiSquareTail(distances[i * count + k], degrees));
  };
}
