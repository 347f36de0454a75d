// What typed text means.
import { message, type Text } from "@fisherkit/core/messages";
import { numberIn } from "@fisherkit/io";
import type { Range } from "../state/settings.ts";

/** The number, or NaN. A decimal comma is read, except in 1,234, which could mean two things. */
export function typedNumber(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  return numberIn(text, /^[^.]*,/.test(text) ? "?" : ".");
}

export interface NumberRule {
  readonly range: Range;
  readonly isWhole?: boolean;
}

export function reasonAgainstNumber(value: number, { range, isWhole }: NumberRule): Text | undefined {
  const [least, most] = range;
  if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return undefined;
  if (isWhole)
    return message("web.type-whole", "Type a whole number from {least} to {most}.", { least, most });
  return Number.isNaN(value)
    ? message("web.type-number", "Type a number.")
    : message("web.type-number-within", "Type a number from {least} to {most}.", { least, most });
}

/** The items between commas, which may be those of a Chinese keyboard. */
export function typedList(text: string): string[] | undefined {
  const items = text
    .split(/[,，、]/)
    .map((item) => item.trim())
    .filter(Boolean);
  return items.length > 0 ? items : undefined;
}
