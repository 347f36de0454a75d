// Every change to the work goes through here, so each can be undone and redone.
import { forgetDrawing, isLatest, keepDrawing } from "./kept-drawings.ts";
import { forOtherData } from "./other-data.ts";
import type { Drawing, Settings } from "./settings.ts";
import { newId } from "./storage.ts";
import { drawingOf, type State, useStore, type Work } from "./store.ts";

const MOST_STEPS = 200;

export function workOf({ entry, settings, upload, awaited }: Work): Work {
  return { entry, settings, upload, awaited };
}

/** All the changes made while a pointer or a key is held are one step. */
let press: { hasStep: boolean } | undefined;

export function followPresses(): void {
  const begin = (): void => {
    press = { hasStep: false };
  };
  const end = (): void => {
    press = undefined;
  };
  addEventListener("pointerdown", begin, true);
  addEventListener("keydown", ({ repeat }) => repeat || begin(), true);
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, end, true);
  addEventListener("blur", end);
}

export function isPressed(): boolean {
  return press !== undefined;
}

/** Makes the next change a step of its own, even within the same press. */
export function endStep(): void {
  if (press) press.hasStep = false;
}

function show(work: Work, steps: Pick<State, "past" | "future">): void {
  const isElsewhere = work.entry !== useStore.getState().entry;
  useStore.setState({
    ...workOf(work),
    ...steps,
    pinned: undefined,
    ...(isElsewhere && { typed: undefined, notice: undefined, opened: [] }),
  });
}

export function commit(changes: Partial<Work>): void {
  const state = useStore.getState();
  const isSameStep = press?.hasStep && (changes.entry ?? state.entry) === state.entry;
  if (press) press.hasStep = true;
  const past = isSameStep ? state.past : [...state.past.slice(1 - MOST_STEPS), workOf(state)];
  show({ ...state, ...changes }, { past, future: [] });
}

/** The drawing before and after a step, if the step edited it. */
function editedIn(before: Work, after: Work): [Drawing | undefined, Drawing] | undefined {
  const [earlier, later] = [before, after].map(drawingOf);
  return later && later !== earlier && before.entry === after.entry ? [earlier, later] : undefined;
}

export function undo(): void {
  const { past, future, ...present } = useStore.getState();
  const work = past.at(-1);
  if (!work) return;
  show(work, { past: past.slice(0, -1), future: [workOf(present), ...future] });
  const [earlier, later] = editedIn(work, present) ?? [];
  if (earlier && earlier.id === later?.id) keepDrawing(earlier);
  else if (later) forgetDrawing(later);
}

export function redo(): void {
  const { past, future, ...present } = useStore.getState();
  if (future.length === 0) return;
  show(future[0], { past: [...past, workOf(present)], future: future.slice(1) });
  const [, later] = editedIn(present, future[0]) ?? [];
  if (later) keepDrawing(later);
}

export function change(changes: Partial<Settings>): void {
  commit({ settings: { ...useStore.getState().settings, ...changes } });
}

/** Looking at something else changes no figure, so it is no step. */
export function look(changes: Partial<Pick<Settings, "view" | "selected" | "plane" | "layers">>): void {
  useStore.setState(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

/** Editing a preset, or an older version of a drawing, begins a new drawing and replaces none. */
export function editDrawing(edited: Drawing): void {
  const shown = drawingOf(useStore.getState());
  const data = { ...edited, id: shown?.id && isLatest(shown) ? shown.id : newId() };
  change({ data });
  keepDrawing(data);
}

/** Other work takes the place of this, to which the browser's Back returns. */
export function replaceWork({ settings, upload }: Pick<Work, "settings" | "upload">): void {
  history.pushState(null, "");
  commit({ entry: newId(), settings, upload, awaited: undefined });
}

export function replaceData(data: Settings["data"]): void {
  replaceWork({ settings: forOtherData(useStore.getState().settings, data) });
}
