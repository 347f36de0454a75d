import {
  betweenScatter,
  dotRows,
  type Eigen,
  type Matrix,
  multiply,
  orient,
  spanOfMeans,
  subtract,
  symmetricEigen,
  type Vector,
} from "@fisherkit/core";

/**
 * Solves Sb u = λ Sₚ u with uᵀSₚ u = 1, given a whitener of Sₚ. After whitening it is an ordinary
 * eigenproblem, and only the span of the class means matters: at most K − 1 directions.
 */
export function discriminantAxes(means: Matrix, priors: Vector, whitener: Matrix): Eigen {
  const span = spanOfMeans(means, whitener);
  if (span.length === 0) return { values: [], vectors: [] };
  const frame = multiply(span, whitener);
  const projected = dotRows(
    means.map((mean) => subtract(mean, means[0])),
    frame,
  );
  const { values, vectors } = symmetricEigen(betweenScatter({ means: projected }, priors));
  return { values: values.map((value) => Math.max(0, value)), vectors: multiply(vectors, frame).map(orient) };
}
