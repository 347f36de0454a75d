// What saved models and saved moments share.
import { areNames, type Described } from "../data/dataset.ts";
import { compareLabels, isLabel, type Label } from "../data/labels.ts";
import { type Message, message, show } from "../messages/message.ts";
import { shapeMismatch } from "../plugin/shapes.ts";
import { isRecord } from "../records.ts";
import { copyOf } from "./copy.ts";

export function damaged(field: string): Message {
  return message("core.fault-damaged", "{field} is damaged", { field });
}

function parse(text: string, refuse: (why: Message) => never): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse(message("core.fault-not-json-text", "it is not JSON, or is cut short"));
  }
}

function areClasses(classes: unknown): classes is Label[] {
  return (
    Array.isArray(classes) &&
    classes.every((label, k) => isLabel(label) && (k === 0 || compareLabels(classes[k - 1], label) < 0))
  );
}

/** Takes the file as text or parsed. Any format up to `newest` passes, and the caller migrates it. */
export function readSavedFile(
  given: unknown,
  kind: "model" | "moments",
  newest: number,
  refuse: (why: Message) => never,
): { json: Record<string, unknown>; format: number; described: Described } {
  const json = typeof given === "string" ? parse(given, refuse) : given;
  if (!isRecord(json) || json.fisherkit !== kind) {
    refuse(message("core.fault-not-ours", "it is not a saved fisherkit {kind} file", { kind }));
  }
  const { features, classes, schema } = json;
  const format = json.format as number;
  if (!Number.isInteger(format) || format < 1 || format > newest) {
    refuse(
      message("core.fault-format", "its format is {format}, and this release reads up to {newest}", {
        format: show(format),
        newest,
      }),
    );
  }
  if (!areNames(features) || features.length === 0) refuse(damaged("features"));
  if (!areClasses(classes)) refuse(damaged("classes"));
  if (schema !== undefined && shapeMismatch(schema, {}, {})) refuse(damaged("schema"));
  return { json, format, described: copyOf({ features, classes, schema: schema as object }) };
}
