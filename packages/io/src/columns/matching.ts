// What matching by name and matching by position share.
import type { Label } from "@fisherkit/core";
import { labelIn } from "../cells.ts";
import type { LabelNeed } from "../source.ts";
import type { Table } from "../table.ts";
import { isLabelName } from "./names.ts";
import { looksLikeClasses, profileAt } from "./profile.ts";
import type { SchemaColumn } from "./schema.ts";

export interface Matching {
  readonly need: LabelNeed;
  /** The label column that the user named. */
  readonly label?: string;
  /** Labels that are known to be classes, or to be renamed. They tell a label column from a feature. */
  readonly classes?: readonly Label[];
  /** The columns that must be found. By default, all the schema's. */
  readonly used?: readonly SchemaColumn[];
}

export interface Match {
  /** The place in this file of each column that is used. */
  readonly positions: readonly number[];
  readonly label?: number;
  /** The place in this file of another column of the training file, if it has it. */
  placeOf(column: SchemaColumn): number | undefined;
}

export function holdsKnownLabels(table: Table, place: number, { classes = [] }: Matching): boolean {
  const known = new Set(classes.map((label) => labelIn(String(label))));
  const { labels } = profileAt(table, place);
  return labels.size > 0 && [...labels].every((label) => known.has(label));
}

export function couldBeLabel(table: Table, place: number, matching: Matching): boolean {
  const profile = profileAt(table, place);
  if (profile.kind !== "numbers" || isLabelName(table.names?.[place] ?? "")) return true;
  return holdsKnownLabels(table, place, matching) || looksLikeClasses(profile, 1);
}
