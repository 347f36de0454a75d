import { range, refusal } from "@fisherkit/config/testing";
import { expect, test } from "vitest";
import { bytesSource, readDataset } from "../src/index.ts";
import { CLEAN, HEADER, measured, ROWS, read, rowsOf, table } from "./helpers.ts";

test("a renaming that matches no label is refused", async () => {
  await expect(read(CLEAN, { rename: [["mael", "m"]] })).rejects.toThrow(refusal("BAD_LABELS", "mael"));
  expect((await read(CLEAN, { rename: [["male", "m"]] })).data.classes).toEqual(["female", "m"]);
});

test.each([true, false])("a level 4 MAT-file is named (little-endian: %s)", async (isLittleEndian) => {
  const bytes = new Uint8Array(22 + 6 * 8);
  const view = new DataView(bytes.buffer);
  for (const [i, value] of [isLittleEndian ? 0 : 1000, 3, 2, 0, 2].entries())
    view.setInt32(4 * i, value, isLittleEndian);
  bytes[20] = "X".charCodeAt(0);
  await expect(read(bytes)).rejects.toThrow(refusal("BAD_FILE", "MATLAB 4", "-v7"));
});

test("a Latin word for an identifier may touch Chinese on either side", async () => {
  const text = table(["size", "ID号", "用户ID", "label"], (i) => [measured(i), 500 + 3 * i, 90 - i, i % 2]);
  expect((await read(text)).features).toEqual(["size"]);
});

test("labels may be headed 0, as pandas saves a column without a name", async () => {
  const labelsOf = async (header, labels) => {
    const text = table(header, (i) => [measured(i), measured(i + 3)]);
    const { rows } = await read(text, { labelFile: bytesSource("y.csv", labels) });
    return rows.map((row) => row.at(-1));
  };
  const bare = table([0], (i) => [(i + 1) % 2]);
  const indexed = table(["", 0], (i) => [i, (i + 1) % 2]);
  const expected = range(20, (i) => (i + 1) % 2);
  expect(await labelsOf([0, 1], bare)).toEqual(expected);
  expect(await labelsOf(undefined, indexed)).toEqual(expected);
  await expect(labelsOf(undefined, bare)).rejects.toThrow(refusal("BAD_LABELS", "21 labels"));
});

test.each([true, false])("a printed data frame keeps its names (with an index: %s)", async (hasIndex) => {
  const line = (index, [a, b, label]) =>
    `${hasIndex ? `${index}`.padEnd(2) : ""}${`${a}`.padStart(13)}${`${b}`.padStart(8)}${label.padStart(10)}\n`;
  const text = line("", ["body height", "weight", "diagnosis"]) + ROWS.map((row, i) => line(i, row)).join("");
  expect(await read(text)).toMatchObject({ features: ["body height", "weight"], rows: ROWS });
});

test("an infinite value is refused with a remedy that works", async () => {
  const source = { name: "t", header: HEADER, rows: [...ROWS, [Infinity, 70.5, "male"]] };
  await expect(readDataset([source])).rejects.toThrow(refusal("BAD_FILE", "Infinity", "declare it missing"));
  expect(rowsOf((await readDataset([source], { na: ["Infinity"] })).data)).toEqual(ROWS);
});
