import { sum } from "@fisherkit/core/toolkit";
import type { Source } from "@fisherkit/io";
import type { Host } from "@fisherkit/study";
import { startWorkers } from "../threads/pool.ts";

/** The threads for work on these sources. `threads` is the user's choice. */
export function hostFor(sources: readonly Source[], threads?: number): Host {
  const bytes = sum(sources.map((source) => ("size" in source && source.size) || 0));
  return startWorkers(threads, bytes) ?? {};
}
