import { fail, type OptionValue, type Step } from "@fisherkit/core";
import { message, show } from "@fisherkit/core/messages";
import { resolveOptions } from "@fisherkit/core/toolkit";
import type { Candidate, Grid } from "./tuned-learner.ts";

const MAX_CANDIDATES = 1000;

/** The values to try for one option of the step at this place. */
export interface OptionChoices {
  readonly step: number;
  readonly name: string;
  readonly values: readonly OptionValue[];
}

/** By an option's name, or by "id.name" where several steps have that option. */
export type Choices = Readonly<Record<string, readonly OptionValue[]>> | readonly OptionChoices[];

export function checkCandidateCount(count: number): void {
  if (count <= MAX_CANDIDATES) return;
  fail(
    "TOO_LARGE",
    message(
      "evaluate.too-many-candidates",
      "{count} choices of values are more than the limit of {most}. Give a shorter list.",
      { count, most: MAX_CANDIDATES },
    ),
  );
}

function findOption(steps: readonly Step[], key: string): Pick<OptionChoices, "step" | "name"> {
  const options = steps.flatMap(({ plugin }, step) =>
    Object.keys(plugin.options).map((name) => ({ step, name, fullName: `${plugin.id}.${name}` })),
  );
  const found = options.filter(({ name, fullName }) => key === name || key === fullName);
  if (found.length === 1) return found[0];
  const names = (found.length > 0 ? found : options).map(({ fullName }) => fullName);
  return fail(
    "BAD_OPTION",
    message(
      "evaluate.which-option",
      "To be tuned, {name} must name exactly one option. {count, plural, =0 {This learner has none} other {Choose from {names}}}.",
      { name: show(key), count: names.length, names },
    ),
  );
}

function listChoices(steps: readonly Step[], choices: Choices): OptionChoices[] {
  const listed: readonly OptionChoices[] = Array.isArray(choices)
    ? choices
    : Object.entries(choices ?? {}).map(([key, values]) => ({ ...findOption(steps, key), values }));
  const isList = (choice?: OptionChoices): boolean =>
    Array.isArray(choice?.values) && choice.values.length > 0;
  if (listed.length === 0 || !listed.every(isList)) {
    fail(
      "BAD_OPTION",
      message("evaluate.no-choices", "Tuning needs a list of values for each option, as in {example}.", {
        example: "{ k: [1, 3, 5] }",
      }),
    );
  }
  return listed.map((choice) => ({ ...choice, values: [...new Set(choice.values)] }));
}

function withValue(steps: readonly Step[], { step, name }: OptionChoices, value: OptionValue): Step[] {
  const { plugin, options } = steps[step];
  const changed = resolveOptions(plugin.id, plugin.options, { ...options, [name]: value });
  return steps.with(step, { plugin, options: changed });
}

/** Each value's rank: numbers as the option's schema says, and anything else as it was listed. */
function simplicityRanks(
  steps: readonly Step[],
  { step, name, values }: OptionChoices,
): Map<OptionValue, number> {
  const direction = steps[step].plugin.options[name].simpler === "higher" ? -1 : 1;
  const areNumbers = values.every((value) => typeof value === "number");
  const ordered = areNumbers ? values.toSorted((a, b) => direction * (a - b)) : values;
  return new Map(ordered.map((value, rank) => [value, rank]));
}

/** Every combination of the values, each checked against its option. */
export function gridOf(steps: readonly Step[], given: Choices): Omit<Grid, "folds" | "seed"> {
  const choices = listChoices(steps, given);
  checkCandidateCount(choices.reduce((count, { values }) => count * values.length, 1));
  let candidates: Candidate[] = [{ values: [], steps }];
  for (const choice of choices) {
    candidates = candidates.flatMap((candidate) =>
      choice.values.map((value) => ({
        values: [...candidate.values, value],
        steps: withValue(candidate.steps, choice, value),
      })),
    );
  }
  const ranks = choices.map((choice) => simplicityRanks(steps, choice));
  // The first option counts most, like the first digit of a number.
  const complexity = candidates.map(({ values }) =>
    ranks.reduce((total, own, place) => total * own.size + (own.get(values[place]) as number), 0),
  );
  return {
    options: choices.map(({ step, name }) => ({ step, plugin: steps[step].plugin.id, name })),
    candidates,
    simplestFirst: [...candidates.keys()].sort((a, b) => complexity[a] - complexity[b]),
  };
}
