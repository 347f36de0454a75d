import { reserve, roundUp } from "../kernels/heap.ts";
import { vectorKernels } from "../kernels/plain/vectors.ts";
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

/** `row` times `units`, entry by entry. Adding zero turns −0 into 0, as JSON would. */
function inUnits(row: Float64Array, units: Float64Array): number[] {
  const entries = new Array<number>(units.length);
  for (let j = 0; j < units.length; j++) entries[j] = row[j] * units[j] + 0;
  return entries;
}

function weightedSquares(row: Float64Array, weights: Float64Array): number {
  let total = 0;
  for (let j = 0; j < row.length; j++) total += row[j] * row[j] * weights[j];
  return total;
}

function rescale(row: Float64Array, factor: number): void {
  for (let j = 0; j < row.length; j++) row[j] *= factor;
}

function eliminate(covariance: Matrix, sizes: Vector, pivoting: boolean): Factor | undefined {
  const width = covariance.length;
  const variances = Float64Array.from(diagonalOf(covariance));
  const noise = variances.map((variance, j) =>
    variance > 0 ? Math.min(1, RANK_TOLERANCE + roundingVariance(sizes[j] ?? 0) / variance) : 1,
  );
  const open = [...variances.keys()].filter((j) => noise[j] < 1);
  const scales = new Float64Array(width);
  for (const j of open) scales[j] = 1 / Math.sqrt(variances[j]);
  const unexplained = new Float64Array(width).fill(1);
  const pivots: number[] = [];
  let logDeterminant = 0;
  // A row of the heap holds a row of R and then the same row of W, since one elimination gives both.
  const stride = roundUp(2 * width, 16) + 8;
  const heap = reserve(open.length * stride);
  let last = 0;
  while (open.length > 0) {
    const most = pivoting ? open.reduce((top, j) => Math.max(top, unexplained[j]), 0) : 1;
    if (!(most > RANK_TOLERANCE)) break;
    const from = open[0];
    const [pivot] = open.splice(pivoting ? open.findIndex((j) => unexplained[j] * PATIENCE >= most) : 0, 1);
    last = Math.max(last, pivot);
    const start = pivots.length * stride;
    const row = heap.subarray(start, start + stride).fill(0);
    const entries = covariance[pivot];
    for (let j = from; j < width; j++) row[j] = entries[j] * scales[j] * scales[pivot];
    row[width + pivot] = 1;
    row[stride - 1] = roundUp(width + last + 1, 2);
    vectorKernels().eliminate(start, stride, pivot, from & ~1);
    const residual = row[pivot];
    // The residual is the variance along W's row, to which each feature adds its own noise.
    if (!(residual > weightedSquares(row.subarray(width, width + last + 1), noise))) {
      if (pivoting) continue;
      return undefined;
    }
    rescale(row.fill(0, 0, from).subarray(from, width + last + 1), 1 / Math.sqrt(residual));
    if (pivoting) {
      for (const j of pivots) row[j] = 0;
      for (const j of open) unexplained[j] -= row[j] ** 2;
    }
    logDeterminant += Math.log(residual) + Math.log(variances[pivot]);
    pivots.push(pivot);
  }
  const root = pivots.map((_, i) => heap.slice(i * stride, i * stride + width));
  const deviations = variances.map((variance) => Math.sqrt(Math.max(0, variance)));
  return {
    whitener: pivots.map((_, i) => inUnits(heap.subarray(i * stride + width), scales)),
    logDeterminant,
    pivots,
    root: () => root.map((row) => inUnits(row, deviations)),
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
