import type { Explanation } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { ruleLines } from "./rule.ts";

export interface Summary {
  /** Labelled lines: what each step does, and anything that it did to cope with the data. */
  readonly facts: readonly (readonly [string, string])[];
  /** As `ruleLines` gives it. */
  readonly rule: readonly string[];
}

/** What a reader wants to know before the working. */
export function summaryOf(explanation: Explanation, { whole = false } = {}): Summary {
  const { steps } = explanation;
  const facts = steps.flatMap(({ title, description, notes }, place): [string, string][] => [
    [
      steps.length > 1
        ? t("report.step", "Step {number}", { number: place + 1 })
        : t("report.method", "Method"),
      t("report.step-does", "{title}. {description}.", { title, description }),
    ],
    ...notes.map((note): [string, string] => [t("report.note", "Note"), note]),
  ]);
  return { facts, rule: ruleLines(explanation, { whole }) };
}
