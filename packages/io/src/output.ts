// A model's answers for a file, as CSV with a line for each of the file's rows.
import type { ClassifierModel, Label, ProjectionModel } from "@fisherkit/core";
import { csvLine } from "./csv.ts";
import type { Reading } from "./reading/reading.ts";

export interface PredictionSettings {
  readonly reject?: number;
  readonly typicality?: boolean;
  /** Called with the number of rows that were rejected, once they are all written. */
  readonly onRejected?: (rows: number) => void;
}

/** A row that is incomplete or rejected has an empty prediction. */
export async function* predictionsCsv(
  model: ClassifierModel,
  reading: Reading,
  settings: PredictionSettings = {},
): AsyncIterable<string> {
  const { reject, typicality = reject !== undefined } = settings;
  const wanted = { reject: reject ?? (typicality ? 0 : undefined), probabilities: true };
  const chances = model.probabilities ? model.classes.map((label) => `p(${label})`) : [];
  const numbers = [...chances, ...(typicality ? ["typicality"] : [])];
  let text = csvLine(["prediction", ...numbers, ...reading.keptNames]);
  let rejected = 0;
  for await (const { data, rows } of reading.rowBatches()) {
    const decisions = model.decide(data, wanted);
    let next = 0;
    for (const { isInData, kept } of rows) {
      const i = isInData ? next++ : -1;
      const isRejected = decisions.chosen[i] === -1;
      // Probabilities among the classes mean nothing for a row that belongs to none.
      const cells = numbers.map((_, k) => {
        if (k === chances.length) return decisions.typicality?.[i];
        return isInData && !isRejected ? decisions.probabilities?.[i * chances.length + k] : undefined;
      });
      if (isRejected) rejected++;
      text += csvLine([model.classes[decisions.chosen[i]], ...cells, ...kept]);
    }
    yield text;
    text = "";
  }
  settings.onRejected?.(rejected);
}

/** The axes, then the label where the file has one. An incomplete row has empty axes. */
export async function* projectionsCsv(
  model: ProjectionModel<Label, unknown>,
  reading: Reading,
): AsyncIterable<string> {
  const { labelName, hasLabels: hasLabel } = reading;
  let text = csvLine([...model.outputs, ...(hasLabel ? [labelName] : []), ...reading.keptNames]);
  for await (const { data, rows } of reading.rowBatches()) {
    const { values, columns } = model.transformFlat(data);
    let next = 0;
    for (const { isInData, label, kept } of rows) {
      const axes = isInData ? values.subarray(next * columns, ++next * columns) : new Array(columns);
      text += csvLine([...axes, ...(hasLabel ? [label] : []), ...kept]);
    }
    yield text;
    text = "";
  }
}
