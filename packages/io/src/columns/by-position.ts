// Without a header, a new file may lack the label, the row numbers or all unused columns.
import { fail } from "@fisherkit/core";
import { firstFew, message, setting } from "@fisherkit/core/messages";
import { tabulate } from "@fisherkit/core/toolkit";
import type { Table } from "../table.ts";
import { identifierKind, isNearlyDistinct, startsWithIdentifier } from "./identifiers.ts";
import { couldBeLabel, holdsKnownLabels, type Match, type Matching } from "./matching.ts";
import { findColumn } from "./names.ts";
import { profileAt } from "./profile.ts";
import type { Schema, SchemaColumn } from "./schema.ts";

/** For each column of the new file, its position in the training file, or one of these. */
type Arrangement = readonly number[];
const LABEL = -1;
const ROW_NAMES = -2;

function arrangementsOf(schema: Schema, used: readonly SchemaColumn[], addsRowNames: boolean): Arrangement[] {
  const { width, columns, label, rowNames } = schema;
  const all = tabulate(width, (j) => (j === label?.position ? LABEL : j));
  const only = (kept: readonly SchemaColumn[]): Arrangement => {
    const positions = new Set(kept.map(({ position }) => position));
    return all.filter((j) => positions.has(j) || j === LABEL);
  };
  const whole = rowNames ? [[ROW_NAMES, ...all.slice(1)], all.slice(1)] : [all];
  const labelled = [...whole, only(columns)];
  const bare = labelled.map((form) => form.filter((j) => j !== LABEL));
  const withLabel = label
    ? labelled
    : bare.flatMap((form) => [
        [...form, LABEL],
        [LABEL, ...form],
      ]);
  const forms = [...withLabel, ...bare, only(used).filter((j) => j !== LABEL)];
  return addsRowNames ? [...forms, ...forms.map((form) => [ROW_NAMES, ...form])] : forms;
}

function matchOf(form: Arrangement, schema: Schema, { need, used = schema.columns }: Matching): Match {
  const places = new Map(form.map((position, place) => [position, place]));
  if (schema.rowNames) places.set(0, form.indexOf(ROW_NAMES));
  const placeOf = ({ position }: SchemaColumn): number | undefined =>
    (places.get(position) ?? -1) < 0 ? undefined : places.get(position);
  const label = need === "none" ? undefined : places.get(LABEL);
  return { positions: used.map((column) => placeOf(column) as number), label, placeOf };
}

/** Narrows the arrangements that have the right width by what the first and last columns hold. */
function likeliest(
  forms: readonly Arrangement[],
  schema: Schema,
  table: Table,
  matching: Matching,
): readonly Arrangement[] {
  const first = profileAt(table, 0);
  const textFeatures = new Set(schema.columns.filter(({ levels }) => levels).map(({ position }) => position));
  const features = new Set(schema.columns.map(({ position }) => position));
  const wantsNumbers = (position: number): boolean => features.has(position) && !textFeatures.has(position);
  const hasNumbers = (place: number): boolean => profileAt(table, place).kind === "numbers";
  const isLabelled = (form: Arrangement): boolean => form.includes(LABEL);
  const isKnown = (form: Arrangement): boolean => holdsKnownLabels(table, form.indexOf(LABEL), matching);
  const isIdentified = first.kind === "text" || startsWithIdentifier(table) || (first.whole && first.rises);
  const tests: ((form: Arrangement) => boolean)[] = [
    (form) => [0, table.width - 1].every((place) => !wantsNumbers(form[place]) || hasNumbers(place)),
    (form) => form[0] !== ROW_NAMES || first.kind === "text" || (first.whole && isNearlyDistinct(first)),
    (form) => (isLabelled(form) ? isKnown(form) : isIdentified),
    // Long numbers that training took for a feature are one here too.
    (form) =>
      form.length === schema.width &&
      !schema.rowNames &&
      isLabelled(form) &&
      isKnown(form) &&
      identifierKind(first, table.names?.[0], 0) === "identifier",
    (form) => form[0] === ROW_NAMES && startsWithIdentifier(table),
    (form) => matching.need === "required" && isLabelled(form),
  ];
  const left = tests.reduce(
    (left, test) => (left.length > 1 && left.some(test) ? left.filter(test) : left),
    forms,
  );
  // Test labels that are no classes are refused later by name, which says more than a refusal here.
  const areAllUnknown =
    matching.need === "required" &&
    matching.classes &&
    left.every((form) => isLabelled(form) && !isKnown(form));
  return areAllUnknown ? left.slice(0, 1) : left;
}

function refuseWidth(table: Table, used: readonly SchemaColumn[]): never {
  return fail(
    "BAD_COLUMN",
    message(
      "io.columns-do-not-line-up",
      "{file} has {width, plural, one {# column} other {# columns}}, which cannot be matched with the {count, plural, one {# feature} other {# features}} ({features}), with or without a label.",
      {
        file: table.name,
        width: table.width,
        count: used.length,
        features: firstFew(
          used.map(({ name }) => name),
          8,
        ),
      },
    ),
  );
}

function refuseSeveral(table: Table, { name }: SchemaColumn, places: readonly number[]): never {
  return fail(
    "BAD_COLUMN",
    message(
      "io.columns-unclear",
      "{file} can be matched with the training file in several ways: {feature} could be in any of the columns {places}. Give it the same columns as the training file, or name its columns with {names}.",
      {
        file: table.name,
        feature: name,
        places: [...new Set(places)].sort((a, b) => a - b),
        names: setting("names"),
      },
    ),
  );
}

export function byPosition(schema: Schema, table: Table, matching: Matching): Match {
  const { need, label, used = schema.columns } = matching;
  const asked =
    label !== undefined && !schema.label && need !== "none" ? findColumn(table, label, "label") : undefined;
  const addsRowNames = !schema.rowNames && startsWithIdentifier(table);
  const first = profileAt(table, 0);
  const startsWithFractions = first.kind === "numbers" && !first.whole;
  const fitting = arrangementsOf(schema, used, addsRowNames).filter((form) => {
    const place = form.indexOf(LABEL);
    if (form.length !== table.width) return false;
    if (form[0] === ROW_NAMES && form.length < schema.width && startsWithFractions) return false;
    if (asked !== undefined) return place === asked;
    const isAsTrained = form.length === schema.width && schema.label !== undefined && !addsRowNames;
    return place < 0 || (need === "required" && isAsTrained) || couldBeLabel(table, place, matching);
  });
  const different = [...new Map(fitting.map((form) => [form.join(), form])).values()];
  if (different.length === 0) refuseWidth(table, used);
  const [match, ...rivals] = likeliest(different, schema, table, matching).map((form) =>
    matchOf(form, schema, matching),
  );
  const unclear = used.findIndex((_, j) =>
    rivals.some(({ positions }) => positions[j] !== match.positions[j]),
  );
  if (unclear >= 0)
    refuseSeveral(
      table,
      used[unclear],
      [match, ...rivals].map(({ positions }) => positions[unclear] + 1),
    );
  return match;
}
