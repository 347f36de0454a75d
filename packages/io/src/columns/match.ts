// Finds a schema's columns in another file: by name where both have a header, otherwise by position.
import { fail, type Label } from "@fisherkit/core";
import { listOf, show } from "@fisherkit/core/messages";
import { matchColumns } from "@fisherkit/core/toolkit";
import { labelIn } from "../cells.ts";
import type { Table } from "../table.ts";
import { classFileHint, type LabelNeed } from "./choose.ts";
import { columnNames, findColumn, isLabelName } from "./names.ts";
import { cellsAt, distinctLabels, looksLikeClasses, profileOf, rowNamesReason } from "./profile.ts";
import type { Schema } from "./schema.ts";

export interface Match {
  /** The place in this file of each of the schema's columns. */
  readonly positions: readonly number[];
  readonly label?: number;
}

export interface Matching {
  readonly need: LabelNeed;
  /** The --label option, for a schema that has no label column. */
  readonly label?: string;
  /** Labels that are known to be classes, which tells a label column from a feature. */
  readonly classes?: readonly Label[];
}

function couldBeLabel(table: Table, place: number, classes: readonly Label[] = []): boolean {
  const profile = profileOf(cellsAt(table, place));
  if (profile.kind !== "numbers" || isLabelName(table.names?.[place] ?? "")) return true;
  const labels = [...distinctLabels(profile)];
  const known = new Set(classes.map((label) => labelIn(String(label))));
  return labels.every((label) => known.has(label)) || looksLikeClasses(profile, false);
}

function byName(
  schema: Schema,
  table: Table,
  positions: readonly number[],
  { need, label, classes }: Matching,
): Match {
  if (need === "none") return { positions };
  const names = columnNames(table);
  const [own] = schema.label && schema.header ? matchColumns([schema.label.name], names) : [-1];
  if (own >= 0) return { positions, label: own };
  if (label !== undefined && !schema.label) return { positions, label: findColumn(table, label, "--label") };
  const used = new Set(positions);
  const spare = [...names.keys()].filter((j) => !used.has(j) && !(j === 0 && rowNamesReason(table)));
  const named = spare.filter((j) => isLabelName(names[j]));
  const candidates = named.length > 0 ? named : spare.filter((j) => couldBeLabel(table, j, classes));
  return {
    positions,
    label: candidates.length === 1 || candidates.at(-1) === table.width - 1 ? candidates.at(-1) : undefined,
  };
}

const LABEL = -1;

/** The orders in which a file might hold the training file's columns, as their positions there. */
function arrangements({ width, columns, label, rowNames }: Schema): number[][] {
  const all = Array.from({ length: width }, (_, j) => (j === label?.position ? LABEL : j));
  const used = new Set(columns.map(({ position }) => position));
  const forms = [all, ...(rowNames ? [all.slice(1)] : []), all.filter((j) => used.has(j) || j === LABEL)];
  const bare = forms.map((form) => form.filter((j) => j !== LABEL));
  return label
    ? [...forms, ...bare]
    : [
        ...bare,
        ...bare.flatMap((form) => [
          [...form, LABEL],
          [LABEL, ...form],
        ]),
      ];
}

function byPosition(schema: Schema, table: Table, { need, label, classes }: Matching): Match | undefined {
  const hasRowNames = rowNamesReason(table) !== undefined;
  const forms = arrangements(schema);
  const asked =
    label !== undefined && !schema.label && need !== "none" ? findColumn(table, label, "--label") : undefined;
  // Row names that the training file did not have are passed over.
  const fitting = [
    ...forms,
    ...(hasRowNames && !schema.rowNames ? forms.map((form) => [schema.width, ...form]) : []),
  ].filter((form) => {
    const place = form.indexOf(LABEL);
    if (form.length !== table.width || (need === "required" && place < 0)) return false;
    if (asked !== undefined) return place === asked;
    const isAsTrained = form.length === schema.width && schema.label && !(hasRowNames && !schema.rowNames);
    return place < 0 || (need === "required" && isAsTrained) || couldBeLabel(table, place, classes);
  });
  const keepsRowNames = (form: readonly number[]): boolean =>
    (form[0] === schema.width || (schema.rowNames && form[0] === 0)) === hasRowNames;
  const form = fitting.find(keepsRowNames) ?? fitting[0];
  if (!form) return undefined;
  const places = new Map(form.map((position, place) => [position, place]));
  return {
    positions: schema.columns.map(({ position }) => places.get(position) as number),
    label: need === "none" ? undefined : places.get(LABEL),
  };
}

export function matchTable(schema: Schema, table: Table, matching: Matching): Match {
  const wanted = schema.columns.map(({ name }) => name);
  const names = columnNames(table);
  const positions = matchColumns(wanted, names);
  const missing = wanted.filter((_, j) => positions[j] < 0);
  // The names x1, x2, … that a headerless file got are trusted only if this file has no others like them.
  const numbered = names.filter((name) => /^x\d+$/i.test(name)).length;
  const useNames = table.names && (schema.header || (missing.length === 0 && numbered === wanted.length));
  if (useNames && missing.length > 0) {
    fail(
      "BAD_COLUMN",
      `${table.name} has no column ${listOf(missing.map(show), 5)}. Its columns are ${listOf(names, 20)}.`,
    );
  }
  const match = useNames ? byName(schema, table, positions, matching) : byPosition(schema, table, matching);
  if (match && (match.label !== undefined || matching.need !== "required")) return match;
  if (match || byPosition(schema, table, { need: "none" })) {
    fail(
      "BAD_COLUMN",
      `${table.name} has no label column. Add one, or write LABEL=FILE, as in ${classFileHint([table.name])}.`,
    );
  }
  const features = `${wanted.length} features (${listOf(wanted, 8)})`;
  return fail(
    "BAD_COLUMN",
    `${table.name} has ${table.width} columns, which do not line up with the ${features}, with or without a label.`,
  );
}
