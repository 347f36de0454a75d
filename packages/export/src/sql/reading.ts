// A table's raw values as features, in SQL.
import { LARGEST_VALUE } from "@fisherkit/core/toolkit";
import { labelIn, type SchemaColumn } from "@fisherkit/io";
import { columnsOf, type Feature, type Missing } from "../inputs.ts";
import type { Program } from "../program.ts";
import type { Dialect } from "./dialects.ts";
import { double, sumOf } from "./expressions.ts";
import type { Stages } from "./stages.ts";

/** The place that a missing text has among its column's values. */
const MISSING_PLACE = -1;

export function textOf(value: string, dialect: Dialect): string {
  return `trim(CAST(${value} AS ${dialect.text}))`;
}

export function isAmong(text: string, spellings: readonly string[], dialect: Dialect): string {
  return `${text} IN (${spellings.map(dialect.string).join(", ")})`;
}

function numberValue(
  value: string,
  { words, codes }: Missing,
  fill: number | undefined,
  dialect: Dialect,
): string {
  const number = dialect.number(value);
  const filled = fill === undefined ? "NULL" : double(fill);
  const isMissing = `${value} IS NULL OR ${isAmong(`lower(${textOf(value, dialect)})`, words, dialect)}`;
  const cases = [
    ...(fill === undefined ? [] : [`WHEN ${isMissing} THEN ${filled}`]),
    ...(codes.length === 0 ? [] : [`WHEN ${number} IN (${codes.map(double).join(", ")}) THEN ${filled}`]),
    `WHEN abs(${number}) <= ${double(LARGEST_VALUE)} THEN ${number}`,
  ];
  return `CASE ${cases.join(" ")} END`;
}

/** A text's place among the values of training, whatever its letter case. NULL for any other text. */
function levelPlace(value: string, levels: readonly string[], program: Program, dialect: Dialect): string {
  const text = textOf(value, dialect);
  const byText = levels.map((level, place) => `WHEN lower(${dialect.string(level)}) THEN ${place}`);
  const byNumber = levels.flatMap((level, place) => {
    const number = labelIn(level);
    return typeof number === "number" ? `WHEN ${double(number)} THEN ${place}` : [];
  });
  const asNumber =
    byNumber.length > 0 ? ` ELSE CASE ${dialect.numberInText(text)} ${byNumber.join(" ")} END` : "";
  const spellings = program.missing.texts.filter((spelling) => !levels.includes(spelling));
  const isMissing = `${value} IS NULL OR ${isAmong(text, spellings, dialect)}`;
  const missing = program.fillsMissing ? MISSING_PLACE : "NULL";
  return `CASE WHEN ${isMissing} THEN ${missing} ELSE CASE lower(${text}) ${byText.join(" ")}${asNumber} END END`;
}

/** 1 where a text column's place is that of the feature's own value. */
function indicator(place: string, { level, fill }: Feature, dialect: Dialect): string {
  const filled = fill === undefined ? "" : ` WHEN ${MISSING_PLACE} THEN ${double(fill)}`;
  return `CAST(CASE ${place} WHEN ${level} THEN 1e0${filled} ELSE 0e0 END AS ${dialect.double})`;
}

/** The columns of a program's features, from the table called `row`, and whether the row can be answered. */
export function readFeatures(
  stages: Stages,
  program: Program,
  row: string,
): { x: string[]; isUsable: string } {
  const { dialect } = stages;
  const columns = columnsOf(program.features);
  const fills = new Map(program.features.map(({ column, fill }) => [column, fill]));
  const read = (column: SchemaColumn): string => {
    const value = `${row}.${dialect.identifier(column.name)}`;
    return column.levels
      ? levelPlace(value, column.levels, program, dialect)
      : numberValue(value, program.missing, fills.get(column), dialect);
  };
  const values = stages.add("value", columns.map(read));
  const named = new Map(columns.map((column, j) => [column, values[j]]));
  const indicated = program.features.filter(({ column }) => column.levels);
  const [isUsable, ...indicators] = stages.add("read", [
    `(${sumOf(values)}) IS NOT NULL`,
    ...indicated.map((feature) => indicator(named.get(feature.column) as string, feature, dialect)),
  ]);
  const x = program.features.map(
    ({ column }) => (column.levels ? indicators.shift() : named.get(column)) as string,
  );
  return { x, isUsable };
}
