import type { Described } from "../data/dataset.ts";
import { english } from "../messages/wording.ts";
import { readSavedFile } from "./saved-file.ts";

export function readDescription(
  json: unknown,
  kind: "moments",
  format: number,
  refuse: (why: string) => never,
): Described {
  return readSavedFile(json, kind, format, (why) => refuse(english(why))).described;
}
