// The format of MNIST: two zeros, a type, the number of dimensions, their lengths, and the numbers. All are big-endian.
import { tabulate } from "@fisherkit/core/toolkit";
import { checkHeldBytes } from "../../limits.ts";
import type { ByteSource, FileOptions } from "../../source.ts";
import type { Table } from "../../table.ts";
import { firstBytes, viewOf } from "../../text/bytes.ts";
import { parsing, refuseDamaged } from "../signatures.ts";
import { sizeOf, tableOfArray } from "./array.ts";
import { bytesIn, type NumberType, numbersIn } from "./elements.ts";

const FORMAT = "IDX";
const TYPES: Readonly<Record<number, NumberType>> = {
  8: "u1",
  9: "i1",
  11: "i2",
  12: "i4",
  13: "f4",
  14: "f8",
};
const MOST_HEADER_BYTES = 20;

export async function openIdx(source: ByteSource, options: FileOptions): Promise<Table> {
  const { name } = source;
  const header = await firstBytes(source, MOST_HEADER_BYTES);
  const [, , code, dimensions] = header;
  const shape = await parsing(name, FORMAT, () =>
    tabulate(dimensions, (axis) => viewOf(header).getUint32(4 + 4 * axis)),
  );
  const start = 4 + 4 * dimensions;
  const end = start + sizeOf(shape) * bytesIn(TYPES[code]);
  checkHeldBytes(end, name);
  const bytes = await firstBytes(source, end + 1);
  if (bytes.length !== end) refuseDamaged(name, FORMAT);
  const cells = numbersIn(bytes.subarray(start), TYPES[code], false);
  return tableOfArray(name, FORMAT, { shape, cells, isColumnMajor: false }, options);
}
