import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Converted, Converter, Recipe } from "@fisherkit/io";
import { type Kept, type Workers, workerPool } from "@fisherkit/threads";

/** Below this, threads take longer to start than they save in reading. */
const THREADED_BYTES = 24 * 2 ** 20;

/** Each thread holds its own copy of a model, and one thread feeds them all. */
const MOST_THREADS = 4;

function startThread(): Worker {
  // A small young generation keeps the memory low and costs no time here.
  return new Worker(new URL(/* @vite-ignore */ "./worker.js", import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
}

function converterOn(workers: Workers): Converter {
  const recipes = new WeakMap<Recipe, Kept>();
  return {
    capacity: 4 * workers.size,
    convert(recipe, piece): Promise<Converted> {
      const kept = recipes.get(recipe) ?? { value: recipe, size: 0 };
      recipes.set(recipe, kept);
      return workers.run("convert", piece, { kept });
    },
  };
}

/** `threads` is the user's choice, if any. For small files no thread starts unless some work repays it. */
export function startWorkers(
  threads: number | undefined,
  inputBytes: number,
): { workers: Workers; converter?: Converter } | undefined {
  const count = threads ?? Math.min(MOST_THREADS, availableParallelism());
  if (count < 2) return undefined;
  const workers = workerPool(count, startThread);
  const readsOnThreads = threads !== undefined || inputBytes > THREADED_BYTES;
  // They start while the columns are being understood.
  if (readsOnThreads) workers.start();
  return { workers, converter: readsOnThreads ? converterOn(workers) : undefined };
}
