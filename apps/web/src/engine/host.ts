import type { Host } from "@fisherkit/study";
import { workerPool } from "@fisherkit/threads";

const MOST_THREADS = 4;

const count = Math.min(MOST_THREADS, navigator.hardwareConcurrency);

/** No thread starts until there is enough work for it, and all end with the engine. */
export const host: Host =
  count > 1
    ? {
        workers: workerPool(
          count,
          () => new Worker(new URL("./helper.ts", import.meta.url), { type: "module" }),
        ),
      }
    : {};
