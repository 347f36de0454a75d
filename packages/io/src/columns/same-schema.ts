import { type Described, fail, type Message } from "@fisherkit/core";
import { firstFew, message } from "@fisherkit/core/messages";
import { nameKey } from "@fisherkit/core/toolkit";
import { sizeText } from "../formats/pictures/size.ts";
import { levelKey } from "./levels.ts";
import { type Schema, type SchemaColumn, schemaOf } from "./schema.ts";

function columnDifference(ours: SchemaColumn, theirs: SchemaColumn): Message | undefined {
  const keysOf = ({ levels }: SchemaColumn): string => JSON.stringify(levels?.map(levelKey));
  if (ours.levels && theirs.levels && keysOf(ours) !== keysOf(theirs)) {
    return message(
      "io.other-levels",
      "Its column {column} has the values {theirs}, but the first has {ours}. Summarize the tables together, or leave that column out.",
      { column: ours.name, theirs: firstFew(theirs.levels), ours: firstFew(ours.levels) },
    );
  }
  if (!ours.unit || !theirs.unit || ours.unit === theirs.unit) return undefined;
  return message("io.other-unit", "Its column {column} is in {theirs}, but the first is in {ours}.", {
    column: ours.name,
    theirs: theirs.unit,
    ours: ours.unit,
  });
}

function differenceOf(ours: Schema, theirs: Schema): Message | undefined {
  const [label, otherLabel] = [ours, theirs].map((schema) => schema.header && schema.label?.name);
  if (label && otherLabel && nameKey(label) !== nameKey(otherLabel)) {
    return message("io.other-label", "Its label is {theirs}, but that of the first is {ours}.", {
      theirs: otherLabel,
      ours: label,
    });
  }
  const [size, otherSize] = [ours, theirs].map(({ picture }) => picture && sizeText(picture));
  if (size && otherSize && size !== otherSize) {
    return message("io.other-picture", "Its pictures are {theirs}, but those of the first are {ours}.", {
      theirs: otherSize,
      ours: size,
    });
  }
  const byName = new Map(theirs.columns.map((column) => [nameKey(column.name), column]));
  return ours.columns
    .map((column) => columnDifference(column, byName.get(nameKey(column.name)) ?? column))
    .find(Boolean);
}

/** Refuses to join moments whose features have the same names but other meanings. `file` names `other`. */
export function checkSameSchema(first: Described, other: Described, file: string): void {
  const why = differenceOf(schemaOf(first), schemaOf(other));
  if (why) {
    fail(
      "BAD_MOMENTS",
      message("io.other-schema", "{file} cannot be joined with the first file. {why}", { file, why }),
    );
  }
}
