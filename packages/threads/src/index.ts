export { decideRows } from "./decide.ts";
export { type FitModelSettings, fitModel } from "./fit.ts";
export { MomentsSum, sumMoments } from "./moments.ts";
export { type Kept, type RunSettings, type Thread, type Workers, workerPool } from "./pool.ts";
export type { Port } from "./port.ts";
export { serveTasks, type Task } from "./serve.ts";
