// Kept until the apps read scenes from the study package.
import type { Label } from "@fisherkit/core";
import type { Scored } from "@fisherkit/evaluate";
import { type Locator, mistakeGroups } from "@fisherkit/study/scenes";
import { misclassifiedTable } from "./tables/mistakes.ts";
import type { DisplayTable } from "./tables/table.ts";

export { distinctTitles, type Locator, type MethodName } from "@fisherkit/study/scenes";
export * from "./scenes/axis-scene.ts";
export type { Boundary } from "./scenes/boundary.ts";
export * from "./scenes/cloud.ts";
export * from "./scenes/matrix-scene.ts";
export * from "./scenes/plane.ts";
export * from "./scenes/plane-scene.ts";
export * from "./scenes/stages-scene.ts";
export * from "./scenes/study.ts";
export * from "./scenes/subject.ts";
export * from "./tables/decisions.ts";
export { formulaText } from "./typeset/plain.ts";

export function mistakesTable(
  result: Scored,
  classes: readonly Label[],
  locate: Locator,
  _most?: number,
): DisplayTable {
  return misclassifiedTable(result, { classes, repeats: 1 }, mistakeGroups(result, locate));
}
