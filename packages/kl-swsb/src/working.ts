import {
  type AffineMap,
  axesTable,
  classCovariances,
  classCovarianceTables,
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
  perAxisTable,
  priorsTable,
  squareTable,
} from "@fisherkit/core/toolkit";

export interface KlSwSbParameters extends AffineMap {
  readonly means: Matrix;
  readonly priors: Vector;
  readonly sw: Matrix;
  readonly sb: Matrix;
  /** Every eigenvector of Sw, kept or not, by falling J. */
  readonly eigenvectors: Matrix;
  readonly eigenvalues: Vector;
  readonly j: Vector;
}

export function klSwSbTables(
  { centre, axes, means, priors, sw, sb, eigenvectors, eigenvalues, j }: KlSwSbParameters,
  names: Names & { moments?: Moments },
): WorkingTable[] {
  return [
    meansTable(names, means),
    ...(names.moments ? classCovarianceTables(names, classCovariances(names.moments)) : []),
    priorsTable(names, priors),
    squareTable(names, sw, { id: "sw", title: "Within-class scatter", formula: "S_w = \\sum_k P_k S_k" }),
    betweenScatterTable(names, sb),
    axesTable(names, eigenvectors, {
      id: "eigenvectors",
      title: "Eigenvectors of Sw",
      formula: "S_w u = \\lambda u",
    }),
    perAxisTable(
      { J: j, eigenvalue: eigenvalues },
      {
        id: "j",
        title: "Separation along each axis",
        formula: "J = \\frac{u^T S_b u}{u^T S_w u}",
        meaning:
          "Axes are ranked by J, the spread of the means over the spread within classes, not by eigenvalue.",
        reading: "bars",
      },
    ),
    axesTable(names, axes, { id: "axes", title: "Axes kept", formula: "A" }),
    centreTable(names, centre),
  ];
}
