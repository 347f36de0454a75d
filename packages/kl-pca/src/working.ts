import {
  type AffineMap,
  axesTable,
  type Matrix,
  type Names,
  type Vector,
  type WorkingTable,
} from "@fisherkit/core";
import { centreTable, perAxisTable, squareTable, sum, totalCovarianceTable } from "@fisherkit/core/toolkit";

export interface KlPcaParameters extends AffineMap {
  /** The matrix whose eigenvectors are taken. */
  readonly matrix: Matrix;
  /** What each feature is divided by first: its standard deviation, or 1. */
  readonly units: Vector;
  /** Of every axis, kept or not. */
  readonly eigenvalues: Vector;
  /** Each axis's share of the variance. */
  readonly explainedVariance: Vector;
  /** The mean squared error of dropping the other axes: the sum of their eigenvalues. */
  readonly truncationError: number;
}

export function klPcaTables(
  { centre, axes, matrix, eigenvalues, explainedVariance, truncationError }: KlPcaParameters,
  names: Names,
  options: { matrix: string; standardize: boolean },
): WorkingTable[] {
  const cumulative = explainedVariance.map((_, i) => sum(explainedVariance.slice(0, i + 1)));
  const heading =
    options.matrix === "autocorrelation"
      ? { id: "autocorrelation", title: "Autocorrelation", formula: "S = \\frac{1}{n} \\sum x x^T" }
      : options.standardize && {
          id: "correlation",
          title: "Correlation",
          meaning: "The covariance of the standardised features.",
        };
  return [
    centreTable(names, centre),
    heading ? squareTable(names, matrix, heading) : totalCovarianceTable(names, matrix),
    perAxisTable(
      { eigenvalue: eigenvalues, share: explainedVariance, cumulative },
      {
        id: "eigenvalues",
        title: "Eigenvalues",
        formula: "S u = \\lambda u",
        meaning: "An eigenvalue is the variance along its axis.",
        reading: "bars",
      },
    ),
    axesTable(names, axes, {
      id: "axes",
      title: "Axes kept",
      formula: "u",
      meaning: `Unit eigenvectors${options.standardize ? ", divided by each feature's standard deviation" : ""}.`,
    }),
    {
      id: "truncation-error",
      title: "Truncation error",
      formula: "\\epsilon = \\sum_{i > c} \\lambda_i",
      meaning: "The mean squared error of keeping c axes is the sum of the dropped eigenvalues.",
      rows: [`c = ${axes.length}`],
      columns: ["error"],
      values: [[truncationError]],
    },
  ];
}
