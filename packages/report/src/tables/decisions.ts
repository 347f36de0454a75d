import type { Cost, Priors } from "@fisherkit/core";
import { distinctTitles, type MethodName } from "@fisherkit/study/scenes";
import { formatNumber } from "../text/numbers.ts";

interface Decider extends MethodName {
  readonly tookPriors: boolean;
  readonly takesCosts: boolean;
}

/** Labelled lines on the priors and costs, which name the methods that they did not touch. */
export function decisionFacts(
  methods: readonly Decider[],
  priors: Priors | undefined,
  costs: readonly Cost[],
): [string, string][] {
  const unused = (took: (method: Decider) => boolean): string => {
    const names = distinctTitles(methods).filter((_, m) => !took(methods[m]));
    return names.length > 0 ? `; not used by ${names.join(", ")}` : "";
  };
  const facts: [string, string][] = [];
  if (priors) {
    const given =
      typeof priors === "string"
        ? [priors]
        : Object.entries(priors).map(([label, prior]) => `${label} ${formatNumber(prior)}`);
    facts.push(["Priors", given.join(", ") + unused(({ tookPriors }) => tookPriors)]);
  }
  if (costs.length > 0) {
    const given = costs.map(({ truth, predicted, cost }) => `${cost} for ${truth} taken for ${predicted}`);
    facts.push([
      "Costs",
      `${given.join(", ")}, 1 for other mistakes${unused(({ takesCosts }) => takesCosts)}`,
    ]);
  }
  return facts;
}
