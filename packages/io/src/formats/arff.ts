import { fail } from "@fisherkit/core";
import { show } from "@fisherkit/core/messages";
import { checkLimit, MAX_COLUMNS } from "@fisherkit/core/toolkit";
import { tidyText } from "../cells.ts";
import { linesOf, type Row, refuseLine, type Table, type TextPiece } from "../table.ts";
import { tableRows } from "./table-rows.ts";
import { sampleOf, type TextFile } from "./text-file.ts";

/** A quoted or bare word, a comma, or the start of a comment. */
const TOKEN = /'([^'\\]*(?:\\.[^'\\]*)*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|(,)|%.*|([^\s,%]+)/g;

/** The words of a line. Two commas in a row have an empty word between them. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  let afterComma = true;
  for (const [, single, double, comma, bare] of text.matchAll(TOKEN)) {
    const word = (single ?? double)?.replace(/\\(.)/g, "$1") ?? bare;
    if (word !== undefined || (comma && afterComma)) words.push(word ?? "");
    afterComma = comma !== undefined;
  }
  return words;
}

/** A sparse row lists places and values; the rest are zero, or a nominal attribute's first value. */
function sparseCells(text: string, zeros: readonly string[], refuse: (why: string) => never): string[] {
  const words = wordsOf(
    text.slice(1, text.includes("}") ? text.indexOf("}") : refuse("a sparse row must end in }.")),
  );
  const cells = [...zeros];
  for (let at = 0; at < words.length; at += 2) {
    const isPlace = /^\d+$/.test(words[at]) && Number(words[at]) < cells.length && at + 1 < words.length;
    if (!isPlace) refuse(`${show(words[at])} is not the number of an attribute, followed by a value.`);
    cells[Number(words[at])] = words[at + 1];
  }
  return cells;
}

export function* arffRows(piece: TextPiece, zeros: readonly string[], name: string): Iterable<Row> {
  for (const { text, line } of linesOf(piece)) {
    if (text[0] === "%") continue;
    yield {
      line,
      cells: text[0] === "{" ? sparseCells(text, zeros, (why) => refuseLine(name, line, why)) : wordsOf(text),
    };
  }
}

async function readAttributes(
  file: TextFile,
): Promise<{ attributes: { name: string; type: string }[]; dataLine: number }> {
  const attributes: { name: string; type: string }[] = [];
  for await (const piece of file.pieces(Infinity)) {
    for (const { text, line } of linesOf(piece)) {
      if (/^@data\b/i.test(text)) return { attributes, dataLine: line };
      if (/^(%|@(relation|inputs?|outputs?)\b)/i.test(text)) continue;
      const [, name, type] =
        /^@attribute\s+('(?:[^'\\]|\\.){0,999}'|"[^"]*"|[^\s{]+)\s*(\S.*)$/i.exec(text) ?? [];
      if (!type || /^relational/i.test(type))
        refuseLine(file.name, line, `${show(text)} is not a flat @attribute with a name and a type.`);
      checkLimit(
        attributes.push({ name: tidyText(wordsOf(name)[0] ?? ""), type }),
        MAX_COLUMNS,
        `columns in ${file.name}`,
      );
    }
  }
  return fail("BAD_FILE", `${file.name} is an ARFF file with no @data line, so it has no rows.`);
}

export async function openArff(file: TextFile): Promise<Table> {
  const { name } = file;
  const { attributes, dataLine } = await readAttributes(file);
  if (attributes.length === 0) fail("BAD_FILE", `${name} is an ARFF file with no @attribute line.`);
  const zeros = attributes.map(({ type }) =>
    type[0] === "{" ? (wordsOf(type.replace(/[{}]/g, " "))[0] ?? "") : "0",
  );
  const pieces: TextFile["pieces"] = (mostRows) => file.pieces(mostRows, { skip: dataLine });
  const { rows, isWhole } = await sampleOf(pieces(Infinity), (piece) => arffRows(piece, zeros, name));
  const table = {
    name,
    dialect: { format: "arff", zeros } as const,
    width: attributes.length,
    names: attributes.map((attribute) => attribute.name),
    firstLine: dataLine + 1,
    skipped: 0,
  };
  const declaredText = [...attributes.keys()].filter(
    (j) => !/^(numeric|real|integer)/i.test(attributes[j].type),
  );
  return {
    ...table,
    description: "ARFF",
    declaredText,
    isWhole,
    pieces,
    sample: [...tableRows(rows, table)],
  };
}
