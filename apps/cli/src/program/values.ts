// Turns the text of options into values. A Chinese keyboard types full-width commas, so they separate too.
import { fail, type Priors, priorsOption } from "@fisherkit/core";
import { message, show } from "@fisherkit/core/messages";
import { resolveOptions } from "@fisherkit/core/toolkit";
import { labelIn } from "@fisherkit/io";
import { hidePasswords } from "../database/url.ts";
import type { CostFlag } from "../flags.ts";

/** A word of the command line, for a message. Its password goes first, since a long word is cut. */
export function quoted(word: string): string {
  return show(hidePasswords(word));
}

export function text(value: string): string {
  return value;
}

export function single(value: string): string[] {
  return [value];
}

export function list(value: string): string[] {
  const items = value
    .split(/[,，]/)
    .map((item) => item.trim())
    .filter(Boolean);
  return items.length > 0 ? items : fail("BAD_OPTION", message("cli.empty-list", "Give at least one name."));
}

export function oneOf<Choice extends string>(...choices: Choice[]): (value: string) => Choice {
  return (value) =>
    choices.find((choice) => choice === value.toLowerCase()) ??
    fail("BAD_OPTION", message("cli.one-of", "Give one of {choices}.", { choices: choices.map(show) }));
}

/** A decimal, a fraction or a percentage. */
export function number(value: string): number {
  const [, top, bottom = "1", percent] = /^([^/%]+)(?:\/([^/%]+)|(%))?$/.exec(value.trim()) ?? [];
  const parsed = Number(top) / Number(bottom) / (percent ? 100 : 1);
  if (Number.isFinite(parsed)) return parsed;
  return fail(
    "BAD_OPTION",
    message("cli.not-a-number", "{value} is not a number.", { value: quoted(value) }),
  );
}

export function wholeNumber(least: number, most = 2 ** 32 - 1): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    return fail(
      "BAD_OPTION",
      message("cli.whole-number", "Give a whole number from {least} to {most}.", { least, most }),
    );
  };
}

export function folds(value: string): number | "loo" {
  if (value.toLowerCase() === "loo") return "loo";
  if (/^\d+$/.test(value) && Number(value) >= 2) return Number(value);
  return fail(
    "BAD_OPTION",
    message("cli.folds", "Give a number of folds from 2 up, or loo for leave-one-out."),
  );
}

function askForForm(example: string): never {
  return fail("BAD_OPTION", message("cli.write-like", "Write it like {example}.", { example }));
}

/** A=B,C=D. A name may hold commas, and signs such as <=. */
function pairs(value: string, example: string): [string, string][] {
  const found = [...value.matchAll(/(.+?)(?<![<>])=((?:[<>]=|[^,，=])+)(?:[,，]|$)/gsy)];
  if (found.length === 0 || found.map(([whole]) => whole).join("") !== value) askForForm(example);
  return found.map(([, name, given]) => [name.trim(), given.trim()]);
}

/** COLUMN=VALUE. The value may hold any sign. */
export function condition(value: string): { column: string; value: string } {
  const [, column, wanted] = /^(.*?[^<>!])=(?!=)(.+)$/s.exec(value) ?? askForForm("Year=2005");
  return { column: column.trim(), value: wanted.trim() };
}

export function renames(value: string): [string, string][] {
  return pairs(value, "1=male,2=female");
}

export function costs(value: string): CostFlag[] {
  return pairs(value, "TRUE:PREDICTED=4").map(([pair, cost]) => ({ pair, cost: number(cost) }));
}

/** Numbers for classes add to the earlier ones. A word stands alone. */
export function priors(value: string, earlier?: Priors): Priors {
  const isWord = value === "equal" || value === "counts";
  if (earlier !== undefined && earlier !== value && (isWord || typeof earlier === "string"))
    fail("BAD_OPTION", message("cli.priors-differ", "Other priors were given before it."));
  if (isWord) return value;
  const given = [
    ...Object.entries(earlier ?? {}),
    ...pairs(value, "male=0.75,female=0.25").map(([label, prior]) => [String(labelIn(label)), number(prior)]),
  ];
  const twice = given.find(([label], place) => given.findIndex(([other]) => other === label) < place);
  if (twice)
    fail("BAD_OPTION", message("cli.prior-twice", "{label} has two priors.", { label: show(twice[0]) }));
  return resolveOptions("--priors", { prior: priorsOption }, { prior: Object.fromEntries(given) })
    .prior as Priors;
}
