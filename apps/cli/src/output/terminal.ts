import { styleText } from "node:util";
import { message, say, type Text } from "@fisherkit/core/messages";
import { printable } from "@fisherkit/report";
import type { Fact } from "@fisherkit/study";
import { hidePasswords } from "../database/url.ts";
import { jsonText } from "./json.ts";
import { clearProgress } from "./progress.ts";
import { writeOut } from "./stdout.ts";
import { padding, widthOf } from "./width.ts";

type Style = "bold" | "dim" | "green" | "cyan" | "yellow" | "red";

function hasColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && stream.hasColors();
}

/** `text` must already be printable. */
export function paint(
  styles: Style | Style[],
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  return hasColour(stream) && text ? styleText(styles, text, { validateStream: false }) : text;
}

/** Results, whose lines have been made printable. */
export async function print(lines: readonly string[]): Promise<void> {
  clearProgress();
  await writeOut(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): Promise<void> {
  // A list of plain values stays on one line, so that a matrix looks like one.
  const text = jsonText(value, 2).replace(/\[\n[^[\]{}]*\n *\]/g, (list) =>
    list.replace(/\n */g, " ").replace(/^\[ | \]$/g, (end) => end.trim()),
  );
  // JSON leaves some control characters as they are.
  return print([
    text.replace(
      /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
  ]);
}

/** Notices, which go to standard error. */
export function notify(lines: readonly Text[]): void {
  clearProgress();
  for (const line of lines) process.stderr.write(`${printable(hidePasswords(say(line)))}\n`);
}

export function complain(why: Text): void {
  process.stderr.write(paint("red", "fisherkit: ", process.stderr));
  notify([why]);
}

export function headingLines(title: string): string[] {
  return ["", paint(["bold", "green"], `── ${printable(title)} ──`)];
}

export function noteFacts(notes: readonly Text[]): Fact[] {
  return notes.map((note) => [message("cli.fact-note", "Note"), note]);
}

export function hintFacts(hints: readonly Text[]): Fact[] {
  return hints.map((hint) => [message("cli.fact-hint", "Hint"), hint]);
}

/** Labelled lines, with the labels in a column. A label is not repeated on the next line. */
export function factLines(facts: readonly Fact[], style = (label: string): string => label): string[] {
  const labels = facts
    .map(([label]) => printable(say(label)))
    .map((label, line, all) => (label === all[line - 1] ? "" : label));
  const width = Math.max(...labels.map(widthOf)) + 2;
  return facts.map(
    ([, text], line) => style(labels[line]) + padding(labels[line], width) + printable(say(text)),
  );
}

/** The same among the results, where labels are faint. */
export function dimFactLines(facts: readonly Fact[]): string[] {
  return factLines(facts, (label) => paint("dim", label));
}
