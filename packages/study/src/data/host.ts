import { sum } from "@fisherkit/core/toolkit";
import type { Converter, Recipe, Source } from "@fisherkit/io";
import type { Kept, Workers } from "@fisherkit/threads";
import type { Host } from "./types.ts";

/** Below this, threads take longer to start than they save in reading. */
const THREADED_BYTES = 24 * 2 ** 20;

/** As far as the sources know their size. */
export function bytesIn(sources: readonly Source[]): number {
  return sum(sources.map((source) => ("size" in source && source.size) || 0));
}

/** Each thread is sent a recipe only once. */
function converterOn(workers: Workers): Converter {
  const recipes = new WeakMap<Recipe, Kept>();
  return {
    capacity: 4 * workers.size,
    convert(recipe, piece) {
      const kept = recipes.get(recipe) ?? { value: recipe, size: 0 };
      recipes.set(recipe, kept);
      return workers.run("convert", piece, { kept });
    },
  };
}

/**
 * For work on these sources, with threads that also serve `convert(piece, recipe)`. They read only large sources,
 * unless told to read `always`.
 */
export function hostOn(workers: Workers | undefined, sources: readonly Source[], always = false): Host {
  if (!workers || (!always && bytesIn(sources) <= THREADED_BYTES)) return { workers };
  // They start while the columns are being understood.
  workers.start();
  return { workers, converter: converterOn(workers) };
}
