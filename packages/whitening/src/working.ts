import {
  type AffineMap,
  diagonalMatrix,
  type Matrix,
  type Names,
  type Vector,
  type WorkingTable,
} from "@fisherkit/core";
import {
  centreTable,
  covarianceAlong,
  numberedNames,
  perAxisTable,
  pooledCovarianceTable,
  squareTable,
  totalCovarianceTable,
} from "@fisherkit/core/toolkit";

export interface WhiteningParameters extends AffineMap {
  /** The covariance that is whitened. */
  readonly covariance: Matrix;
  /** Λ. W₂ divides by their square roots. */
  readonly eigenvalues: Vector;
  /** W₁ = Vᵀ */
  readonly rotation: Matrix;
  readonly restoring: Matrix;
}

/** A covariance with the correlations that are only rounding shown as zero. */
function tidy(covariance: Matrix): Matrix {
  return covariance.map((row, i) =>
    row.map((entry, j) => (Math.abs(entry) > 1e-12 * Math.sqrt(row[i] * covariance[j][j]) ? entry : 0)),
  );
}

export function whiteningTables(
  { centre, axes, covariance, eigenvalues, rotation }: WhiteningParameters,
  names: Names,
  { form, of }: { form: string; of: string },
): WorkingTable[] {
  const rotated = { features: numberedNames("axis", rotation.length) };
  const outputs = { features: numberedNames("axis", axes.length) };
  return [
    centreTable(names, centre),
    (of === "total" ? totalCovarianceTable : pooledCovarianceTable)(names, covariance),
    perAxisTable(
      { eigenvalue: eigenvalues },
      { id: "eigenvalues", title: "Eigenvalues", formula: "S v = \\lambda v", reading: "bars" },
    ),
    {
      id: "w1",
      title: "First rotate",
      formula: "W_1 = V^T",
      meaning: "Each row is an eigenvector. A rotation keeps every distance.",
      rows: rotated.features,
      columns: names.features,
      values: rotation,
    },
    squareTable(rotated, tidy(covarianceAlong(rotation, covariance)), {
      id: "covariance-after-w1",
      title: "Covariance after rotating",
      formula: "W_1 S W_1^T = \\Lambda",
      meaning: "The axes are now uncorrelated, but their variances differ.",
    }),
    squareTable(rotated, diagonalMatrix(eigenvalues.map((value) => 1 / Math.sqrt(value))), {
      id: "w2",
      title: "Then rescale",
      formula: "W_2 = \\Lambda^{-1/2}",
    }),
    {
      id: "w",
      title: "The whole transform",
      formula: form === "zca" ? "W = V W_2 W_1" : "W = W_2 W_1",
      meaning: "With rows as samples, the whitened data are (X − m) Wᵀ.",
      rows: outputs.features,
      columns: names.features,
      values: axes,
    },
    squareTable(outputs, tidy(covarianceAlong(axes, covariance)), {
      id: "covariance-after-w2",
      title: "Covariance after rescaling",
      formula: "W S W^T = I",
    }),
  ];
}
