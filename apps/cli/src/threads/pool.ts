import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Source } from "@fisherkit/io";
import { type Host, hostOn } from "@fisherkit/study";
import { workerPool } from "@fisherkit/threads";

/** Each thread holds its own copy of a model, and one thread feeds them all. */
const MOST_THREADS = 4;

function startThread(): Worker {
  // A small young generation keeps the memory low and costs no time here.
  return new Worker(new URL(/* @vite-ignore */ "./worker.js", import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
}

/** The threads for work on these sources. `threads` is the user's choice, if any. */
export function hostFor(sources: readonly Source[], threads?: number): Host {
  const count = threads ?? Math.min(MOST_THREADS, availableParallelism());
  return hostOn(count > 1 ? workerPool(count, startThread) : undefined, sources, threads !== undefined);
}
