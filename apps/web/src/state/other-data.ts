import { classifierOf, formatSpec } from "@fisherkit/methods";
import { unlessRefused } from "@fisherkit/report";
import { USUAL } from "./presets.ts";
import type { Settings } from "./settings.ts";

/** The SPEC without any option that has a number for each class. */
function withoutClassNames(spec: string): string[] {
  const steps = unlessRefused(() => classifierOf(spec).learner.steps)?.map(({ plugin, options }) => ({
    plugin,
    options: Object.fromEntries(Object.entries(options).filter(([, value]) => typeof value !== "object")),
  }));
  return steps ? [formatSpec(steps)] : [];
}

/** Settings for other data: whatever names a class or a feature starts afresh. */
export function forOtherData(settings: Settings, data: Settings["data"] = USUAL.data): Settings {
  return {
    ...settings,
    data,
    specs: settings.specs.flatMap(withoutClassNames),
    priors: typeof settings.priors === "string" ? settings.priors : "counts",
    testing: settings.testing === "test" ? "k-fold" : settings.testing,
    costs: [],
    plane: undefined,
    preset: undefined,
  };
}
