import type { Cost, Described, Priors } from "@fisherkit/core";
import { firstFew, type Message, message } from "@fisherkit/core/messages";
import { type Method, priorsNotes } from "@fisherkit/methods";
import type { Fact } from "./data/types.ts";
import { distinctTitles } from "./scenes/methods.ts";

function rounded(value: number): number {
  return Number(value.toPrecision(6));
}

function describePriors(priors: Priors): Message {
  if (priors === "equal") return message("study.priors-equal", "equal");
  if (priors === "counts") return message("study.priors-counts", "the shares of the training rows");
  return firstFew(
    Object.entries(priors).map(([label, prior]) => `${label} ${rounded(prior)}`),
    Infinity,
  );
}

export function describeCosts(costs: readonly Cost[]): Fact[] {
  if (costs.length === 0) return [];
  const given = costs.map(({ truth, predicted, cost }) =>
    message("study.cost", "{cost} for {truth} taken for {predicted}", {
      cost: rounded(cost),
      truth,
      predicted,
    }),
  );
  return [
    [
      message("study.fact-costs", "Costs"),
      message("study.costs", "{given}, 1 for other mistakes", { given }),
    ],
  ];
}

/** The priors and the costs, and the methods whose answers they leave unchanged. */
export function decisionFacts(
  methods: readonly Method[],
  data: Described,
  { priors, costs = [] }: { readonly priors?: Priors; readonly costs?: readonly Cost[] },
): Fact[] {
  const facts: Fact[] = [];
  if (priors) {
    facts.push([message("study.fact-priors", "Priors"), describePriors(priors)]);
    for (const note of priorsNotes(methods, data)) facts.push(["", note]);
  }
  facts.push(...describeCosts(costs));
  const unchanged = distinctTitles(methods).filter((_, m) => !methods[m].takesCosts);
  if (costs.length > 0 && unchanged.length > 0) {
    facts.push([
      "",
      message("study.costs-not-used", "They need probabilities, and so are not used by {unchanged}.", {
        unchanged,
      }),
    ]);
  }
  return facts;
}
