import { readSpec, writeSpec } from "@fisherkit/methods";
import { isRecord } from "@fisherkit/core/toolkit";
import { unlessRefused } from "@fisherkit/study/scenes";
import { USUAL } from "./presets.ts";
import type { Settings } from "./settings.ts";

/** The SPEC without any option that has a number for each class. */
function withoutClassNames(spec: string): string[] {
  const steps = unlessRefused(() => readSpec(spec))?.map(({ plugin, given }) => ({
    plugin,
    given: Object.fromEntries(Object.entries(given).filter(([, value]) => !isRecord(value))),
  }));
  return steps ? [writeSpec(steps)] : [];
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
