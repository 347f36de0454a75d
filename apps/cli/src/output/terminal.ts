import { styleText } from "node:util";
import { printable } from "@fisherkit/report";
import { jsonText } from "./json.ts";
import { clearProgress } from "./progress.ts";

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
export function print(lines: readonly string[]): void {
  clearProgress();
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  // A list of plain values stays on one line, so that a matrix looks like one.
  const text = jsonText(value, 2).replace(/\[\n[^[\]{}]*\n *\]/g, (list) =>
    list.replace(/\n */g, " ").replace(/^\[ | \]$/g, (end) => end.trim()),
  );
  // JSON leaves some control characters as they are.
  print([
    text.replace(
      /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
  ]);
}

export function notify(lines: readonly string[]): void {
  clearProgress();
  for (const line of lines) process.stderr.write(`${printable(line)}\n`);
}

export function complain(message: string, prefix = "fisherkit: "): void {
  process.stderr.write(`${paint("red", prefix, process.stderr)}${printable(message)}\n`);
}

/** Labelled lines, with the labels in a column. */
export function factLines(
  facts: readonly (readonly [string, string])[],
  style = (label: string): string => label,
): string[] {
  const width = Math.max(...facts.map(([label]) => label.length)) + 2;
  return facts.map(([label, fact]) => style(label.padEnd(width)) + printable(fact));
}
