// Decides which column is the label and which are features.
import { fail } from "@fisherkit/core";
import { message, setting } from "@fisherkit/core/messages";
import type { LabelNeed, ReadOptions } from "../source.ts";
import { identifierKind, isIndexLevel } from "./identifiers.ts";
import { findLabel, type TableFacts } from "./label.ts";
import { describeLeftOut, type LeftOut, type LeftOutReason } from "./left-out.ts";
import { columnNames, findColumn, findColumns, isLabelName } from "./names.ts";
import { looksLikeClasses } from "./profile.ts";
import type { Schema, SchemaColumn } from "./schema.ts";

export interface Choice {
  /** Text features have empty `levels`, which are yet to be collected. */
  readonly schema: Schema;
  readonly leftOut: readonly LeftOut[];
  readonly testWhere?: SchemaColumn;
}

/** What the options and the identifiers settle, before the label is looked for. */
export interface Roles {
  readonly asked?: readonly number[];
  readonly groups?: number;
  readonly testWhere?: number;
  /** Columns that are neither features nor, unless named so, the label. */
  readonly setAside: ReadonlyMap<number, LeftOutReason>;
  /** The columns among which the label is looked for. */
  readonly open: readonly number[];
}

function identifierAt(table: TableFacts, j: number): LeftOutReason | undefined {
  if (table.width < 2 || table.declared?.label === j || isLabelName(table.names?.[j] ?? "")) return undefined;
  if (table.declared?.index?.includes(j)) return "index";
  const column = (table.ownColumns ?? table.columns)[j];
  // A level that looks like classes may be the label.
  const isIndex = isIndexLevel(column, table.names, j) && !looksLikeClasses(column);
  return identifierKind(column, table.names?.[j], j) ?? (isIndex ? "index" : undefined);
}

export function rolesOf(table: TableFacts, options: ReadOptions): Roles {
  const find = (name: string | undefined, option: string): number | undefined =>
    name === undefined ? undefined : findColumn(table, name, option);
  const groups = find(options.groups, "groups");
  const testWhere = find(options.testWhere?.column, "testWhere");
  const setAside = new Map<number, LeftOutReason>();
  for (const j of findColumns(table, options.ignore ?? [], "ignore")) setAside.set(j, "ignored");
  if (testWhere !== undefined) setAside.set(testWhere, "test-where");
  if (groups !== undefined) setAside.set(groups, "groups");
  const asked =
    options.features && findColumns(table, options.features, "features").filter((j) => !setAside.has(j));
  const isAsked = new Set(asked);
  const open: number[] = [];
  for (let j = 0; j < table.width; j++) {
    if (setAside.has(j) || isAsked.has(j)) continue;
    const identifier = identifierAt(table, j);
    if (identifier) setAside.set(j, identifier);
    else open.push(j);
  }
  return { asked, groups, testWhere, setAside, open };
}

function labelOf(
  table: TableFacts,
  roles: Roles,
  { label }: ReadOptions,
  need: LabelNeed,
): number | undefined {
  if (label === undefined) return need === "none" ? undefined : findLabel(table, roles.open, need);
  if (need === "none") {
    fail(
      "BAD_COLUMN",
      message("io.label-unused", "There is no use for {label}, since the labels do not come from a column.", {
        label: setting("label"),
      }),
    );
  }
  const position = findColumn(table, label, "label");
  const rival = [
    roles.asked?.includes(position) && "features",
    roles.groups === position && "groups",
    roles.testWhere === position && "testWhere",
  ].find(Boolean);
  if (!rival) return position;
  return fail(
    "BAD_COLUMN",
    message("io.label-used-twice", "{column} is the label, so it cannot also be given to {setting}.", {
      column: columnNames(table)[position],
      setting: setting(rival),
    }),
  );
}

function refuseNoFeatures(file: string, leftOut: readonly LeftOut[]): never {
  return fail(
    "BAD_COLUMN",
    message(
      "io.no-features",
      "{file} has no column of numbers to use as a feature.{count, plural, =0 {} other { Left out: {leftOut}.}} Name any with {features}.",
      { file, count: leftOut.length, leftOut: describeLeftOut(leftOut), features: setting("features") },
    ),
  );
}

export function chooseColumns(table: TableFacts, options: ReadOptions, need: LabelNeed): Choice {
  const { columns: facts } = table;
  const names = columnNames(table);
  const roles = rolesOf(table, options);
  const label = labelOf(table, roles, options, need);
  const isAsked = new Set(roles.asked);

  const reasonToLeave = (j: number): LeftOutReason | undefined => {
    if (isAsked.has(j)) return undefined;
    if (roles.setAside.has(j)) return roles.setAside.get(j);
    if (roles.asked) return "not-asked";
    if (facts[j].kind !== "numbers") return facts[j].kind;
    if (isIndexLevel(facts[j], table.names, j)) return "index";
    return isLabelName(names[j]) ? "label-name" : undefined;
  };
  const others = [...names.keys()].filter((j) => j !== label);
  const leftOut = others.flatMap((j) => {
    const why = reasonToLeave(j);
    return why && (facts[j].kind !== "empty" || table.names?.[j]) ? { name: names[j], why } : [];
  });
  const used = roles.asked ?? others.filter((j) => !reasonToLeave(j));
  if (used.length === 0) refuseNoFeatures(table.name, leftOut);

  const columns = used.map((position, place) => ({
    name: table.names ? names[position] : `x${(roles.asked ? position : place) + 1}`,
    position,
    ...(facts[position].kind === "text" && { levels: [] }),
    ...(facts[position].unit && { unit: facts[position].unit }),
  }));
  const columnAt = (position: number): SchemaColumn => ({ name: names[position], position });
  const schema = {
    header: table.names !== undefined,
    width: table.width,
    columns,
    ...(label !== undefined && { label: columnAt(label) }),
    ...(roles.groups !== undefined && { groups: columnAt(roles.groups) }),
    rowNames: label !== 0 && !isAsked.has(0) && identifierAt(table, 0) !== undefined,
    ...(options.na?.length && { na: options.na }),
  };
  return {
    schema,
    leftOut,
    testWhere: roles.testWhere === undefined ? undefined : columnAt(roles.testWhere),
  };
}
