import { cholesky, type Metric } from "./cholesky.ts";
import { type Eigen, eigenOfRoot } from "./jacobi.ts";
import { dot, type Matrix, type Vector } from "./matrix.ts";

/**
 * The eigenvalues and eigenvectors of a covariance, for the directions that have variance.
 * `sizes` are those of the values, as for `cholesky`.
 */
export function principalAxes(covariance: Matrix, sizes: Vector = []): Eigen {
  return eigenOfRoot(cholesky(covariance, sizes).root());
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
