// Training files: what they settle becomes the schema.
import { type Dataset, fail } from "@fisherkit/core";
import { message, setting, show } from "@fisherkit/core/messages";
import { checkLimit, MAX_COLUMNS } from "@fisherkit/core/toolkit";
import { type Cell, isMissingText, type Mark, missingCodeTest } from "../cells.ts";
import { levelsOf } from "../columns/levels.ts";
import { markEvidence, shownMark } from "../columns/marks.ts";
import { matchTable, sameColumns } from "../columns/match.ts";
import type { Match } from "../columns/matching.ts";
import { featuresOf, type Schema, type SchemaColumn } from "../columns/schema.ts";
import { groupCandidates } from "../columns/subjects.ts";
import { checkNames } from "../formats/given-names.ts";
import { checkPictureSize } from "../formats/pictures/size.ts";
import { rowsOf } from "../formats/rows.ts";
import type { OpenOptions, Source } from "../source.ts";
import { chooseFrom, isAlike } from "./evidence.ts";
import { haveVerbatimLabels, type OpenFile, openFiles } from "./files.ts";
import { checkOptionsUsed } from "./options-used.ts";
import { type MatchedFile, partOf } from "./part.ts";
import { Reading } from "./reading.ts";
import type { Summary } from "./summary.ts";

function matchWithLead(schema: Schema, file: OpenFile, lead: OpenFile): Match {
  const [{ table, need }, first] = [file, lead.table];
  if (table.picture && first.picture)
    checkPictureSize(
      table.sample[0].file ?? table.name,
      table.picture,
      first.picture,
      first.sample[0].file ?? first.name,
    );
  if (isAlike(file, lead)) return sameColumns(schema);
  if (!table.names && need === "none" && lead.need === "none" && table.width !== first.width) {
    fail(
      "BAD_COLUMN",
      message(
        "io.other-width",
        "{file} has {width, plural, one {# column} other {# columns}}, but {first} has {wanted}.",
        {
          file: table.name,
          width: table.width,
          first: first.name,
          wanted: first.width,
        },
      ),
    );
  }
  return matchTable(schema, table, { need });
}

/** Text features need their values before any row can be converted, which takes a pass of its own. */
async function collectLevels(
  { columns }: Schema,
  files: readonly MatchedFile[],
): Promise<Map<number, string[]>> {
  const found = new Map(columns.flatMap(({ levels }, j): [number, string[]][] => (levels ? [[j, []]] : [])));
  for (const { table, match } of found.size > 0 ? files : []) {
    const isCode = missingCodeTest(table.na);
    for await (const rows of rowsOf(table)) {
      for (const [j, levels] of found) {
        const place = match.positions[j];
        const isMissing = (cell: Cell): boolean =>
          isCode(cell) || (table.declared?.text?.includes(place) ? cell === "" : isMissingText(cell));
        const cells = [...new Set(rows.map((row) => row.cells[place]))].filter((cell) => !isMissing(cell));
        found.set(j, levelsOf([...levels, ...cells], columns[j].name));
      }
    }
  }
  return found;
}

/** The first mark that any file shows for a column, else the one that is assumed for it. */
function settledMark(files: readonly MatchedFile[], column: number): Mark | undefined {
  const written = files.filter(({ table }) => table.usualMark);
  const shown = written.map(({ marks, match }) => shownMark(marks, match.positions[column]));
  const mark = shown.find((mark) => mark !== undefined && mark !== "?") ?? written[0]?.marks.usual;
  return mark === "?" ? undefined : mark;
}

async function settle(chosen: Schema, files: readonly MatchedFile[]): Promise<Schema> {
  const levels = await collectLevels(chosen, files);
  const columns = chosen.columns.map((column, j) => {
    const decimal = settledMark(files, j);
    return { ...column, ...(column.levels ? { levels: levels.get(j) } : decimal && { decimal }) };
  });
  const features = featuresOf({ columns });
  checkLimit(features.length, MAX_COLUMNS, message("io.features", "features"));
  if (new Set(features).size < features.length)
    fail(
      "BAD_COLUMN",
      message("io.same-feature-names", "Two features would have the same name. Rename a column."),
    );
  return { ...chosen, columns };
}

function requiredPlace({ table, match }: MatchedFile, column: SchemaColumn, option: string): number {
  return (
    match.placeOf(column) ??
    fail(
      "BAD_COLUMN",
      message("io.lacks-column", "{file} has no column {column} for {setting}.", {
        file: table.name,
        column: show(column.name),
        setting: setting(option),
      }),
    )
  );
}

async function openTrainingFiles(sources: readonly Source[], options: OpenOptions): Promise<OpenFile[]> {
  const files = await openFiles(sources, options, [], "labels");
  // Sparse files each show only the features that they use.
  const sparse = files.flatMap(({ table }) => (table.dialect.format === "libsvm" && table.names) || []);
  return sparse.length > 0 && sources.length > 1 ? openFiles(sources, options, sparse, "labels") : files;
}

/** Understands training files: finds the label and the features, from the start of each. */
export async function openData(sources: readonly Source[], options: OpenOptions = {}): Promise<Reading> {
  const opened = await openTrainingFiles(sources, options);
  const lead = Math.max(
    0,
    opened.findIndex(({ need }) => need !== "none"),
  );
  checkNames(opened[lead].table, sources[lead].options?.names ?? options.names);
  // With a file of labels, `label` names one of its columns.
  const choice = await chooseFrom(
    opened,
    lead,
    options.labelFile ? { ...options, label: undefined } : options,
  );
  const files = choice.files.map((file) => ({
    ...file,
    match: matchWithLead(choice.schema, file, choice.files[lead]),
    marks: markEvidence(file.table, file.decimal),
  }));
  const schema = await settle(choice.schema, files);
  const isVerbatim = await haveVerbatimLabels(files);
  const keepsIncomplete = options.incomplete === "keep";
  const common = { schema, used: schema.columns, options, keepsIncomplete, known: [], isVerbatim };
  const value = options.testWhere?.value ?? "";
  const parts = files.map((file) =>
    partOf(file, common, {
      groups: schema.groups && requiredPlace(file, schema.groups, "groups"),
      where: choice.testWhere && {
        position: requiredPlace(file, choice.testWhere, "testWhere"),
        value,
        isWanted: false,
      },
    }),
  );
  const checksClasses = parts[0].recipe.needsLabel;
  const candidates = checksClasses && !choice.testWhere ? groupCandidates(files[lead].table, schema) : [];
  return new Reading({ parts, schema, leftOut: choice.leftOut, groupCandidates: candidates, checksClasses });
}

/**
 * Reads whole files into a Dataset.
 *
 * @example const { data } = await readDataset([bytesSource("people.csv", bytes)], { label: "sex" });
 */
export async function readDataset(
  sources: readonly Source[],
  options?: OpenOptions,
): Promise<{ data: Dataset; summary: Summary; test?: Dataset }> {
  const reading = await openData(sources, options);
  const data = await reading.dataset();
  const test = await reading.test?.dataset();
  checkOptionsUsed(options ?? {}, [reading.summary, reading.test?.summary]);
  return { data, summary: reading.summary, ...(test && { test }) };
}
