// Columns that name or count the rows. They are no features, since they can give the class away.
import { nameKey } from "@fisherkit/core/toolkit";
import type { Table } from "../table.ts";
import { type ColumnFacts, looksLikeClasses, profileAt } from "./profile.ts";

export type IdentifierKind = "row-names" | "counter" | "identifier";

/** What programs call the index that they write as the first column. */
const INDEX =
  /^(|#|id|idx|index|no\.?|nr\.?|n°|obs|case|row|row[ ._]?(names?|num)|unnamed: 0(\.\d)?|\.\.\.1)$/;

const THING =
  "(row|case|sample|record|patient|subject|student|person|participant|user|customer|specimen|serial)";

/** On a heading's words in lower case. "Glycemic index" and "number of visits" are measurements. */
const NAMED_ID = /(^| )(id|uid|uuid|guid|identifier)( |$)/;
const NAMED_NUMBER = new RegExp(
  `(^| )(no|nr|num|number|idx|n°|№|#)$|^(index|${THING}( ?(id|no|index|code|key))?)$|^[ps]id$|[编序学工卡账]号|(样本|病历|住院|身份证)号|番号`,
);

function wordsOf(heading: string): string {
  return nameKey(
    heading.replace(
      /(?<=\p{Ll})(?=\p{Lu})|[_.:-]|(?=#)|(?<=\p{Script=Han})(?=[A-Za-z])|(?<=[A-Za-z])(?=\p{Script=Han})/gu,
      " ",
    ),
  );
}

export function isIdentifierName(heading: string): boolean {
  return NAMED_ID.test(wordsOf(heading)) || NAMED_NUMBER.test(wordsOf(heading));
}

export function isNearlyDistinct({ distinct, present }: ColumnFacts): boolean {
  return present > 0 && distinct >= 0.9 * present;
}

/** Fewer rows than this could be doses or days that happen to run 1, 2, 3. */
const LEAST_COUNTED = 15;

/** Whole numbers of six digits are seldom measurements. */
const LONG_NUMBER = 100_000;

/** Rows may have been shuffled or deleted since they were numbered. */
function countsRows(column: ColumnFacts, heading: string | undefined): boolean {
  if (!column.whole || column.distinct < column.present) return false;
  const { least, greatest, present, rises } = column;
  const fromStart = (least === 0 || least === 1) && greatest <= present * (rises ? 1.25 : 1);
  const runs = rises === true && greatest - least === present - 1;
  const isIndex = heading !== undefined && INDEX.test(nameKey(heading));
  return (fromStart || runs) && (isIndex || present >= LEAST_COUNTED || (fromStart && heading === "X"));
}

/** `heading` is absent where the table has no header. */
export function identifierKind(
  column: ColumnFacts,
  heading: string | undefined,
  position: number,
): IdentifierKind | undefined {
  if ((position === 0 || heading === "") && countsRows(column, heading)) return "counter";
  if (heading === undefined) {
    const isLong = position === 0 && column.whole && (column.median ?? column.least) >= LONG_NUMBER;
    return isLong && isNearlyDistinct(column) ? "identifier" : undefined;
  }
  if (position === 0 && heading === "")
    return (column.whole && !looksLikeClasses(column)) ||
      (column.present > 0 && column.distinct === column.present)
      ? "row-names"
      : undefined;
  const isIndex = INDEX.test(nameKey(heading)) && (position === 0 || heading !== "");
  if (!isIndex && !isIdentifierName(heading)) return undefined;
  // "NO" may be a gas, and "Reynolds number" a measurement. Their fractions show it.
  const mayBeMeasured = column.kind === "numbers" && !column.whole && !NAMED_ID.test(wordsOf(heading));
  return !mayBeMeasured && isNearlyDistinct(column) ? "identifier" : undefined;
}

/** pandas writes an index of any number of levels first and with no headings, and reads these back as "Unnamed: 0" …. */
export function isIndexLevel(column: ColumnFacts, names: readonly string[] = [], position: number): boolean {
  return position < names.findIndex((name, j) => name !== "" && name !== `Unnamed: ${j}`) && column.whole;
}

export function startsWithIdentifier(table: Table): boolean {
  if (table.width < 2 || table.picture || table.declared?.label === 0) return false;
  const isDeclared = table.declared?.index?.includes(0) === true;
  return isDeclared || identifierKind(profileAt(table, 0), table.names?.[0], 0) !== undefined;
}
