import type { Block } from "../data/rows.ts";
import type { Matrix, Vector } from "../linear/matrix.ts";
import { choiceBinary } from "./binaries.ts";
import { kernelsOf, reserve, roundUp } from "./heap.ts";
import { interleaved } from "./interleave.ts";

/**
 * scoreₖ = offsetₖ + weightsₖ·(x − centre), up to a term that every class shares. The terms that were summed
 * to get a score are at most level + Σⱼ slopesⱼ·|xⱼ − centreⱼ|, which bounds its rounding.
 */
export interface LinearForm {
  readonly centre: Vector;
  readonly weights: Matrix;
  readonly offsets: Vector;
  readonly slopes: Vector;
  readonly level: number;
}

/** Fills `chosen` and returns true, unless some row of the block is in doubt. */
export type Chooser = (block: Block, chosen: Int32Array) => boolean;

/** Of the terms of a score. It is far more than rounding can add up to in the widest row. */
const DOUBT = 1e-9;

/** Without WebAssembly every block is in doubt, and the operations run one by one. */
const choiceKernels: () => { choose(...places: number[]): number } = /* @__PURE__ */ kernelsOf(choiceBinary, {
  choose: () => 0,
});

/**
 * Takes rows to classes in one pass. A row is in doubt if its best score leads by no more than rounding could give,
 * or if a value is missing or huge.
 */
export function chooserOf({ centre, weights, offsets, slopes, level }: LinearForm): Chooser {
  const width = centre.length;
  // Every feature adds a little doubt, so that a value too large to square is never overlooked.
  const leastSlope = 1e-100 * slopes.reduce((most, slope) => Math.max(most, slope));
  const doubts = slopes.map((slope) => DOUBT * slope + leastSlope);
  const packed = interleaved(weights, width, [...centre, ...doubts, ...offsets]);
  const source = roundUp(packed.length, 8);
  return ({ values, rows }, chosen) => {
    const target = source + roundUp(rows, 4) * width;
    const scratch = target + roundUp(rows, 8);
    const heap = reserve(scratch + 4 * (width + offsets.length + 4));
    heap.set(packed);
    heap.set(values, source);
    // The kernel takes four rows at a time.
    for (let at = source + values.length; at < target; at += width) heap.copyWithin(at, at - width, at);
    const limits = [DOUBT * level, 1e140 * leastSlope];
    if (!choiceKernels().choose(target, source, rows, width, offsets.length, ...limits, scratch))
      return false;
    chosen.set(new Int32Array(heap.buffer, 8 * target, rows));
    return true;
  };
}
