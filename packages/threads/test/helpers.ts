import { onTestFinished } from "vitest";
import { serveTasks, workerPool } from "../src/index.ts";

/** A pool whose threads are message channels: they clone and transfer as real ones do, without a build. */
export function channelPool(size, tasks = {}) {
  const jobs = [];
  const workers = workerPool(size, () => {
    const { port1, port2 } = new MessageChannel();
    port2.on("message", (job) => jobs.push(job));
    serveTasks(port2, tasks);
    return Object.assign(port1, { terminate: () => port1.close() });
  });
  onTestFinished(workers.close);
  return { workers, jobs };
}
