import type { Converter, Recipe } from "@fisherkit/io";
import type { Files, Host } from "@fisherkit/study";
import { type Kept, type Workers, workerPool } from "@fisherkit/threads";

const MOST_THREADS = 4;

/** Below this, threads take longer to start than they save in reading. */
const THREADED_BYTES = 24 * 2 ** 20;

const count = Math.min(MOST_THREADS, navigator.hardwareConcurrency);

/** No thread starts until there is enough work for it, and all end with the engine. */
const workers =
  count > 1
    ? workerPool(count, () => new Worker(new URL("./helper.ts", import.meta.url), { type: "module" }))
    : undefined;

/** Each thread is sent a recipe only once. */
function converterOn(pool: Workers): Converter {
  const sent = new WeakMap<Recipe, Kept>();
  const keptOf = (recipe: Recipe): Kept | undefined =>
    sent.get(recipe) ?? sent.set(recipe, { value: recipe, size: 0 }).get(recipe);
  return {
    capacity: 4 * pool.size,
    convert: (recipe, piece) => pool.run("convert", piece, { kept: keptOf(recipe) }),
  };
}

export function hostFor({ sources }: Files): Host {
  const bytes = sources.reduce((total, source) => total + (("size" in source && source.size) || 0), 0);
  return { workers, converter: workers && bytes > THREADED_BYTES ? converterOn(workers) : undefined };
}
