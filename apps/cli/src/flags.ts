// Turns the text of options into values.
import { type Cost, fail, type Label, type Priors, priorsOption } from "@fisherkit/core";
import { listOf, show } from "@fisherkit/core/messages";
import { resolveOptions } from "@fisherkit/core/toolkit";
import { labelIn, type ReadOptions } from "@fisherkit/io";
import { InvalidArgumentError } from "commander";

export interface ReadFlags extends Omit<ReadOptions, "label"> {
  /** False for --no-label. */
  readonly label?: string | false;
  readonly threads?: number;
}

export interface MethodFlags {
  readonly plugin?: readonly string[];
  readonly priors?: Priors;
  readonly cost?: readonly CostFlag[];
}

export interface CostFlag {
  readonly pair: string;
  readonly cost: number;
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function list(value: string, earlier: readonly string[] = []): string[] {
  const items = value
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.length === 0) throw new InvalidArgumentError("Give at least one name.");
  return [...earlier, ...items];
}

/** A decimal, a fraction or a percentage. */
export function number(text: string): number {
  const [, top, bottom = "1", percent] = /^([^/%]+)(?:\/([^/%]+)|(%))?$/.exec(text.trim()) ?? [];
  const value = Number(top) / Number(bottom) / (percent ? 100 : 1);
  if (!Number.isFinite(value)) throw new InvalidArgumentError(`${show(text)} is not a number.`);
  return value;
}

export function wholeNumber(least: number, most = 2 ** 32 - 1): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function folds(text: string): number | "loo" {
  if (text.toLowerCase() === "loo") return "loo";
  if (/^\d+$/.test(text) && Number(text) >= 2) return Number(text);
  throw new InvalidArgumentError("Give a number of folds from 2 up, or loo for leave-one-out.");
}

/** A=B,C=D. A name may hold commas, and signs such as <=. */
function pairs(text: string, example: string): [string, string][] {
  const found = [...text.matchAll(/(.+?)(?<![<>])=((?:[<>]=|[^,=])+)(?:,|$)/gsy)];
  if (found.map(([whole]) => whole).join("") !== text || found.length === 0)
    throw new InvalidArgumentError(`Write it like ${example}.`);
  return found.map(([, name, value]) => [name.trim(), value.trim()]);
}

export function renames(
  text: string,
  earlier: readonly (readonly [string, string])[] = [],
): (readonly [string, string])[] {
  return [...earlier, ...pairs(text, "1=male,2=female")];
}

export function priors(text: string, earlier?: Priors): Priors {
  if (text === "equal" || text === "counts") return text;
  const given = pairs(text, "male=0.75,female=0.25, or equal").map(([label, prior]) => [
    String(labelIn(label)),
    number(prior),
  ]);
  const value = Object.fromEntries([
    ...(typeof earlier === "object" ? Object.entries(earlier) : []),
    ...given,
  ]);
  return resolveOptions("--priors", { prior: priorsOption }, { prior: value }).prior as Priors;
}

export function costs(text: string, earlier: readonly CostFlag[] = []): CostFlag[] {
  return [
    ...earlier,
    ...pairs(text, "TRUE:PREDICTED=4").map(([pair, cost]) => ({ pair, cost: number(cost) })),
  ];
}

/** A label may hold colons, so the classes decide where each pair divides. */
export function costsAmong(classes: readonly Label[], flags: readonly CostFlag[] = []): Cost[] {
  const classOf = (text: string): Label | undefined =>
    classes.find((label) => String(label) === String(labelIn(text)));
  return flags.map(({ pair, cost }) => {
    for (const { index } of pair.matchAll(/:/g)) {
      const [truth, predicted] = [classOf(pair.slice(0, index)), classOf(pair.slice(index + 1))];
      if (truth !== undefined && predicted !== undefined) return { truth, predicted, cost };
    }
    return fail(
      "BAD_OPTION",
      `--cost: ${show(pair)} is not TRUE:PREDICTED for two of the classes ${listOf(classes)}.`,
    );
  });
}
