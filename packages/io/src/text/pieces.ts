import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import type { TextPiece } from "../table.ts";

const MAX_LINE = 16 * 2 ** 20;

/**
 * Pieces end at the first line end past this, so they do not depend on how the bytes arrived.
 * V8 takes fresh memory from the system for each string of over 128 KiB, which costs more than reading it.
 */
const PIECE_LENGTH = 2 ** 16;

/** Gives every line end as \n. */
export async function* withPlainLineEnds(chunks: AsyncIterable<string>): AsyncIterable<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === "") continue;
    const text: string = afterReturn && chunk[0] === "\n" ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith("\r");
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
}

/** Just past the quote that closes the one at `opening`, or −1 if the text ends first. */
function endOfQuoted(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at < 0 ? -1 : at + 1;
}

function opensCell(text: string, quote: number, separator: string): boolean {
  let before = quote - 1;
  while (text[before] === " ") before--;
  return before < 0 || text[before] === "\n" || text[before] === separator;
}

/** Passes up to `most` lines from `from` that end before `limit`. Returns where it stopped, and their count. */
function passLines(text: string, from: number, limit: number, most: number): [end: number, count: number] {
  let end = from;
  let count = 0;
  for (; count < most; count++) {
    const next = text.indexOf("\n", end);
    if (next < 0 || next >= limit) break;
    end = next + 1;
  }
  return [end, count];
}

interface Cutting {
  readonly name: string;
  readonly mostRows: number;
  /** Given where a quoted cell may hold line ends. */
  readonly separator?: string;
  /** Lines up to this one are skipped, whatever quotes they hold. */
  readonly skip?: number;
}

/** Cuts text into pieces of whole rows. */
export async function* piecesOf(
  chunks: AsyncIterable<string>,
  { name, mostRows, separator, skip = 0 }: Cutting,
): AsyncIterable<TextPiece> {
  let text = "";
  let line = 1;
  /** The whole rows at the start of `text`: where they end, and how many lines they take. */
  let end = 0;
  let lines = 0;
  const refuseLength = (): never =>
    fail(
      "TOO_LARGE",
      message(
        "io.line-too-long",
        "{file}, line {line}: the line is longer than the limit of 16 MiB. Is a quote left open?",
        { file: name, line: `${line + lines}` },
      ),
    );

  function* cut(): Iterable<TextPiece> {
    let quote = separator ? text.indexOf('"', end) : -1;
    for (;;) {
      if (quote < 0 && line > skip) {
        // These lines hold no quote and cannot end the piece, so they need only be counted.
        const [passed, count] = passLines(text, end, PIECE_LENGTH - 1, mostRows - lines - 1);
        end = passed;
        lines += count;
      }
      let next = text.indexOf("\n", end);
      if (next < 0) return;
      let spanned = 1;
      while (quote >= 0 && quote < next) {
        const closed =
          line + lines > skip && opensCell(text, quote, separator as string)
            ? endOfQuoted(text, quote)
            : quote + 1;
        for (; next >= 0 && next < closed; spanned++) next = text.indexOf("\n", next + 1);
        if (closed < 0 || next < 0) return;
        quote = text.indexOf('"', closed);
      }
      if (next - end > MAX_LINE) refuseLength();
      end = next + 1;
      lines += spanned;
      if (end < PIECE_LENGTH && lines < mostRows && line + lines - 1 !== skip) continue;
      if (line > skip) yield { text: text.slice(0, end), line };
      text = text.slice(end);
      quote -= end;
      line += lines;
      end = lines = 0;
    }
  }

  for await (const chunk of chunks) {
    // An open quote is scanned again with each chunk, which the limit on a line keeps cheap.
    text += chunk;
    if (chunk.includes("\n")) yield* cut();
    if (text.length - end > MAX_LINE) refuseLength();
  }
  if (text && line > skip) yield { text, line };
}
