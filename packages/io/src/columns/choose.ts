// Decides which column is the label and which are features.
import { fail } from "@fisherkit/core";
import { listOf } from "@fisherkit/core/messages";
import type { ReadOptions } from "../source.ts";
import type { Table } from "../table.ts";
import { columnNames, findColumn, findColumns, isLabelName } from "./names.ts";
import { looksLikeClasses, type Profile, rowNamesReason } from "./profile.ts";
import type { Schema } from "./schema.ts";

export interface LeftOut {
  readonly name: string;
  readonly why: string;
}

export interface Choice {
  /** Text features have empty `levels`, which are yet to be collected. */
  readonly schema: Schema;
  readonly leftOut: readonly LeftOut[];
}

/** "none" is for files that each hold one class. */
export type LabelNeed = "required" | "optional" | "none";

/** The files that share these columns and still lack a label. */
interface Evidence {
  readonly profiles: readonly Profile[];
  readonly files: readonly string[];
  readonly isWhole: boolean;
}

export function classFileHint(files: readonly string[]): string {
  const stem = (file: string): string => file.replace(/^.*[\\/]|\.[^.]*$/g, "").toLowerCase();
  return files
    .slice(0, 3)
    .map((file) => `${stem(file)}=${file}`)
    .join(" ");
}

function findLabel(
  table: Table,
  open: readonly number[],
  { profiles, files, isWhole }: Evidence,
  need: LabelNeed,
): number | undefined {
  const names = columnNames(table);
  const named = open.filter((j) => isLabelName(names[j]) && profiles[j].kind !== "empty");
  if (named.length === 1) return named[0];
  const filled = open.filter((j) => profiles[j].kind !== "empty");
  const candidates = named.length > 0 ? named : filled.filter((j) => looksLikeClasses(profiles[j], isWhole));
  // A part of a larger set may hold a single class, but a column of several words is likelier to be the label.
  const mayBeOneClass = need === "required" && !candidates.some((j) => profiles[j].kind === "text");
  const last = filled[filled.length - 1];
  const isLast =
    named.length === 0 && filled.length > 1 && looksLikeClasses(profiles[last], isWhole && !mayBeOneClass);
  if (isLast) return last;
  if (candidates.length === 1 && (need === "required" || filled.length > 1)) return candidates[0];
  if (need !== "required") return undefined;
  const found =
    candidates.length > 0
      ? `it could be ${listOf(candidates.map((j) => names[j]))}`
      : "no column looks like classes";
  return fail(
    "BAD_COLUMN",
    `Cannot tell the label of ${listOf(files, 3)}: ${found}. Name it with --label COLUMN or, ` +
      `if each file holds one class, write LABEL=FILE, as in ${classFileHint(files)}.`,
  );
}

export function chooseColumns(
  table: Table,
  evidence: Evidence,
  options: ReadOptions,
  need: LabelNeed,
): Choice {
  const { profiles } = evidence;
  const names = columnNames(table);
  const ignored = new Set(findColumns(table, options.ignore ?? [], "--ignore"));
  const asked =
    options.features && findColumns(table, options.features, "--features").filter((j) => !ignored.has(j));
  const askedSet = new Set(asked);
  const rowNames = askedSet.has(0) ? undefined : rowNamesReason(table);
  const open = [...names.keys()].filter((j) => !ignored.has(j) && !askedSet.has(j) && !(j === 0 && rowNames));
  if (need === "none" && options.label !== undefined)
    fail("BAD_COLUMN", "--label has no use when every file is given as LABEL=FILE.");
  const label =
    options.label !== undefined
      ? findColumn(table, options.label, "--label")
      : need === "none"
        ? undefined
        : findLabel(table, open, evidence, need);
  if (label !== undefined && askedSet.has(label))
    fail("BAD_COLUMN", `${names[label]} cannot be both the label and a feature.`);

  const reasonToLeave = (j: number): string | undefined => {
    if (askedSet.has(j)) return undefined;
    if (ignored.has(j)) return "ignored";
    if (j === 0 && rowNames) return rowNames;
    if (asked) return "not asked for";
    if (profiles[j].kind !== "numbers") return profiles[j].kind;
    return isLabelName(names[j]) ? "named like a label" : undefined;
  };
  const others = [...names.keys()].filter((j) => j !== label);
  const leftOut = others.flatMap((j) => {
    const why = reasonToLeave(j);
    return why && (profiles[j].kind !== "empty" || table.names?.[j]) ? { name: names[j], why } : [];
  });
  const used = asked ?? others.filter((j) => !reasonToLeave(j));
  if (used.length === 0) {
    const left =
      leftOut.length > 0 ? ` Left out: ${listOf(leftOut.map(({ name, why }) => `${name} (${why})`))}.` : "";
    fail(
      "BAD_COLUMN",
      `${table.name} has no column of numbers to use as a feature.${left} Name any with --features.`,
    );
  }
  const columns = used.map((position, place) => ({
    name: table.names ? names[position] : `x${place + 1}`,
    position,
    ...(profiles[position].kind === "text" && { levels: [] }),
  }));
  return {
    leftOut,
    schema: {
      header: table.names !== undefined,
      width: table.width,
      columns,
      ...(label !== undefined && { label: { name: names[label], position: label } }),
      rowNames: rowNames !== undefined && label !== 0,
    },
  };
}
