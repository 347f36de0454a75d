// Every drawing that was edited by hand is kept under its own key until the user deletes it,
// so neither another drawing nor another tab can replace it.
import { message } from "@fisherkit/core/messages";
import { create } from "zustand";
import { type Drawing, drawingIn } from "./settings.ts";
import { readStored, storedKeys, writeStored } from "./storage.ts";
import { notify } from "./store.ts";

const PREFIX = "fisherkit.drawing.";

export interface KeptDrawing {
  readonly drawing: Drawing;
  readonly editedAt: number;
}

/** By id. It also holds what the browser refused to store. */
export const useKeptDrawings = create<Readonly<Record<string, KeptDrawing | undefined>>>(() => ({}));

function load(key: string): void {
  const stored = readStored("localStorage", key);
  const drawing = drawingIn(stored.drawing);
  useKeptDrawings.setState({
    [key.slice(PREFIX.length)]: drawing && { drawing, editedAt: Number(stored.editedAt) || 0 },
  });
}

export function loadKeptDrawings(): void {
  for (const key of storedKeys("localStorage", PREFIX)) load(key);
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && load(key));
}

export function forgetDrawing({ id }: Drawing): void {
  if (id === undefined) return;
  writeStored("localStorage", PREFIX + id);
  useKeptDrawings.setState({ [id]: undefined });
}

export function keepDrawing(drawing: Drawing): void {
  if (drawing.id === undefined || drawing.points.length === 0) {
    forgetDrawing(drawing);
    return;
  }
  const kept = { drawing, editedAt: Date.now() };
  useKeptDrawings.setState({ [drawing.id]: kept });
  if (!writeStored("localStorage", PREFIX + drawing.id, kept)) {
    notify(
      message(
        "web.drawing-not-kept",
        "This browser does not let the page keep your drawing. Copy a link to keep it.",
      ),
    );
  }
}

/** False if another tab, or a later entry of this one, has changed it. */
export function isLatest(drawing: Drawing): boolean {
  const kept = useKeptDrawings.getState()[drawing.id ?? ""]?.drawing ?? drawing;
  return kept.points === drawing.points || `${kept.points}` === `${drawing.points}`;
}

/** Those that began on an empty plane come first, and then the newest. */
export function inOrder(kept: Readonly<Record<string, KeptDrawing | undefined>>): KeptDrawing[] {
  const rank = ({ drawing }: KeptDrawing): number => (drawing.fromBlank ? 0 : 1);
  return Object.values(kept)
    .filter((entry) => entry !== undefined)
    .sort((a, b) => rank(a) - rank(b) || b.editedAt - a.editedAt);
}
