import type { Model } from "@fisherkit/core";
import type { Exports } from "./types.ts";

export async function exportsOf(model: Model): Promise<Exports> {
  const { exportRefusal, TARGETS } = await import("@fisherkit/export");
  return Object.fromEntries(TARGETS.map((to) => [to, exportRefusal(model, to)]));
}
