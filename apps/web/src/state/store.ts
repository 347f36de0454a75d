import { useMemo } from "react";
import { create } from "zustand";
import type { Analysis, Upload } from "../engine/types.ts";
import { forOtherData } from "./other-data.ts";
import { PRESETS, settingsOf } from "./presets.ts";
import type { Drawing, Settings } from "./settings.ts";

/** What undo goes back to. An upload stands in for the settings' own data, and is never stored or linked. */
interface Work {
  readonly settings: Settings;
  readonly upload?: Upload;
}

export type Status =
  | { readonly kind: "done" | "cancelled" }
  | { readonly kind: "working"; readonly label?: string; readonly share?: number }
  | { readonly kind: "failed"; readonly message: string };

export interface State extends Work {
  readonly past: readonly Work[];
  /** The last points edited by hand, kept while presets and files come and go. */
  readonly drawing?: Drawing;
  readonly savedModel?: File;
  readonly analysis?: Analysis;
  readonly status: Status;
  /** Files that are being looked at in the dialog. */
  readonly draft?: Upload;
  /** The row that the user typed, once it is complete. */
  readonly typed?: readonly number[];
  readonly notice?: string;
}

const MOST_UNDONE = 100;

export const useStore = create<State>(() => ({
  settings: settingsOf(PRESETS[0]),
  past: [],
  status: { kind: "working" },
}));

/** Marks the point that the next undo returns to. */
export function checkpoint(): void {
  useStore.setState(({ past, settings, upload }) => ({
    past: [...past.slice(1 - MOST_UNDONE), { settings, upload }],
  }));
}

export function undo(): void {
  useStore.setState(({ past, settings, drawing }) => {
    const last = past.at(-1);
    if (!last) return {};
    const { data } = last.settings;
    const isSameDrawing = drawing === settings.data && data.kind === "drawn" && data.frame !== undefined;
    return { ...last, past: past.slice(0, -1), drawing: isSameDrawing ? data : drawing };
  });
}

export function change(changes: Partial<Settings>): void {
  useStore.setState(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

export function replaceWork(settings: Settings, upload?: Upload): void {
  checkpoint();
  useStore.setState({ settings, upload, typed: undefined, notice: undefined });
}

export function replaceData(data: Settings["data"]): void {
  replaceWork(forOtherData(useStore.getState().settings, data));
}

export function editDrawing(drawing: Drawing): void {
  useStore.setState(({ settings }) => ({ drawing, settings: { ...settings, data: drawing } }));
}

/** The points that can be edited: the user's own, or those of an example with two features. */
export function editableDrawing({ settings: { data }, upload, analysis }: State): Drawing | undefined {
  if (upload) return undefined;
  return data.kind === "drawn"
    ? data
    : analysis?.example?.name === data.name
      ? analysis.example.drawing
      : undefined;
}

/** A small part of the state, compared by value, since each analysis arrives as a fresh copy. */
export function usePart<T>(pick: (state: State) => T): T {
  const text = useStore((state) => JSON.stringify([pick(state)]));
  return useMemo(() => JSON.parse(text)[0] ?? undefined, [text]);
}
