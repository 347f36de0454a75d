import { type Files, type Host, hostOn } from "@fisherkit/study";
import { workerPool } from "@fisherkit/threads";

const MOST_THREADS = 4;

const count = Math.min(MOST_THREADS, navigator.hardwareConcurrency);

/** No thread starts until there is enough work for it, and all end with the engine. */
const workers =
  count > 1
    ? workerPool(count, () => new Worker(new URL("./helper.ts", import.meta.url), { type: "module" }))
    : undefined;

export function hostFor({ sources }: Files): Host {
  return hostOn(workers, sources);
}
