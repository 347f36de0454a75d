import { reserve, roundUp } from "../kernels/heap.ts";
import { vectorKernels } from "../kernels/plain-vectors.ts";
import { diagonalOf, type Matrix, type Vector } from "./matrix.ts";

/** What measures distance by a covariance S: (x − m)ᵀ S⁻¹ (x − m) = ‖W(x − m)‖². */
export interface Metric {
  /** W, with W·S·Wᵀ = I. It has a row for each direction in use. */
  readonly whitener: Matrix;
  readonly logDeterminant: number;
}

export interface Factor extends Metric {
  /** The columns that are no combination of one another. Their number is the rank. */
  readonly pivots: readonly number[];
  /** R, with Rᵀ·R = S and a row for each pivot. */
  root(): number[][];
}

/** On the correlation scale, a direction with less variance than this has none. */
const RANK_TOLERANCE = 1e-12;

/** A column is taken in its turn unless another has this many times its unexplained variance. */
const PATIENCE = 20;

/** The variance that rounding alone gives to values of this size. */
export function roundingVariance(size: number): number {
  return (2 * Number.EPSILON * size) ** 2;
}

function eliminate(covariance: Matrix, sizes: Vector, pivoting: boolean): Factor | undefined {
  const width = covariance.length;
  const variances = diagonalOf(covariance);
  const noise = variances.map((variance, j) => RANK_TOLERANCE + roundingVariance(sizes[j] ?? 0) / variance);
  const open = [...variances.keys()].filter((j) => noise[j] < 1);
  const scales = variances.map((variance, j) => (noise[j] < 1 ? 1 / Math.sqrt(variance) : 0));
  const unexplained = new Float64Array(width).fill(1);
  const pivots: number[] = [];
  let logDeterminant = 0;
  // A row of the heap holds a row of R and then the same row of W, since one elimination gives both.
  const stride = roundUp(2 * width, 16) + 8;
  const heap = reserve(open.length * stride);
  let last = 0;
  while (open.length > 0) {
    const most = pivoting ? open.reduce((top, j) => Math.max(top, unexplained[j]), 0) : 0;
    const turn = pivoting ? open.findIndex((j) => unexplained[j] * PATIENCE >= most) : 0;
    if (turn < 0 || (pivoting && most < RANK_TOLERANCE)) break;
    const from = open[0];
    const [pivot] = open.splice(turn, 1);
    last = Math.max(last, pivot);
    const row = pivots.length * stride;
    const entries = covariance[pivot];
    heap.fill(0, row, row + stride);
    for (let j = from; j < width; j++) heap[row + j] = entries[j] * scales[j] * scales[pivot];
    heap[row + width + pivot] = 1;
    vectorKernels().eliminate(row, stride, pivot, from & ~7, roundUp(width + last + 1, 8));
    const residual = heap[row + pivot];
    let floor = 0;
    for (let j = 0; j <= last; j++) if (scales[j] > 0) floor += heap[row + width + j] ** 2 * noise[j];
    if (!(residual > floor)) {
      if (pivoting) continue;
      return undefined;
    }
    const factor = 1 / Math.sqrt(residual);
    for (let j = from; j <= width + last; j++) heap[row + j] *= factor;
    heap.fill(0, row, row + from);
    for (const j of pivots) heap[row + j] = 0;
    for (const j of open) unexplained[j] -= heap[row + j] ** 2;
    logDeterminant += Math.log(residual) + Math.log(variances[pivot]);
    pivots.push(pivot);
  }
  const rows = heap.slice(0, pivots.length * stride);
  const part = (offset: number, units: Vector): number[][] =>
    pivots.map((_, i) => {
      const row = new Array<number>(width);
      for (let j = 0; j < width; j++) row[j] = rows[i * stride + offset + j] * units[j];
      return row;
    });
  return {
    whitener: part(width, scales),
    logDeterminant,
    pivots,
    root: () => part(0, variances.map(Math.sqrt)),
  };
}

/**
 * Cholesky's factorisation, which also finds the rank. It works on the correlation scale, so units do
 * not matter. `sizes` are those of the values themselves: spread within their rounding is no spread.
 */
export function cholesky(covariance: Matrix, sizes: Vector = []): Factor {
  // Taking the columns in order makes W triangular, which is quicker to use.
  return eliminate(covariance, sizes, false) ?? (eliminate(covariance, sizes, true) as Factor);
}
