import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { range, refusal } from "@fisherkit/config/testing";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { bytesSource, readDataset } from "../src/index.ts";
import { CLEAN, HEADER, joined, ROWS, read, rowsOf, workbook } from "./helpers.ts";

const records = ROWS.map((row) => Object.fromEntries(HEADER.map((name, j) => [name, row[j]])));
const columns = (pack) =>
  Object.fromEntries(HEADER.map((name, j) => [name, pack(ROWS.map((row) => row[j]))]));
const quoted = (rows, all) =>
  rows.map((row) => row.map((cell) => (all || typeof cell === "string" ? `"${cell}"` : cell)));
const withCommas = (text) => text.replaceAll(".", ",");
const ARFF =
  "% People\n@RELATION people\n\n@attribute 'height' NUMERIC\n@ATTRIBUTE weight real\n@attribute sex {female, male}\n@data\n";

const SAME_AS_CLEAN = {
  tabs: joined("\t"),
  spaces: joined(" "),
  bars: joined("|"),
  "aligned text under a comment": `# exported by hand\n${joined(
    "",
    [HEADER, ...ROWS].map((row) => row.map((cell) => String(cell).padStart(9))),
  )}`,
  "a Markdown table": joined(
    "|",
    [HEADER, ["---", "---", "---"], ...ROWS].map((row) => ["", ...row, ""]),
  ),
  "R's write.table": joined(" ", quoted([HEADER, ...ROWS.map((row, i) => [`${i + 1}`, ...row])])),
  "R's write.csv": joined(",", quoted([["", ...HEADER], ...ROWS.map((row, i) => [`${2 * i + 5}`, ...row])])),
  "a pandas index": joined(",", [["", ...HEADER], ...ROWS.map((row, i) => [i, ...row])]),
  "numpy's commented header": `# ${CLEAN}`,
  "a row of units": CLEAN.replace("\n", "\ncm,kg,\n"),
  "a unit in every cell": joined(",", [HEADER, ...ROWS.map(([a, b, label]) => [`${a} cm`, `${b}kg`, label])]),
  "a header that does not name the label": CLEAN.replace(",sex", ""),
  "a heading over two lines": CLEAN.replace("sex", '"sex\n(as stated)"'),
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  CR: CLEAN.replaceAll("\n", "\r"),
  "mixed line ends, and none at the end": CLEAN.replace("\n", "\r\n").trimEnd(),
  "a BOM": `\ufeff${CLEAN}`,
  "Excel's UTF-16 text": Buffer.from(`\ufeff${joined("\t")}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
  "semicolons with decimal commas": withCommas(joined(";")),
  "tabs with decimal commas": withCommas(joined("\t")),
  "spaces with decimal commas": withCommas(joined(" ")),
  "quoted decimal commas": withCommas(joined(",", quoted([HEADER, ...ROWS], true))),
  "a sep= line": `sep=;\r\n${joined(";")}`,
  "a title above the header": `Spring 2024,,\n,,\n${CLEAN}`,
  "notes with numbers above the header": `Clinic report\nYear,2024\nPatients,6\n\n${CLEAN}`,
  "comments among the rows": CLEAN.replace("181.2", "# the men, weighed twice\n181.2"),
  "blank rows": CLEAN.replaceAll("\n", "\n\n  \n,,\n"),
  "trailing separators": CLEAN.replaceAll("\n", ",\n"),
  "trailing separators on the rows alone": CLEAN.replaceAll("male\n", "male,\n"),
  "some doubled tabs": joined("\t").replace("169\t", "169\t\t"),
  "tabs doubled in every row": joined("\t", [HEADER]) + joined("\t\t", ROWS),
  "spaces around cells and quotes": joined(" , ", quoted([HEADER, ...ROWS])),
  "the header again, from two files joined": joined(",", [
    HEADER,
    ...ROWS.slice(0, 3),
    HEADER,
    ...ROWS.slice(3),
  ]),
  "a quoted remark over two lines": joined(",", [
    ["remark", ...HEADER],
    ...ROWS.map((row, i) => [`"a, ""b""\n${i}x"`, ...row]),
  ]),
  ARFF:
    ARFF +
    joined(
      ", ",
      ROWS.map(([a, b, label]) => [a, b, `'${label}'`]),
    ),
  "sparse ARFF":
    ARFF + ROWS.map(([a, b, label]) => `{0 ${a}, 1 ${b}${label === "male" ? ", 2 male" : ""}}\n`).join(""),
  "JSON records": JSON.stringify(records, null, 2),
  "JSON rows": JSON.stringify([HEADER, ...ROWS]),
  "JSON columns": JSON.stringify(columns((column) => column)),
  "pandas' default JSON": JSON.stringify(columns((column) => ({ ...column }))),
  "pandas' split JSON": JSON.stringify({ columns: HEADER, index: range(6), data: ROWS }),
  "JSON in a wrapper": JSON.stringify({ count: 6, people: records }),
  "JSON Lines": records.map((record) => JSON.stringify(record)).join("\n"),
  gzip: gzipSync(CLEAN),
  "gzip of JSON": gzipSync(JSON.stringify(records)),
  "a workbook with a cover sheet and a title": workbook({
    Cover: [["Read me"]],
    Data: [["People"], [], ...[HEADER, ...ROWS].map((row) => ["", ...row])],
  }),
};

test.each(Object.keys(SAME_AS_CLEAN))("%s reads as the clean file does", async (name) => {
  expect(await read(SAME_AS_CLEAN[name])).toMatchObject({ features: ["height", "weight"], rows: ROWS });
});

test.each([",", "\t", " ", ";"])("without a header, %j gives features x1 and x2", async (separator) => {
  expect(await read(joined(separator, ROWS))).toMatchObject({ features: ["x1", "x2"], rows: ROWS });
});

test.each([
  [
    ["0", "1", "2"],
    ["0", "1"],
  ],
  [
    ["400", "410", "kind"],
    ["400", "410"],
  ],
  [
    ["height", "2020", "sex"],
    ["height", "2020"],
  ],
])("the header %j is not taken for a row", async (header, features) => {
  expect(await read(joined(",", [header, ...ROWS]))).toMatchObject({ features, rows: ROWS });
});

test("a first row that is alone in its class is not taken for a header", async () => {
  const rows = [[150, 160, "giant"], ...ROWS];
  expect((await read(joined(",", rows))).rows).toEqual(rows);
});

test("a first row of missing values, or of 0 and 1, is not taken for a header", async () => {
  const lacking = await read(joined(",", [["NA", "NA", "female"], ...ROWS]));
  expect([lacking.features, lacking.summary.incomplete]).toEqual([["x1", "x2"], 1]);
  expect((await read("0,1\n0.5,1.5\n2.5,0.5\n", { labels: "none" })).rows).toHaveLength(3);
});

test("aligned labels may hold single spaces", async () => {
  expect((await read("1.5   2   Iris setosa\n2.5   3   Iris setosa\n4.5   1   Iris nova\n")).rows[2]).toEqual(
    [4.5, 1, "Iris nova"],
  );
});

test("LIBSVM fills in zeros, and files agree on the features", async () => {
  const { data } = await readDataset([
    bytesSource("a", "+1 1:0.5 3:2 # first\n-1 2:1\n"),
    bytesSource("b", "1 4:7\n-1\n1.0 1:1\n"),
  ]);
  expect(rowsOf(data)).toEqual([
    [0.5, 0, 2, 0, 1],
    [0, 1, 0, 0, -1],
    [0, 0, 0, 7, 1],
    [0, 0, 0, 0, -1],
    [1, 0, 0, 0, 1],
  ]);
});

test("a sheet is chosen by name or number, and an error cell is missing", async () => {
  const book = workbook({ Old: [HEADER, ...ROWS], New: [HEADER, ...ROWS.with(0, [1, "#DIV/0!", "female"])] });
  for (const sheet of ["new", "2"]) expect((await read(book, { sheet })).rows).toEqual(ROWS.slice(1));
  await expect(read(book, { sheet: "Other" })).rejects.toThrow(refusal("BAD_FILE", "Old, New"));
});

const column = (cells, separator = "\t") =>
  joined(separator, [["size", "label"], ...cells.map((cell, i) => [cell, "ab"[i % 2]])]);
const numbersIn = async (...given) => (await read(column(...given))).rows.map(([value]) => value);

test("numbers are read as spreadsheets dress them", async () => {
  expect(
    await numbersIn([
      "1,234.5",
      "1,234",
      "−2",
      "(3.5)",
      "12.5%",
      "$4",
      "１２",
      "1 200",
      "+.5",
      "1E3",
      "2.5D+01",
    ]),
  ).toEqual([1234.5, 1234, -2, -3.5, 0.125, 4, 12, 1200, 0.5, 1000, 25]);
  expect(await numbersIn(["1.234,5", "1.234", "0,5"], ";")).toEqual([1234.5, 1234, 0.5]);
  expect(await numbersIn(["1.234", "5.678"])).toEqual([1.234, 5.678]);
});

test("a mark that could mean either is refused until it is named", async () => {
  await expect(numbersIn(["950", "3,750"])).rejects.toThrow(
    refusal("BAD_FILE", "line 3", "3,750", "decimal"),
  );
  await expect(numbersIn(["950", "3.750"], ";")).rejects.toThrow(refusal("BAD_FILE", "decimal"));
  expect((await read(column(["950", "3,750"]), { decimal: "." })).rows[1][0]).toBe(3750);
});

test("text that is not Unicode needs its encoding named", async () => {
  const gbk = Buffer.from("a,label\n1.5,\xca\xc7\n2.5,\xb7\xf1\n", "latin1");
  await expect(read(gbk)).rejects.toThrow(refusal("BAD_ENCODING", 'encoding: "gbk"', "windows-1252"));
  expect((await read(gbk, { encoding: "gbk" })).rows).toEqual([
    [1.5, "是"],
    [2.5, "否"],
  ]);
  expect(
    (await read(Buffer.from("a,label\n1.5,\x80\n2.5,\xe9\n", "latin1"), { encoding: "windows-1252" })).data
      .classes,
  ).toEqual(["é", "€"]);
  await expect(read(Buffer.from(CLEAN, "utf16le"))).rejects.toThrow(refusal("BAD_ENCODING", "utf-16le"));
  await expect(read(CLEAN, { encoding: "klingon" })).rejects.toThrow(refusal("BAD_ENCODING", "klingon"));
});

test.each([
  [
    "a word among numbers",
    CLEAN.replace("44.8", "about 45"),
    ["table.txt, line 4, column weight", "about 45"],
  ],
  [
    "a word in a first row without a header",
    joined(",", ROWS).replace("63.1", "about 63"),
    ["line 1, column 2", "about 63"],
  ],
  ["a word after a quoted line break", 'a,b,label\n1,2,"x\ny"\n3,4,z\n5,oops,z\n', ["line 5", "oops"]],
  ["an infinity", CLEAN.replace("80", "inf"), ["line 5", "inf"]],
  ["a second row of words", CLEAN.replace("\n", "\nstanding,without shoes,\n"), ["line 2", "standing"]],
  ["a short row", CLEAN.replace("44.8,female", "44.8"), ["line 4", "2 cells", "sex"]],
  ["a short first row", CLEAN.replace("63.1,female", "63.1"), ["line 2", "2 cells"]],
  [
    "a short first row without a header",
    joined(",", ROWS).replace("63.1,female", "63.1"),
    ["line 1", "2 cells"],
  ],
  ["a header that lacks a name", CLEAN.replace("weight,sex", "class"), ["line 1", "2 names", "3 cells"]],
  ["a long row", CLEAN.replace("44.8", "44,8"), ["line 4", "4 cells"]],
  ["an open quote", CLEAN.replace("44.8,", '44.8,"'), ["line 4", "quote"]],
  ["an empty file", "", ["no rows"]],
  ["a header alone", "height,weight,sex\n", ["no data rows"]],
  ["cut gzip", gzipSync(CLEAN).subarray(0, 40), ["gzip"]],
  ["cut JSON", JSON.stringify(records).slice(0, 90), ["not valid JSON"]],
  ["JSON under a comment", `// people\n${JSON.stringify(records)}`, ["not valid JSON"]],
  ["a cut workbook", workbook({ A: ROWS }).subarray(0, 300), [".xlsx"]],
  ["an old workbook", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), [".xls "]],
  ["a web page", "<!DOCTYPE html><html>", ["web page"]],
  ["bad LIBSVM", "1 1:2\n1 1:3\n2 1:4 oops\n", ["line 3", "oops"]],
])("%s is refused with its place", async (_, content, parts) => {
  await expect(read(content)).rejects.toThrow(refusal("BAD_FILE", ...parts));
});

test("input past a limit is refused, even if it never ends", async () => {
  function* endless() {
    for (;;) yield new Uint8Array(2 ** 18).fill(49);
  }
  await expect(readDataset([{ name: "endless", open: endless }])).rejects.toThrow(
    refusal("TOO_LARGE", "16 MiB"),
  );
  await expect(read(`${"1,".repeat(100_005)}1\n`.repeat(2))).rejects.toThrow(refusal("TOO_LARGE", "100000"));
  await expect(read("1 1:1 2000000000:1\n2 1:1\n")).rejects.toThrow(refusal("TOO_LARGE", "100000"));
  await expect(
    read(
      joined(
        ",",
        range(10_001, (i) => [0.5, `c${i}`]),
      ),
      { label: "2" },
    ),
  ).rejects.toThrow(refusal("TOO_LARGE", "10000"));
  await expect(read(workbook({ A: [['<c r="XFD1048576"><v>1</v></c>']] }))).rejects.toThrow(
    refusal("TOO_LARGE", "cells"),
  );
  const bomb = Buffer.from(
    zipSync({ "xl/workbook.xml": createHash("shake256", { outputLength: 2 ** 21 }).digest() }),
  );
  // The unpacked size of the first entry, in the zip's directory.
  bomb.writeUInt32LE(2 ** 30, bomb.lastIndexOf("PK\x01\x02") + 24);
  await expect(read(bomb)).rejects.toThrow(refusal("TOO_LARGE", "512 MiB"));
});
