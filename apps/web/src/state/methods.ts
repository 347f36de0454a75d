// Changes to the list of methods.
import { message } from "@fisherkit/core/messages";
import { change } from "./history.ts";
import { MOST_METHODS } from "./settings.ts";
import { notify, useStore } from "./store.ts";

/** Adds and selects it, and says whether there was room. */
export function addMethod(spec: string): boolean {
  const { specs } = useStore.getState().settings;
  const hasRoom = specs.length < MOST_METHODS;
  if (hasRoom) change({ specs: [...specs, spec], selected: specs.length });
  else {
    notify(
      message("web.too-many-methods", "A comparison holds at most {most} methods. Remove one first.", {
        most: MOST_METHODS,
      }),
    );
  }
  return hasRoom;
}

export function replaceMethod(m: number, spec: string): void {
  const { specs } = useStore.getState().settings;
  if (spec !== specs[m]) change({ specs: specs.with(m, spec), selected: m });
}

export function removeMethod(m: number): void {
  const { specs, selected } = useStore.getState().settings;
  change({ specs: specs.toSpliced(m, 1), selected: Math.max(0, selected - +(m <= selected)) });
}
