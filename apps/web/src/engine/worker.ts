import { expose } from "comlink";
import { analyse, inspect } from "./analyse.ts";
import { preview } from "./data.ts";
import * as files from "./exports.ts";
import type { Job, Progress, Upload } from "./types.ts";

const INTERVAL_MS = 80;

export interface ProgressMessage {
  readonly progress: Parameters<Progress>;
}

/** Quick work reports nothing. Messages get through while the worker is busy, which answers would not. */
function reporter(): Progress {
  let nextAt = performance.now() + INTERVAL_MS;
  return (...progress) => {
    if (performance.now() < nextAt) return;
    nextAt = performance.now() + INTERVAL_MS;
    postMessage({ progress } satisfies ProgressMessage);
  };
}

const engine = {
  ...files,
  inspect,
  analyse: (job: Job) => analyse(job, reporter()),
  preview: (upload: Upload) => preview(upload, reporter()),
};

export type Engine = typeof engine;

expose(engine);
