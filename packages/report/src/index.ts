// Tables, and the numbers behind figures. Drawing is in ./figures and the HTML report in ./page, so
// that plotting code loads only when it is asked for.
export * from "./scenes/axis-scene.ts";
export type { Boundary } from "./scenes/boundary.ts";
export * from "./scenes/cloud.ts";
export * from "./scenes/matrix-scene.ts";
export * from "./scenes/plane.ts";
export * from "./scenes/plane-scene.ts";
export * from "./scenes/stages-scene.ts";
export * from "./scenes/study.ts";
export * from "./scenes/subject.ts";
export * from "./tables/comparison.ts";
export * from "./tables/decisions.ts";
export * from "./tables/format.ts";
export * from "./tables/formula.ts";
export * from "./tables/rule.ts";
export * from "./tables/table.ts";
export * from "./tables/working.ts";
