// The formulas that turn a typed row into what the classifier reads. A value that cannot be used gives #N/A.
import { t } from "@fisherkit/core/messages";
import { LARGEST_VALUE } from "@fisherkit/core/toolkit";
import type { SchemaColumn } from "@fisherkit/io";
import { columnsOf, type Feature } from "../inputs.ts";
import type { Program } from "../program.ts";
import type { Block, ModelSheet, RowSheet } from "./sheets.ts";

export interface Sheets {
  readonly model: ModelSheet;
  readonly rows: RowSheet;
}

/** EXACT is used because MATCH and COUNTIF read * and ? in a user's text as wildcards. */
const isAmong = (text: string, range: string): string => `SUMPRODUCT(--EXACT(${text},${range}))>0`;

/** Each text column's cell with the number of its value: 0 for an unknown one, and −1 for a missing one. */
function placesOf(
  { model, rows }: Sheets,
  { missing }: Program,
  typed: ReadonlyMap<SchemaColumn, string>,
): Map<SchemaColumn, string> {
  const textColumns = [...typed].filter(([{ levels }]) => levels);
  if (textColumns.length === 0) return new Map();
  const spellings = model.add(t("export.missing-text", "A missing text"), [missing.texts.filter(Boolean)]);
  const places = textColumns.map(([column, cell]): [SchemaColumn, string] => {
    const { name, levels = [] } = column;
    const { range } = model.add(t("export.values-of", "Values of {column}", { column: name }), [levels]);
    const text = `TRIM(${cell})`;
    const isMissing = `AND(${isAmong(text, spellings.range)},NOT(${isAmong(text, range)}))`;
    const place = `SUMPRODUCT(EXACT(LOWER(${text}),LOWER(${range}))*(COLUMN(${range})-1))`;
    const heading = t("export.place-of", "number of the {column} value", { column: name });
    return [
      column,
      rows.working([heading], [`IFERROR(IF(OR(${text}="",${isMissing}),-1,${place}),-1)`]).cells[0],
    ];
  });
  return new Map(places);
}

export function readFeatures(sheets: Sheets, program: Program, inputs: Block): Block {
  const { model, rows } = sheets;
  const { features, missing, fillsMissing } = program;
  const typed = new Map(columnsOf(features).map((column, j) => [column, inputs.cells[j]]));
  const places = placesOf(sheets, program, typed);
  const names = features.map(({ name }) => name);
  const filling = fillsMissing && {
    values: model.add(t("export.fills", "Filled values"), [features.map(({ fill = 0 }) => fill)], [], names),
    words: model.add(t("export.missing-number", "A missing number"), [missing.words.filter(Boolean)]).range,
  };

  const formulaOf = ({ column, level }: Feature, j: number): string => {
    const fill = filling ? filling.values.cell(0, j) : "NA()";
    const [cell, place] = [typed.get(column), places.get(column)];
    if (level !== undefined)
      return `IF(${place}>0,IF(${place}=${level + 1},1,0),IF(${place}<0,${fill},NA()))`;
    const isMissing = filling && `OR(TRIM(${cell})="",${isAmong(`LOWER(TRIM(${cell}))`, filling.words)})`;
    const otherwise = isMissing ? `IF(IFERROR(${isMissing},TRUE),${fill},NA())` : "NA()";
    const number = `IF(ABS(${cell})<=${LARGEST_VALUE},${cell},NA())`;
    const isCode = missing.codes.map((code) => `${cell}=${code}`).join(",");
    return `IF(ISNUMBER(${cell}),${isCode ? `IF(OR(${isCode}),${fill},${number})` : number},${otherwise})`;
  };
  return rows.working(
    names.map((feature) => t("export.feature-heading", "feature: {feature}", { feature })),
    features.map(formulaOf),
  );
}

export function transformed({ model, rows }: Sheets, program: Program, features: Block): Block {
  let names: readonly string[] = program.features.map(({ name }) => name);
  let x = features;
  for (const transform of program.transforms) {
    const { outputs } = transform;
    const centre = model.add(t("export.centre", "Centre"), [transform.centre], [], names);
    if (transform.kind === "scale") {
      const factors = model.add(t("export.factors", "Factors"), [transform.factors], [], names);
      x = rows.working(
        outputs.map((feature) => t("export.scaled-heading", "scaled: {feature}", { feature })),
        x.cells.map((cell, j) => `(${cell}-${centre.cell(0, j)})*${factors.cell(0, j)}`),
      );
    } else {
      const axes = model.add(t("export.axes", "Axes"), transform.axes, outputs, names);
      const gap = `${x.range}-${centre.range}`;
      x = rows.working(
        outputs,
        outputs.map((_, i) => `SUMPRODUCT(${gap},${axes.row(i)})`),
      );
    }
    names = outputs;
  }
  return x;
}
