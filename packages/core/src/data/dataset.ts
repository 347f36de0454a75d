import { fail, show } from "../errors.ts";
import { tabulate } from "../linear/matrix.ts";
import { encodeLabels, type Label } from "./labels.ts";
import { type Rows, type RowsInput, toRows } from "./rows.ts";

/** What datasets, moments and models all say about their data. */
export interface Described<L extends Label = Label> {
  readonly features: readonly string[];
  /** Sorted. Empty for data without labels. */
  readonly classes: readonly L[];
  /** Classes that are known but have no rows here, as can happen in a fold. */
  readonly absent?: readonly L[];
  /** How a file's columns became the features. @fisherkit/io writes and reads it; core only keeps it. */
  readonly schema?: object;
}

export interface Dataset<L extends Label = Label> extends Rows, Described<L> {
  readonly kind: "dataset";
  /** Each row's place in `classes`. */
  readonly labels?: Int32Array;
  /** How many times each row counts. */
  readonly weights?: ArrayLike<number>;
}

export interface DataInput<L extends Label = Label> {
  readonly x: RowsInput;
  readonly y?: ArrayLike<L>;
  /** By default x1, x2, … */
  readonly features?: readonly string[];
  /** How many times each row counts. Only methods that fit from moments take weights. */
  readonly weights?: ArrayLike<number>;
}

export function numberedNames(stem: string, count: number): string[] {
  return tabulate(count, (index) => `${stem}${index + 1}`);
}

export function areNames(names: unknown): names is string[] {
  return (
    Array.isArray(names) &&
    names.every((name) => typeof name === "string") &&
    new Set(names).size === names.length
  );
}

/** Rows, labels and names in the form that every method reads. A Dataset is returned as it is. */
export function dataset<L extends Label = Label>(input: DataInput<L> | Dataset<L>): Dataset<L> {
  if ((input as Dataset | undefined)?.kind === "dataset") return input as Dataset<L>;
  const { x, y, features: names, weights } = (input ?? {}) as DataInput<L>;
  const rows = toRows(x);
  const features = names ?? numberedNames("x", rows.columns);
  if (!areNames(features) || features.length !== rows.columns) {
    fail("BAD_COLUMN", `features must be ${rows.columns} different names, one for each column.`);
  }
  for (const [name, list] of Object.entries({ y, weights })) {
    if (list !== undefined && list?.length !== rows.rows) {
      fail("BAD_LABELS", `${name} has ${list?.length} entries, but x has ${rows.rows} rows.`);
    }
  }
  for (let i = 0; weights && i < rows.rows; i++) {
    if (!Number.isFinite(weights[i]) || weights[i] < 0) {
      fail("BAD_ROWS", `The weight of row ${i + 1} is ${show(weights[i])}, not a number from 0 up.`);
    }
  }
  return {
    kind: "dataset",
    ...rows,
    features: [...features],
    classes: [],
    ...(y && encodeLabels(y)),
    weights,
  };
}

/** The row numbers of each class; of all rows, as one group, for data without labels. */
export function membersOf({
  rows,
  labels,
  classes,
}: Pick<Dataset, "rows" | "labels" | "classes">): Int32Array[] {
  const counts = new Int32Array(labels ? classes.length : 1);
  for (let i = 0; i < rows; i++) counts[labels ? labels[i] : 0]++;
  const members = Array.from(counts, (count) => new Int32Array(count));
  counts.fill(0);
  for (let i = 0; i < rows; i++) {
    const k = labels ? labels[i] : 0;
    members[k][counts[k]++] = i;
  }
  return members;
}
