import { fail } from "../errors.ts";
import { message } from "../messages/message.ts";
import { rowStart } from "./householder.ts";
import {
  diagonalOf,
  fallingOrder,
  type Matrix,
  orient,
  type Spectrum,
  scale,
  type Vector,
} from "./matrix.ts";
import { spectrumByReduction } from "./tridiagonal.ts";

/** How many eigenvectors are wanted, or a function that tells from the eigenvalues. */
export type AxisCount = number | ((values: Vector) => number);

export function countFor(count: AxisCount, values: Vector): number {
  return Math.min(values.length, typeof count === "number" ? count : count(values));
}

/** NaN if an entry is NaN, or if the matrix is not square. */
function largestEntry(matrix: Matrix): number {
  let largest = 0;
  for (const row of matrix) {
    if (row.length !== matrix.length) return Number.NaN;
    for (let j = 0; j < row.length; j++) largest = Math.max(largest, Math.abs(row[j]));
  }
  return largest;
}

/** The lower triangle, with rows and columns in `order`, divided by `unit` and made exactly symmetric. */
function triangleOf(matrix: Matrix, order: readonly number[], unit: number): Float64Array {
  const triangle = new Float64Array(rowStart(order.length));
  for (let i = 0, at = 0; i < order.length; i++) {
    for (let j = 0; j <= i; j++, at++) {
      triangle[at] = (matrix[order[i]][order[j]] / unit + matrix[order[j]][order[i]] / unit) / 2;
    }
  }
  return triangle;
}

/** The spectrum of a symmetric matrix. Each eigenvalue is right to within the rounding of the largest. */
export function spectrumOf(
  matrix: Matrix,
  solve: typeof spectrumByReduction = spectrumByReduction,
): Spectrum {
  const size = matrix.length;
  const largest = largestEntry(matrix);
  if (size === 0 || !Number.isFinite(largest)) {
    fail(
      "OUT_OF_RANGE",
      message("core.eigen-input", "An eigendecomposition needs a square matrix of finite numbers."),
    );
  }
  const unit = largest || 1;
  // Small eigenvalues are most accurate when the diagonal rises.
  const order = fallingOrder(diagonalOf(matrix).map(Math.abs)).reverse();
  const places = fallingOrder(order).reverse();
  const triangle = triangleOf(matrix, order, unit);
  const { values, vectors } = solve(triangle, size);
  return {
    values: scale(values, unit),
    vectors: (count) => vectors(count).map((vector) => orient(places.map((place) => vector[place]))),
  };
}
