// Later files are read as the schema says. Nothing that training settled is guessed again.
import type { Described } from "@fisherkit/core";
import { markEvidence } from "../columns/marks.ts";
import { matchTable } from "../columns/match.ts";
import { columnNames, findColumn } from "../columns/names.ts";
import { featuresOf, type Schema, type SchemaColumn, schemaOf } from "../columns/schema.ts";
import { checkNames } from "../formats/given-names.ts";
import type { OpenOptions, Source } from "../source.ts";
import { haveVerbatimLabels, openFiles } from "./files.ts";
import { spellsFraction } from "./labels.ts";
import { type MatchedFile, partOf } from "./part.ts";
import { Reading } from "./reading.ts";

/** A model, or the dataset or moments that it was fitted to. */
export interface Trained extends Described {
  /** Only the columns behind these are asked for. */
  readonly usedFeatures?: readonly string[];
  readonly fillsMissing?: boolean;
}

function usedColumns({ columns }: Schema, { usedFeatures }: Trained): readonly SchemaColumn[] {
  const used = new Set(usedFeatures);
  if (used.size === 0) return columns;
  return columns.filter((column) => featuresOf({ columns: [column] }).some((feature) => used.has(feature)));
}

/** A test file need not have the groups of training. */
function groupsIn({ table, match }: MatchedFile, schema: Schema, asked?: string): number | undefined {
  if (asked === undefined) return undefined;
  return schema.groups ? match.placeOf(schema.groups) : findColumn(table, asked, "groups");
}

/** Reads more files as a model's or a dataset's were read: a test set, or rows to predict. */
export async function openLike(
  like: Trained,
  sources: readonly Source[],
  given: OpenOptions = {},
): Promise<Reading> {
  const schema = schemaOf(like);
  const used = usedColumns(schema, like);
  const options = { ...given, na: [...(schema.na ?? []), ...(given.na ?? [])] };
  const opened = await openFiles(
    sources,
    options,
    used.map(({ name }) => name),
    "testLabels",
  );
  const classes = [...like.classes, ...(options.rename ?? []).map(([old]) => old)];
  const files = opened.map((file, t) => {
    // Names that were given for the training file need not fit this one.
    const names = sources[t].options?.names ?? options.names;
    if (!schema.columns.every(({ name, position }) => names?.[position]?.trim() === name))
      checkNames(file.table, names);
    const match = matchTable(schema, file.table, { need: file.need, label: options.label, classes, used });
    return { ...file, match, marks: markEvidence(file.table, file.decimal) };
  });
  const wereVerbatim = like.classes.some((label) => typeof label === "string" && spellsFraction(label));
  const common = {
    schema,
    used,
    options,
    known: like.classes,
    keepsIncomplete: options.incomplete ? options.incomplete === "keep" : like.fillsMissing === true,
    isVerbatim: wereVerbatim || (await haveVerbatimLabels(files)),
  };
  const groups = files.map((file) => groupsIn(file, schema, options.groups));
  const parts = files.map((file, t) =>
    partOf(file, common, { groups: groups.includes(undefined) ? undefined : groups[t] }),
  );
  const { table, match } = files[0];
  const taken = new Set([...match.positions, match.label, groups[0]]);
  const leftOut = columnNames(table).flatMap((name, j) =>
    taken.has(j) ? [] : ({ name, why: "not-a-feature" } as const),
  );
  return new Reading({ parts, schema, leftOut, checksClasses: false });
}
