import {
  type ClassifierModel,
  type Dataset,
  explain,
  fail,
  isFisherkitError,
  loadModel,
} from "@fisherkit/core";
import { listOf } from "@fisherkit/core/messages";
import { matchColumns } from "@fisherkit/core/toolkit";
import { counted, schemaOf } from "@fisherkit/io";
import { builtIn, formatSpec } from "@fisherkit/methods";
import { type Fitted, unlessRefused } from "@fisherkit/report";
import { workingOf } from "./details.ts";
import type { SavedModelFacts } from "./types.ts";

const SAVED_STYLE = 14;
const MOST_BYTES = 2 ** 28;

export async function readModel(file: File): Promise<ClassifierModel> {
  if (file.size > MOST_BYTES)
    fail("TOO_LARGE", `${file.name} is past the limit of 256 MiB for a model in the browser.`);
  const json = await new Response(file)
    .json()
    .catch(() =>
      fail("BAD_MODEL", `${file.name} is not a whole model file: it is not JSON, or is cut short.`),
    );
  const model = loadModel(json, builtIn);
  schemaOf(model);
  return model.kind === "classifier"
    ? model
    : fail("BAD_MODEL", `${file.name} is a model that only projects. Use fisherkit transform with it.`);
}

/** Whether the model's features are the data's, in the same order. */
function suits(model: ClassifierModel, data: Dataset): boolean {
  const byPosition = !schemaOf(model).header || !schemaOf(data).header;
  return (
    model.features.length === data.columns &&
    (byPosition || matchColumns(model.features, data.features).every((place, j) => place === j))
  );
}

/** A saved model is used as it is, never refitted. */
export async function savedModelOn(
  file: File,
  data: Dataset,
): Promise<{ facts: SavedModelFacts; fitted?: Fitted }> {
  try {
    const model = await readModel(file);
    const predicted = suits(model, data)
      ? unlessRefused(() => model.predict({ values: data.values, columns: data.columns }))
      : undefined;
    const errors = predicted?.filter(
      (label, i) => String(label) !== String(data.classes[data.labels?.[i] ?? 0]),
    ).length;
    const facts: [string, string][] = [
      ["File", file.name],
      ["Features", listOf(model.features)],
      ["Classes", listOf(model.classes)],
      [
        "On your data",
        errors === undefined
          ? "Its features are not those of your data, so it is not drawn."
          : `${counted(errors, "error")} in ${counted(data.rows, "row")}`,
      ],
    ];
    const fitted = predicted && { title: "Saved model", style: SAVED_STYLE, model };
    return { facts: { spec: formatSpec(model.steps), facts, working: workingOf(explain(model)) }, fitted };
  } catch (error) {
    if (!isFisherkitError(error)) throw error;
    return { facts: { facts: [], refusal: error.message } };
  }
}
