import type { Message, Model } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import type { Target } from "./targets.ts";

function lastMethod({ steps }: Model): string {
  return steps[steps.length - 1].plugin.id;
}

/** Why no target can hold this model, if that is so. */
export function operationRefusal(model: Model): Message | undefined {
  for (const operation of model.operations) {
    if (operation.kind === "scorer") {
      return message(
        "export.own-scorer",
        "{method} cannot be exported: it scores rows with its own code, and gives no operations.",
        { method: operation.plugin },
      );
    }
    if (operation.kind === "decide" && operation.probabilities === "own" && operation.costs) {
      return message(
        "export.own-probabilities",
        "{method} cannot be exported with costs: it computes its probabilities with its own code.",
        { method: lastMethod(model) },
      );
    }
  }
  return undefined;
}

/** Why the model cannot be written for this target, if it cannot. */
export function exportRefusal(model: Model, to: Target): Message | undefined {
  const keepsRows = model.operations.some(({ kind }) => kind === "neighbours" || kind === "kernel");
  if (keepsRows && (to === "sql" || to === "xlsx")) {
    return message(
      "export.keeps-rows",
      "{method} compares each row with all the training rows, so it cannot be exported as SQL or a workbook. Choose JavaScript, Python or C.",
      { method: lastMethod(model) },
    );
  }
  return operationRefusal(model);
}
