import { availableParallelism } from "node:os";
import type { Described } from "@fisherkit/core";
import { type Converter, type OpenOptions, openData, openLike, type Reading } from "@fisherkit/io";
import type { ReadFlags } from "../flags.ts";
import type { Input } from "./files.ts";

/** Below this, starting threads takes longer than it saves. */
const THREADED_BYTES = 24 * 2 ** 20;

/** One thread feeds them all, and cannot keep more busy. */
const MOST_THREADS = 3;

let converter: Converter | undefined;

async function withThreads(
  opening: () => Promise<Reading>,
  inputs: readonly Input[],
  { threads }: ReadFlags,
): Promise<Reading> {
  const size = inputs.reduce((total, input) => total + (input.size ?? 0), 0);
  const count = threads ?? (size > THREADED_BYTES ? Math.min(MOST_THREADS, availableParallelism()) : 1);
  // They start while the columns are being understood.
  if (count > 1) converter ??= (await import("./threads.ts")).threadedConverter(count);
  const reading = await opening();
  if (converter) reading.converter = converter;
  return reading;
}

type Labels = NonNullable<OpenOptions["labels"]>;

function optionsOf(flags: ReadFlags, labels: Labels): OpenOptions {
  return flags.label === false
    ? { ...flags, label: undefined, labels: "none" }
    : { ...flags, label: flags.label, labels };
}

export function openTraining(
  inputs: readonly Input[],
  flags: ReadFlags,
  labels: Labels = "required",
): Promise<Reading> {
  return withThreads(() => openData(inputs, optionsOf(flags, labels)), inputs, flags);
}

export function openMatching(
  like: Described,
  inputs: readonly Input[],
  flags: ReadFlags,
  labels: Labels,
): Promise<Reading> {
  return withThreads(() => openLike(like, inputs, optionsOf(flags, labels)), inputs, flags);
}
