import { Worker } from "node:worker_threads";
import { type ErrorCode, fail } from "@fisherkit/core";
import type { Converted, Converter, Piece, Recipe } from "@fisherkit/io";
import type { Answer, Job } from "./worker.ts";

interface Thread {
  readonly worker: Worker;
  readonly waiting: Map<number, { resolve(answer: Answer): void; reject(error: unknown): void }>;
}

function startThread(): Thread {
  // A small young generation keeps the memory low and costs no time here.
  const worker = new Worker(new URL(/* @vite-ignore */ "./worker.js", import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  const waiting: Thread["waiting"] = new Map();
  worker.on("message", (answer: Answer) => {
    waiting.get(answer.id)?.resolve(answer);
    waiting.delete(answer.id);
    if (waiting.size === 0) worker.unref();
  });
  worker.on("error", (error) => {
    for (const { reject } of waiting.values()) reject(error);
  });
  worker.unref();
  return { worker, waiting };
}

/**
 * Threads only turn text into numbers. Pieces are cut alike and used in order however many there are,
 * so the results are the same to the last bit.
 */
export function threadedConverter(count: number): Converter {
  const threads = Array.from({ length: count }, startThread);
  let jobs = 0;
  async function convert(recipe: Recipe, piece: Piece): Promise<Converted> {
    const { worker, waiting } = threads.reduce((idlest, thread) =>
      thread.waiting.size < idlest.waiting.size ? thread : idlest,
    );
    const job: Job = { id: jobs++, recipe, piece };
    const answer = await new Promise<Answer>((resolve, reject) => {
      waiting.set(job.id, { resolve, reject });
      worker.ref();
      worker.postMessage(job);
    });
    return "converted" in answer
      ? answer.converted
      : fail(answer.refusal.code as ErrorCode, answer.refusal.message);
  }
  return { convert, capacity: 4 * count };
}
