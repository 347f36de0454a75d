// Parquet is read one row group at a time.
import { isRecord, sum, tabulate } from "@fisherkit/core/toolkit";
import {
  type AsyncBuffer,
  type Compressors,
  type FileMetaData,
  type ParquetReadOptions,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
} from "hyparquet";
import { type Cell, cellOf, tidyText } from "../cells.ts";
import { Profile } from "../columns/profile.ts";
import { checkColumns, checkHeldBytes, heldBytes } from "../limits.ts";
import { type ByteSource, bytesSource } from "../source.ts";
import { CELLS, isBlank, plainLayout, type Row, rowsInPiece, type Table } from "../table.ts";
import { parsing } from "./signatures.ts";

const FORMAT = "Parquet";

/** The file's index is at its end. A source that cannot seek is held whole. */
async function seekable(source: ByteSource): Promise<AsyncBuffer> {
  const { size } = source;
  if (!source.slice || size === undefined) return seekable(bytesSource(source.name, await heldBytes(source)));
  async function slice(start: number, end = size as number): Promise<ArrayBuffer> {
    // The reader asks ahead and would leave a refusal unhandled. It notices the lack of bytes itself.
    if (!(start >= 0 && start <= end && end <= (size as number))) return new ArrayBuffer(0);
    return new Uint8Array((await source.slice?.(start, end)) ?? []).buffer;
  }
  return { byteLength: size, slice };
}

/** The reader itself unpacks only Snappy, which is the usual one. */
async function compressorsFor({ row_groups }: FileMetaData): Promise<Compressors | undefined> {
  const codecs = row_groups.flatMap(({ columns }) => columns.map(({ meta_data }) => meta_data?.codec));
  if (codecs.every((codec) => codec === "SNAPPY" || codec === "UNCOMPRESSED")) return undefined;
  return (await import("hyparquet-compressors")).compressors;
}

/** The columns that were the index of a pandas table. */
function indexNames({ key_value_metadata }: FileMetaData): unknown[] {
  const notes: unknown = JSON.parse(key_value_metadata?.find(({ key }) => key === "pandas")?.value ?? "{}");
  return isRecord(notes) && Array.isArray(notes.index_columns) ? notes.index_columns : [];
}

/** A column comes in pages, which need not end where those of the others do. */
function* cellsIn(pages: readonly ArrayLike<unknown>[]): Generator<Cell, undefined> {
  for (const page of pages) for (let i = 0; i < page.length; i++) yield cellOf(page[i]);
}

/** The cells of each column in the rows from `rowStart` to `rowEnd`, which are of one row group. */
async function columnsOf(
  reading: ParquetReadOptions & { rowStart: number; rowEnd: number },
  names: readonly string[],
): Promise<Generator<Cell, undefined>[]> {
  const columns = new Map(names.map((name) => [name, [] as ArrayLike<unknown>[]]));
  await parquetRead({
    ...reading,
    onChunk: ({ columnName, columnData }) => columns.get(columnName)?.push(columnData),
  });
  return [...columns.values()].map((pages) => {
    if (sum(pages.map(({ length }) => length)) < reading.rowEnd - reading.rowStart)
      throw new RangeError("A column is short.");
    return cellsIn(pages);
  });
}

export async function openParquet(source: ByteSource): Promise<Table> {
  const { name } = source;
  const file = await seekable(source);
  const { metadata, names, index, counts, compressors } = await parsing(name, FORMAT, async () => {
    const metadata = await parquetMetadataAsync(file);
    const names = parquetSchema(metadata).children.map(({ element }) => element.name);
    checkColumns(names.length, name);
    const counts = metadata.row_groups.map(({ num_rows, total_byte_size }) => {
      checkHeldBytes(
        Math.max(Number(total_byte_size), Number(num_rows) * names.length * Float64Array.BYTES_PER_ELEMENT),
        name,
      );
      return Number(num_rows);
    });
    const index = indexNames(metadata).map((column) => names.indexOf(column as string));
    return { metadata, names, index, counts, compressors: await compressorsFor(metadata) };
  });

  /** `end` stops the unpacking early, for the sample. */
  async function* pieces(mostRows: number, end = Infinity): AsyncIterable<{ rows: Row[] }> {
    let rowStart = 0;
    for (const groupRows of counts) {
      const count = Math.min(groupRows, end - rowStart);
      const reading = { file, metadata, compressors, rowStart, rowEnd: rowStart + count };
      const columns = count > 0 ? await parsing(name, FORMAT, () => columnsOf(reading, names)) : [];
      const rowAt = (i: number): Row => ({
        cells: columns.map((column) => column.next().value as Cell),
        line: rowStart + i + 1,
      });
      for (let first = 0; first < count; first += mostRows)
        yield { rows: tabulate(Math.min(mostRows, count - first), (i) => rowAt(first + i)) };
      rowStart += groupRows;
    }
  }

  const sampled = Math.ceil(rowsInPiece(names.length) / 16) + 20;
  let sample: Row[] = [];
  for await (const { rows } of pieces(sampled, sampled))
    sample = sample.concat(rows.filter((row) => !isBlank(row)));
  // Parquet has its own mark for a missing value, so a word such as NA is meant.
  const text = [...names.keys()].filter((j) => {
    const cells = sample.map((row) => row.cells[j]);
    return (
      cells.some((cell) => typeof cell === "string" && cell !== "") && new Profile(cells).kind !== "numbers"
    );
  });
  return {
    ...plainLayout(names.length, names.map(tidyText)),
    name,
    description: FORMAT,
    dialect: CELLS,
    sample,
    isWhole: sum(counts) <= sampled,
    rowCount: sum(counts),
    usualMark: ".?",
    declared: { index, text },
    pieces,
  };
}
