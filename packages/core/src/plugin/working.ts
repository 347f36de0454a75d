import type { Label } from "../data/labels.ts";
import type { Matrix } from "../linear/matrix.ts";

/** One named table of a method's working. The apps show it without knowing the method. */
export interface WorkingTable {
  /** Stable, for programs. */
  readonly id: string;
  readonly title: string;
  /** In TeX. */
  readonly formula?: string;
  /** A sentence on what the numbers mean. */
  readonly meaning?: string;
  readonly rows: readonly Label[];
  readonly columns: readonly Label[];
  readonly values: Matrix;
  /** "bars" draws the first column. "chi-square" says that the last two are a χ² and its degrees of freedom. */
  readonly reading?: "bars" | "chi-square";
}

export interface Names {
  readonly features: readonly string[];
  readonly classes: readonly Label[];
}

export function meansTable({ classes, features }: Names, means: Matrix): WorkingTable {
  const formula = "m_k = \\frac{1}{n_k} \\sum_{x \\in k} x";
  return { id: "means", title: "Class means", formula, rows: classes, columns: features, values: means };
}
