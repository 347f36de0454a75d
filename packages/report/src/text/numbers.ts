import type { Vector } from "@fisherkit/core";
import { type Range, rangeOf, spanOf } from "@fisherkit/study/scenes";

export function formatNumber(value: number, digits = 6): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-4 || size >= 1e15) ? rounded.toExponential() : String(rounded);
}

/** Numbers with the same decimals, so that they line up: six digits for the largest. */
export function formatColumn(values: Vector): string[] {
  const sizes = values.map(Math.abs).filter((size) => size > 0);
  if (values.every(Number.isSafeInteger)) return values.map(String);
  const [smallest, largest] = rangeOf(sizes, 0);
  if (largest >= 1e7 || largest < 1e-4)
    return values.map((value) => formatNumber(value, largest >= 1e7 ? 12 : 6));
  const lead = (size: number): number => Math.floor(Math.log10(size));
  const most = Math.max(0, 5 - lead(largest), Math.min(6, 3 - lead(smallest)));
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

/** A place on an axis, to about a thousandth of its range. */
export function formatCut(cut: number, range: Range): string {
  const step = 10 ** Math.floor(Math.log10(spanOf(range)) - 3);
  return formatNumber(Math.round(cut / step) * step, 15);
}
