export { compare, evaluate } from "./compare.ts";
export { type Curve, type CurvePoint, curveOf } from "./curves.ts";
export * from "./metrics.ts";
export { DEFAULT_PLAN, DEFAULT_SEED, describePlan, foldDealer, type Plan, type SplitPlan } from "./plan.ts";
export * from "./results.ts";
export { checkTestLabels } from "./scoreboard.ts";
export * from "./stream.ts";
