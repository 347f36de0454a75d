import type { Label } from "../data/labels.ts";
import type { Matrix } from "../linear/matrix.ts";
import { message, type Text } from "../messages/message.ts";

/**
 * One named table of a method's working. The apps show it without knowing the method.
 * A plugin gives its words as `Text`, and a model gives them as strings.
 */
export interface WorkingTable<Words extends Text = string> {
  /** Stable, for programs. */
  readonly id: string;
  readonly title: Words;
  /** In TeX. */
  readonly formula?: string;
  /** A sentence on what the numbers mean. */
  readonly meaning?: Words;
  readonly rows: readonly (Label | Words)[];
  readonly columns: readonly (Label | Words)[];
  readonly values: Matrix;
  /**
   * "bars" draws the first column, and "shares" adds their cumulative share of the whole.
   * "chi-square" says that the last two columns are a χ² and its degrees of freedom.
   */
  readonly reading?: "bars" | "shares" | "chi-square";
}

export interface Names {
  readonly features: readonly string[];
  readonly classes: readonly Label[];
}

export function meansTable({ classes, features }: Names, means: Matrix): WorkingTable<Text> {
  const formula = "m_k = \\frac{1}{n_k} \\sum_{x \\in k} x";
  const title = message("core.class-means", "Class means");
  return { id: "means", title, formula, rows: classes, columns: features, values: means };
}
