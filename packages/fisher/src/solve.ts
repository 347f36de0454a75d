import { betweenScatter, type Eigen, type Matrix, type Vector } from "@fisherkit/core";
import {
  dotRows,
  moreAxes,
  multiply,
  orient,
  principalAxes,
  spanOfMeans,
  subtract,
} from "@fisherkit/core/toolkit";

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
  const { values, vectors } = principalAxes(betweenScatter({ means: projected }, priors));
  // A class of prior zero adds nothing to Sb, but the way to its mean is still an axis, with λ = 0.
  const rest = moreAxes(vectors, span.length, span.length - vectors.length);
  return {
    values: [...values, ...rest.map(() => 0)],
    vectors: multiply([...vectors, ...rest], frame).map(orient),
  };
}
