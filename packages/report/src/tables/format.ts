import type { Vector } from "@fisherkit/core";

/** Text with nothing in it that a terminal would obey or that would reorder the line. */
export function printable(text: unknown): string {
  return String(text).replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd");
}

export function formatNumber(value: number, digits = 6): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-4 || size >= 1e15) ? rounded.toExponential() : String(rounded);
}

/** Numbers with the same decimals, so that they line up: six digits for the largest. */
export function formatColumn(values: Vector): string[] {
  const sizes = values.map(Math.abs).filter((size) => size > 0);
  if (values.every(Number.isSafeInteger)) return values.map(String);
  const largest = Math.max(...sizes);
  if (largest >= 1e7 || largest < 1e-4)
    return values.map((value) => formatNumber(value, largest >= 1e7 ? 12 : 6));
  const lead = (size: number): number => Math.floor(Math.log10(size));
  const most = Math.max(0, 5 - lead(largest), Math.min(6, 3 - lead(Math.min(...sizes))));
  let decimals = 0;
  while (
    decimals < most &&
    values.some((value) => Number(value.toFixed(decimals)) !== Number(value.toFixed(most)))
  )
    decimals++;
  return values.map((value) =>
    value !== 0 && Math.abs(value) < 5 * 10 ** -most ? formatNumber(value, 2) : value.toFixed(decimals),
  );
}

export function formatPercent(share: number | null): string {
  if (share === null) return "–";
  return `${(100 * share).toFixed(share > 0 && share < 0.001 ? 3 : 1)}%`;
}

export function formatP(p: number): string {
  return p < 0.001 ? "<0.001" : p.toFixed(p < 0.1 ? 3 : 2);
}

export function shorten(text: unknown, most: number): string {
  const characters = [...printable(text)];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : characters.join("");
}

/** Words as a POSIX shell would need them typed. */
export function shellCommand(words: readonly string[]): string {
  return words
    .map((word) =>
      /^[\p{L}\p{N}_+:,./@%-][\p{L}\p{N}_+:,./@%=-]*$/u.test(word)
        ? word
        : `'${word.replaceAll("'", "'\\''")}'`,
    )
    .join(" ");
}
