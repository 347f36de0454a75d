// Tables that several methods show.
import { numberedNames } from "../data/dataset.ts";
import { type Matrix, transpose, type Vector } from "../linear/matrix.ts";
import type { Names, WorkingTable } from "./working.ts";

type Heading = Pick<WorkingTable, "id" | "title" | "formula" | "meaning" | "reading">;

/** A features × features matrix. */
export function squareTable(
  { features }: Pick<Names, "features">,
  values: Matrix,
  heading: Heading,
): WorkingTable {
  return { ...heading, rows: features, columns: features, values };
}

/** Axes as columns, with a row for each feature. */
export function axesTable({ features }: Names, axes: Matrix, heading: Heading): WorkingTable {
  return { ...heading, rows: features, columns: numberedNames("axis", axes.length), values: transpose(axes) };
}

/** A row for each axis, from named columns. */
export function perAxisTable(columns: Record<string, Vector>, heading: Heading): WorkingTable {
  const values = transpose(Object.values(columns));
  return { ...heading, rows: numberedNames("axis", values.length), columns: Object.keys(columns), values };
}

export function priorsTable({ classes }: Names, priors: Vector): WorkingTable {
  return {
    id: "priors",
    title: "Priors",
    formula: "P_k",
    rows: classes,
    columns: ["prior"],
    values: transpose([priors]),
  };
}

export function classCovarianceTables(names: Names, covariances: readonly Matrix[]): WorkingTable[] {
  return covariances.map((covariance, k) =>
    squareTable(names, covariance, {
      id: `covariance:${names.classes[k]}`,
      title: `Covariance of class ${names.classes[k]}`,
      formula: "S_k = \\frac{1}{n_k - 1} \\sum_{x \\in k} (x - m_k)(x - m_k)^T",
    }),
  );
}

export function pooledCovarianceTable(names: Names, covariance: Matrix): WorkingTable {
  const formula = "S_p = \\frac{1}{n - K} \\sum_k (n_k - 1) S_k";
  return squareTable(names, covariance, { id: "pooled-covariance", title: "Pooled covariance", formula });
}

export function totalCovarianceTable(names: Names, covariance: Matrix): WorkingTable {
  const formula = "S = \\frac{1}{n - 1} \\sum (x - m)(x - m)^T";
  return squareTable(names, covariance, { id: "covariance", title: "Covariance of all rows", formula });
}

export function betweenScatterTable(names: Names, sb: Matrix): WorkingTable {
  const formula = "S_b = \\sum_k P_k (m_k - \\bar{m})(m_k - \\bar{m})^T";
  return squareTable(names, sb, { id: "sb", title: "Between-class scatter", formula });
}

export function centreTable({ features }: Names, centre: Vector): WorkingTable {
  const formula = "y = A^T (x - m)";
  return { id: "centre", title: "Centre", formula, rows: ["m"], columns: features, values: [centre] };
}
