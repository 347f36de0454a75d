// The only module that imports ml-matrix.
import { EigenvalueDecomposition } from "ml-matrix";
import { fail } from "../errors.ts";
import { dotRows } from "../kernels/products.ts";
import { type Eigen, eigenOfRoot } from "./jacobi.ts";
import { diagonalOf, fallingOrder, type Matrix, orient, scale, transpose } from "./matrix.ts";

/** Past this size ml-matrix is slower than Jacobi rotations. */
const LARGE = 100;

/** Beside an entry of 1. Squaring anything much smaller underflows inside the library. */
const NEGLIGIBLE = 1e-100;

function isOrthonormal(vectors: Matrix): boolean {
  return dotRows(vectors, vectors).every((row, i) =>
    row.every((entry, j) => Math.abs(entry - +(i === j)) < 1e-11),
  );
}

function byLibrary(matrix: Matrix): Eigen | undefined {
  // Small eigenvalues are accurate only when the diagonal rises.
  const order = fallingOrder(diagonalOf(matrix).map(Math.abs)).reverse();
  const ordered = order.map((i) => order.map((j) => matrix[i][j]));
  const result = new EigenvalueDecomposition(ordered, { assumeSymmetric: true });
  const vectors = transpose(result.eigenvectorMatrix.to2DArray())
    .reverse()
    .map((vector) => orient(matrix.map((_, j) => vector[order.indexOf(j)])));
  // With many equal eigenvalues the library can return vectors that are not orthogonal.
  return isOrthonormal(vectors) ? { values: result.realEigenvalues.toReversed(), vectors } : undefined;
}

function byRotations(matrix: Matrix): Eigen {
  // Gershgorin's bound makes the matrix positive definite, and so the root of its own square.
  const shift =
    1 + Math.max(...matrix.map((row) => row.reduce((total, entry) => total + Math.abs(entry), 0)));
  const { values, vectors } = eigenOfRoot(matrix.map((row, i) => row.with(i, row[i] + shift)));
  return { values: values.map((square) => Math.sqrt(square) - shift), vectors };
}

/** Eigenvalues and eigenvectors of any symmetric matrix. For a covariance, `principalAxes` is more accurate. */
export function symmetricEigen(matrix: Matrix): Eigen {
  if (
    matrix.length === 0 ||
    matrix.some((row) => row.length !== matrix.length || !row.every(Number.isFinite))
  ) {
    fail("OUT_OF_RANGE", "An eigendecomposition needs a square matrix of finite numbers.");
  }
  // The library hangs on NaN and throws near overflow or underflow, and one ulp of asymmetry changes its algorithm.
  const largest = matrix.flat().reduce((most, entry) => Math.max(most, Math.abs(entry)), 0) || 1;
  const entryAt = (i: number, j: number): number => (matrix[i][j] / largest + matrix[j][i] / largest) / 2;
  const scaled = matrix.map((row, i) =>
    row.map((_, j) => (Math.abs(entryAt(i, j)) > NEGLIGIBLE ? entryAt(i, j) : 0)),
  );
  const { values, vectors } = (matrix.length <= LARGE && byLibrary(scaled)) || byRotations(scaled);
  return { values: scale(values, largest), vectors };
}
