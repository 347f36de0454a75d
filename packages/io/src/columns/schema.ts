import { fail } from "@fisherkit/core";
import { isRecord, MAX_COLUMNS } from "@fisherkit/core/toolkit";

export interface SchemaColumn {
  readonly name: string;
  /** From 0, in the training file. */
  readonly position: number;
  /** For a text column, its values. They become indicator features. */
  readonly levels?: readonly string[];
}

/** How a training file's columns became features. It is saved with the model, to read new files alike. */
export interface Schema {
  /** Without a header, columns are matched by position. */
  readonly header: boolean;
  readonly width: number;
  readonly columns: readonly SchemaColumn[];
  readonly label?: SchemaColumn;
  /** Whether the first column named or counted the rows. */
  readonly rowNames: boolean;
}

/** Two values need one indicator. More get one each, so that no value is nearer than another to the rest. */
export function indicatedLevels({ levels = [] }: Pick<SchemaColumn, "levels">): readonly string[] {
  return levels.length === 2 ? levels.slice(1) : levels;
}

export function featuresOf({ columns }: Pick<Schema, "columns">): string[] {
  return columns.flatMap((column) =>
    column.levels ? indicatedLevels(column).map((level) => `${column.name}=${level}`) : column.name,
  );
}

function isColumn(value: unknown, width: number): boolean {
  if (!isRecord(value) || typeof value.name !== "string") return false;
  const { position, levels } = value as unknown as SchemaColumn;
  const areLevels =
    Array.isArray(levels) && levels.length > 0 && levels.every((level) => typeof level === "string");
  return (
    Number.isInteger(position) && position >= 0 && position < width && (levels === undefined || areLevels)
  );
}

/** A model's schema, checked. A model that the library fitted has none, and gets the plain one. */
export function schemaOf({ features, schema }: { features: readonly string[]; schema?: object }): Schema {
  if (!schema) {
    const columns = features.map((name, position) => ({ name, position }));
    return {
      header: features.some((name, j) => name !== `x${j + 1}`),
      width: features.length,
      columns,
      rowNames: false,
    };
  }
  const { header, width, columns, label, rowNames } = schema as Schema;
  const isSound =
    typeof header === "boolean" &&
    typeof rowNames === "boolean" &&
    Number.isInteger(width) &&
    width <= MAX_COLUMNS + 1 &&
    Array.isArray(columns) &&
    [...columns, ...(label === undefined ? [] : [label])].every((column) => isColumn(column, width)) &&
    new Set([...columns, label].map((column) => column?.position)).size === columns.length + 1 &&
    JSON.stringify(featuresOf({ columns })) === JSON.stringify(features);
  return isSound
    ? (schema as Schema)
    : fail("BAD_MODEL", "This model cannot be loaded: its schema does not match its features.");
}
