// A table's columns, and what each value means. NULL is missing, and so is all that is missing in a file.
import type { Label } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { LARGEST_VALUE } from "@fisherkit/core/toolkit";
import { double, isAmong, type Missing, textOf } from "@fisherkit/export/toolkit";
import { areVerbatim, labelIn } from "@fisherkit/io";
import type { Database } from "./database.ts";

/** Stands for a value that is neither usable nor missing, such as an infinity or a word among numbers. */
export const UNUSABLE = double(2 * LARGEST_VALUE);

/** A "nested" value, such as an array, has no text form in every engine. */
type Storage = "float" | "exact" | "text" | "nested";

function storageOf(type: string): Storage {
  if (/^(array|map|row|struct|union)\(|\]$|^(varbinary|bytea|blob|jsonb?)$/i.test(type)) return "nested";
  if (/^(real|float|double)\b/i.test(type)) return "float";
  return /^(u?(tiny|small|big|huge)?int(eger)?|decimal|numeric)\b/i.test(type) ? "exact" : "text";
}

export class Column {
  readonly name: string;
  readonly storage: Storage;
  /** The value as it is stored. */
  readonly raw: string;
  readonly #database: Database;
  readonly #missing: Missing;

  constructor(database: Database, name: string, type: string, missing: Missing) {
    this.name = name;
    this.storage = storageOf(type);
    this.raw = database.dialect.identifier(name);
    this.#database = database;
    this.#missing = missing;
  }

  get isNumeric(): boolean {
    return this.storage === "float" || this.storage === "exact";
  }

  get #spelt(): string {
    return textOf(this.raw, this.#database.dialect);
  }

  get #cast(): string {
    return this.isNumeric
      ? this.#database.asDouble(this.raw)
      : this.#database.dialect.numberInText(this.#spelt);
  }

  /** The first WHEN of a CASE, if the user has codes for missing. */
  get #whenCode(): string {
    const { codes } = this.#missing;
    return codes.length > 0 ? `WHEN ${this.#cast} IN (${codes.map(double).join(", ")}) THEN NULL ` : "";
  }

  /** As text, or NULL where it is missing. Text keeps every digit of a BIGINT. */
  get text(): string {
    const isMissing = isAmong(this.#spelt, this.#missing.texts, this.#database.dialect);
    return `CASE ${this.#whenCode}WHEN NOT ${isMissing} THEN ${this.#spelt} END`;
  }

  /** As a double, NULL where it is missing, or `UNUSABLE`. */
  get number(): string {
    const size = `abs(${this.#cast})`;
    // NaN is not below infinity in any engine.
    const isPresent = this.isNumeric
      ? `${size} <= ${this.#database.asDouble("'Infinity'")}`
      : `NOT ${isAmong(`lower(${this.#spelt})`, this.#missing.words, this.#database.dialect)}`;
    return `CASE ${this.#whenCode}WHEN ${size} <= ${double(LARGEST_VALUE)} THEN ${this.#cast} WHEN ${isPresent} THEN ${UNUSABLE} END`;
  }

  /** The labels that values of `text` stand for. */
  labelsOf(texts: readonly string[]): Map<string, Label> {
    const areCodes = this.storage === "text" && areVerbatim(texts);
    // Trino writes the double 1 as 1.0E0.
    const labelOf = (text: string): Label => labelIn(this.storage === "float" ? Number(text) : text);
    return new Map(texts.map((text) => [text, areCodes ? text : labelOf(text)]));
  }

  /** As in a file, letter case does not matter, and 1 is 1.0. */
  equals(value: string): string {
    const label = labelIn(value);
    if (typeof label === "number") return `${this.#cast} = ${double(label)}`;
    return `lower(${this.#spelt}) = lower(${this.#database.dialect.string(value.trim())})`;
  }
}

export async function describeColumns(database: Database, missing: Missing): Promise<Column[]> {
  const { engine, dialect, table } = database;
  const rows = await database.run(
    engine.describe(table, dialect.string(table)),
    message("sql.task-columns", "Reading the columns"),
  );
  return rows.map(([name, type]) => new Column(database, String(name), String(type), missing));
}
