import {
  type AffineMap,
  axesTable,
  diagonalOf,
  type Matrix,
  type Moments,
  meansTable,
  type Names,
  type Vector,
  type WorkingTable,
} from "@fisherkit/core";
import {
  betweenScatterTable,
  centreTable,
  dot,
  dotRows,
  norm,
  numberedNames,
  perAxisTable,
  pooledCovarianceTable,
  priorsTable,
  scale,
  subtract,
} from "@fisherkit/core/toolkit";
import { significanceTables } from "./significance.ts";

export interface FisherParameters extends AffineMap {
  readonly means: Matrix;
  readonly priors: Vector;
  /** The pooled covariance Sₚ. */
  readonly sw: Matrix;
  readonly sb: Matrix;
  /** λ, which is also J, of every axis, kept or not. */
  readonly eigenvalues: Vector;
}

export function fisherTables(
  { centre, axes, means, priors, sw, sb, eigenvalues }: FisherParameters,
  names: Names & { moments?: Moments },
): WorkingTable[] {
  const deviations = diagonalOf(sw).map(Math.sqrt);
  const structure = dotRows(axes, sw).map((covariances, i) =>
    covariances.map((covariance, j) => {
      const spread = deviations[j] * Math.sqrt(dot(covariances, axes[i]));
      return spread > 0 ? covariance / spread : 0;
    }),
  );
  const coefficients = (
    id: string,
    title: string,
    formula: string,
    meaning: string,
    values: Matrix,
  ): WorkingTable => axesTable(names, values, { id, title, formula, meaning });
  return [
    meansTable(names, means),
    priorsTable(names, priors),
    pooledCovarianceTable(names, sw),
    betweenScatterTable(names, sb),
    perAxisTable(
      { J: eigenvalues },
      { id: "j", title: "Separation along each axis", formula: "S_b u = J S_p u", reading: "bars" },
    ),
    coefficients(
      "axes",
      "Raw coefficients",
      "u^T S_p u = 1",
      "The weights on the features in their own units.",
      axes,
    ),
    coefficients(
      "directions",
      "Unit directions",
      "u / \\|u\\|",
      "The same axes, of length 1.",
      axes.map((axis) => scale(axis, 1 / norm(axis))),
    ),
    coefficients(
      "standardised",
      "Standardised coefficients",
      "u_j \\sqrt{S_{p,jj}}",
      "The weights in standard deviations, which can be compared across features.",
      axes.map((axis) => axis.map((weight, j) => weight * deviations[j])),
    ),
    coefficients(
      "structure",
      "Structure coefficients",
      "(S_p u)_j / \\sqrt{S_{p,jj}}",
      "Each feature's correlation with the axis, within classes.",
      structure,
    ),
    centreTable(names, centre),
    {
      id: "centroids",
      title: "Centroids",
      formula: "A^T (m_k - m)",
      meaning: "Where each class's mean falls on the axes.",
      rows: names.classes,
      columns: numberedNames("axis", axes.length),
      values: dotRows(
        means.map((mean) => subtract(mean, centre)),
        axes,
      ),
    },
    ...(names.moments ? significanceTables(names.moments) : []),
  ];
}
