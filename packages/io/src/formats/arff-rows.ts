import type { Message } from "@fisherkit/core";
import { firstFew, message, show } from "@fisherkit/core/messages";
import { labelIn } from "../cells.ts";
import { type ArffAttribute, linesOf, refuseLine, type TextPiece, type TextRow } from "../table.ts";

/** A quoted word, a comma or a brace, the start of a comment, or a bare word. */
const TOKEN = /'([^'\\]*(?:\\.[^'\\]*)*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|([,{}])|%.*|([^\s,{}%]+)/g;

/** Some words of a line: those within one pair of braces, or those before or after it. */
interface Words {
  readonly inBraces: boolean;
  readonly words: string[];
}

/** A missing value is "": a bare `?`, KEEL's `<null>`, or nothing between two commas. */
export function wordsOf(text: string): Words[] {
  const parts: Words[] = [{ inBraces: false, words: [] }];
  let afterComma = true;
  for (const [, single, double, sign, bare] of text.matchAll(TOKEN)) {
    const word = (single ?? double)?.replace(/\\(.)/g, "$1") ?? bare?.replace(/^(\?|<null>)$/, "");
    if (sign === "{" || sign === "}") parts.push({ inBraces: sign === "{", words: [] });
    else if (word !== undefined || (sign && afterComma)) parts[parts.length - 1].words.push(word ?? "");
    afterComma = sign === ",";
  }
  return parts;
}

type Refuse = (why: Message) => never;

/** A sparse row lists places and values; the rest are zero, or a nominal attribute's first value. */
function sparseCells(
  words: readonly string[],
  attributes: readonly ArffAttribute[],
  refuse: Refuse,
): string[] {
  const cells = attributes.map(({ values }) => values?.[0] ?? "0");
  for (let at = 0; at < words.length; at += 2) {
    if (!/^\d+$/.test(words[at]) || Number(words[at]) >= cells.length || at + 1 === words.length) {
      refuse(
        message("io.arff-sparse-entry", "{word} is not the number of an attribute, followed by a value.", {
          word: show(words[at]),
        }),
      );
    }
    cells[Number(words[at])] = words[at + 1];
  }
  return cells;
}

function checkWeight(weight: string, refuse: Refuse): void {
  if (Number(weight) === 1) return;
  refuse(
    message(
      "io.arff-weight",
      "this row has the weight {weight}, but the rows of a file all count alike. Remove the weights, or repeat each row.",
      { weight: show(weight) },
    ),
  );
}

function checkDeclared(cell: string, { name, values }: ArffAttribute, refuse: Refuse): void {
  if (
    !values ||
    cell === "" ||
    values.includes(cell) ||
    values.some((value) => labelIn(value) === labelIn(cell))
  )
    return;
  refuse(
    message("io.arff-undeclared", "{cell} is not among the declared values of {column}: {values}.", {
      cell: show(cell),
      column: name,
      values: firstFew(values),
    }),
  );
}

export function* arffRows(
  piece: TextPiece,
  attributes: readonly ArffAttribute[],
  name: string,
): Iterable<TextRow> {
  for (const { text, line } of linesOf(piece)) {
    if (text[0] === "%") continue;
    const refuse: Refuse = (why) => refuseLine(name, line, why);
    const parts = wordsOf(text);
    if (parts[parts.length - 1].inBraces) refuse(message("io.arff-open-brace", "a brace is left open."));
    const braced = parts.filter(({ inBraces }) => inBraces).map(({ words }) => words);
    const cells = text[0] === "{" ? sparseCells(braced.shift() ?? [], attributes, refuse) : parts[0].words;
    for (const weight of braced) checkWeight(weight.join(), refuse);
    if (cells.length === attributes.length)
      for (const [j, cell] of cells.entries()) checkDeclared(cell, attributes[j], refuse);
    yield { line, cells };
  }
}
