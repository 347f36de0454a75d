import type { Label } from "../data/labels.ts";
import { fail, listOf, show } from "../errors.ts";
import { sum } from "../linear/matrix.ts";
import type { Moments } from "./moments.ts";

export const priorsOption = {
  anyOf: [
    { type: "string", enum: ["counts", "equal"] },
    { type: "object", additionalProperties: { type: "number", minimum: 0 } },
  ],
  default: "counts",
  description:
    "How likely each class is beforehand: counts (its share of the rows), equal, or a number for each",
} as const;

export type Priors = "counts" | "equal" | Readonly<Record<string, number>>;

/** Lets thirds be typed as 0.33. */
const SLACK = 0.0101;

/** Pₖ for each class, summing to one. */
export function priorsOf({ classes, counts, absent = [] }: Moments, priors: Priors): number[] {
  let weights = priors === "equal" ? counts.map(() => 1) : counts;
  if (typeof priors === "object") {
    const known = [...classes, ...absent].map(String);
    const stranger = Object.keys(priors).find((name) => !known.includes(name));
    if (stranger !== undefined) {
      fail("BAD_OPTION", `There is a prior for ${show(stranger)}, but the classes are ${listOf(known)}.`);
    }
    weights = classes.map((label: Label) =>
      Object.hasOwn(priors, label)
        ? priors[label]
        : fail("BAD_OPTION", `Class ${label} has no prior. Give one for each class.`),
    );
    const total = sum(Object.values(priors));
    if (Math.abs(total - 1) > SLACK)
      fail("BAD_OPTION", `The priors add up to ${+total.toPrecision(6)}, not 1.`);
  }
  const total = sum(weights);
  if (total === 0) fail("BAD_OPTION", "Every class that has rows has a prior of 0.");
  return weights.map((weight) => weight / total);
}
