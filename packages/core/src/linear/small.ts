// Small dense problems. This is the only module that imports ml-matrix, and it guards what the library does not.
import { EigenvalueDecomposition } from "ml-matrix";
import { rowStart } from "./householder.ts";
import { dot, type Matrix, type Spectrum, tabulate, transpose } from "./matrix.ts";

/** Past this size the kernels are several times faster. */
export const SMALL = 48;

/** Beside an entry of 1. Squaring anything much smaller underflows inside the library. */
const NEGLIGIBLE = 1e-100;

function isOrthonormal(vectors: Matrix): boolean {
  return vectors.every((a, i) =>
    vectors.every((b, j) => j > i || Math.abs(dot(a, b) - (i === j ? 1 : 0)) < 1e-11),
  );
}

/**
 * The spectrum of a symmetric matrix, given as its lower triangle. The entries must be finite and the largest
 * about 1, since the library hangs on NaN and throws near overflow. With many equal eigenvalues it can
 * return vectors that are not orthogonal, and then there is no result.
 */
export function spectrumByLibrary(triangle: Float64Array, size: number): Spectrum | undefined {
  const entryAt = (i: number, j: number): number => {
    const entry = triangle[rowStart(Math.max(i, j)) + Math.min(i, j)];
    return Math.abs(entry) > NEGLIGIBLE ? entry : 0;
  };
  const matrix = tabulate(size, (i) => tabulate(size, (j) => entryAt(i, j)));
  const result = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  const vectors = transpose(result.eigenvectorMatrix.to2DArray()).reverse();
  if (!isOrthonormal(vectors)) return undefined;
  return { values: result.realEigenvalues.toReversed(), vectors: (count) => vectors.slice(0, count) };
}
