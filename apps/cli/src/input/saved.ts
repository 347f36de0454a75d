import { fail, isFisherkitError, loadModel, type Model, type Plugin } from "@fisherkit/core";
import { firstBytes, schemaOf } from "@fisherkit/io";
import type { Input } from "./files.ts";

/** The longest text that JavaScript can hold. */
const MOST_BYTES = 2 ** 29 - 24;

/** Whether a file is one of our own, told from its start. */
export async function savedKind(input: Input): Promise<string | undefined> {
  if (!("open" in input)) return undefined;
  return /^\s*\{\s*"fisherkit"\s*:\s*"(model|moments)"/.exec(
    new TextDecoder().decode(await firstBytes(input, 200)),
  )?.[1];
}

/** Loads a saved file, and names it in any refusal. */
export async function readSaved<T>(input: Input, kind: string, load: (json: unknown) => T): Promise<T> {
  const refuse = (why: string): never =>
    fail(
      kind === "model" ? "BAD_MODEL" : "BAD_MOMENTS",
      `${input.name} is not a whole ${kind} file: ${why}.`,
    );
  if (!("open" in input)) return refuse("it is a table");
  const bytes = (input.size ?? 0) > MOST_BYTES ? undefined : await firstBytes(input, MOST_BYTES + 1);
  if (!bytes || bytes.length > MOST_BYTES) return refuse("it is past the limit of 512 MiB");
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    refuse("it is not JSON, or is cut short");
  }
  try {
    return load(json);
  } catch (error) {
    if (!isFisherkitError(error)) throw error;
    return fail(
      error.code,
      `${input.name}: ${error.message}${error.code === "UNKNOWN_METHOD" ? " Add it with --plugin MODULE." : ""}`,
    );
  }
}

export function readModel(input: Input, plugins: readonly Plugin[]): Promise<Model> {
  return readSaved(input, "model", (json) => {
    const model = loadModel(json, plugins);
    schemaOf(model);
    return model;
  });
}
