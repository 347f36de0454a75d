// Arithmetic in SQL, written so that every engine can parse it and works in doubles.
import type { Vector } from "@fisherkit/core";
import type { Dialect } from "./dialects.ts";

/** Parsers limit the depth of an expression and the arguments of a function, so long lists are grouped. */
const GROUP = 50;

export function inGroups<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}

/** With an exponent, since several engines read 0.1 as a decimal. */
export function double(value: number): string {
  return String(value).includes("e") ? String(value) : `${value}e0`;
}

export function sumOf(terms: readonly string[]): string {
  if (terms.length > GROUP) return sumOf(inGroups(terms, GROUP).map((group) => `(${sumOf(group)})`));
  const signed = terms.map((term, j) =>
    j === 0 ? term : term.startsWith("-") ? `- ${term.slice(1)}` : `+ ${term}`,
  );
  return signed.join(" ") || double(0);
}

export function greatestOf(values: readonly string[], dialect: Dialect): string {
  if (values.length === 1) return values[0];
  const parts =
    values.length > GROUP ? inGroups(values, GROUP).map((group) => greatestOf(group, dialect)) : values;
  return parts.length > GROUP ? greatestOf(parts, dialect) : `${dialect.greatest}(${parts.join(", ")})`;
}

/** The result that stands beside the first of the greatest values. */
export function atGreatest(values: readonly string[], results: readonly string[], dialect: Dialect): string {
  const choices = values.map((value, k) => `WHEN ${value} THEN ${results[k]}`);
  return `CASE ${greatestOf(values, dialect)} ${choices.join(" ")} END`;
}

/** Σ weightⱼ · valueⱼ, without the terms that are zero. */
export function weighted(weights: Vector, values: readonly string[]): string {
  return sumOf(weights.flatMap((weight, j) => (weight === 0 ? [] : `${double(weight)} * ${values[j]}`)));
}

export function minus(value: string, number: number): string {
  return number === 0 ? value : `(${sumOf([value, double(-number)])})`;
}

export function squares(values: readonly string[]): string {
  return sumOf(values.map((value) => `${value} * ${value}`));
}

/** Not true for NULL, NaN or an infinity. */
export function allFinite(values: readonly string[]): string {
  return `${sumOf(values.map((value) => `abs(${value})`))} < 1e308`;
}
