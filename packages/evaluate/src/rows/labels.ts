import { type DataInput, type Dataset, dataset, fail, type Label, type Text } from "@fisherkit/core";
import { firstFew, message } from "@fisherkit/core/messages";

/** Refuses test rows of a class that training lacks. `remedy` says what the caller's user can do about it. */
export function checkTestLabels<Tested extends Pick<Dataset, "classes">>(
  tested: Tested,
  classes: readonly Label[],
  remedy?: Text,
): Tested {
  const known = new Set(classes);
  const unknown = tested.classes.filter((label) => !known.has(label));
  if (unknown.length === 0) return tested;
  const fault = message(
    "evaluate.unknown-test-labels",
    "The test labels {unknown} are not among the training classes {classes}.",
    { unknown: firstFew(unknown), classes: firstFew(classes) },
  );
  return fail(
    "BAD_LABELS",
    remedy ? message("evaluate.with-remedy", "{fault} {remedy}", { fault, remedy }) : fault,
  );
}

/** Rows that can be tested, coded by the given classes or else by their own. */
export function labelledRows<L extends Label>(
  input: DataInput<L> | Dataset<L>,
  classes?: readonly L[],
): Dataset<L> {
  const data = dataset(input);
  if (!data.labels || data.weights) {
    fail(
      "BAD_LABELS",
      message("evaluate.needs-labels", "Testing needs a label for every row, and takes no weights."),
    );
  }
  if (!classes) return data;
  checkTestLabels(data, classes);
  const known = new Map(classes.map((label, k) => [label, k]));
  const places = data.classes.map((label) => known.get(label) as number);
  const isInPlace = places.every((place, k) => place === k);
  return { ...data, classes, labels: isInPlace ? data.labels : data.labels.map((k) => places[k]) };
}
