import { dotRows } from "../kernels/multiply.ts";
import { cholesky, type Metric } from "./cholesky.ts";
import { type AxisCount, countFor, spectrumOf } from "./eigen.ts";
import { eigenOfRoot } from "./jacobi.ts";
import { diagonalOf, dot, type Eigen, type Matrix, transpose, type Vector } from "./matrix.ts";

/** An eigenvalue of this share of the largest keeps six digits at worst in a reduction, and usually twelve. */
const RESOLVED = 1e-9;

/**
 * The eigenvalues of a covariance, for the directions that have variance, and the first `count` eigenvectors.
 * `sizes` are those of the values, as for `cholesky`.
 */
export function principalAxes(covariance: Matrix, sizes: Vector = [], count: AxisCount = Infinity): Eigen {
  const { pivots, root } = cholesky(covariance, sizes);
  const rank = pivots.length;
  if (rank === 0) return { values: [], vectors: [] };
  // Rᵀ·R is the covariance without the spread that is only rounding.
  const columns = rank < covariance.length ? transpose(root()) : undefined;
  const cleaned = columns ? dotRows(columns, columns) : covariance;
  const spectrum = spectrumOf(cleaned);
  const values = spectrum.values.slice(0, rank);
  const least = values[rank - 1];
  // Rotations do better only where features in small units are the reason for small eigenvalues.
  const leastVariance = Math.min(...diagonalOf(cleaned).filter((variance) => variance > 0));
  const isResolved = least > 0 && Math.max(least, leastVariance) >= RESOLVED * values[0];
  if (isResolved) return { values, vectors: spectrum.vectors(countFor(count, values)) };
  const exact = eigenOfRoot(root());
  return { values: exact.values, vectors: exact.vectors.slice(0, countFor(count, exact.values)) };
}

/** The same for C + m·mᵀ. Adding them first would lose C beside a large mean. */
export function principalAxesAbout(mean: Vector, covariance: Matrix): Eigen {
  const root = cholesky(covariance, mean).root();
  const { values, vectors } = eigenOfRoot([mean, ...root]);
  const addsDirection = root.length < mean.length && values[root.length] > 1e-24 * dot(mean, mean);
  const rank = root.length + (addsDirection ? 1 : 0);
  return { values: values.slice(0, rank), vectors: vectors.slice(0, rank) };
}

/** The same for the covariance that a metric stands for, after any dropping and shrinking. */
export function principalAxesOf({ whitener }: Metric): Eigen {
  const inverse = eigenOfRoot(whitener);
  return {
    values: inverse.values.map((value) => 1 / value).reverse(),
    vectors: inverse.vectors.toReversed(),
  };
}
