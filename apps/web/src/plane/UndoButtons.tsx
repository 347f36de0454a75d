import { t } from "@fisherkit/core/messages";
import type { ReactNode } from "react";
import { redo, undo } from "../state/history.ts";
import { useStore } from "../state/store.ts";

export function UndoButtons(): ReactNode {
  const canUndo = useStore((state) => state.past.length > 0);
  const canRedo = useStore((state) => state.future.length > 0);
  return (
    <span className="buttons undo">
      <button type="button" data-repeats disabled={!canUndo} onClick={undo}>
        {t("web.undo", "Undo")}
      </button>
      <button type="button" data-repeats disabled={!canRedo} onClick={redo}>
        {t("web.redo", "Redo")}
      </button>
    </span>
  );
}

/** While text is being typed, these keys are the field's own. */
export function followUndoKeys(): void {
  addEventListener("keydown", (event) => {
    const { target, key, shiftKey } = event;
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (target instanceof Element && target.closest("[data-typing], dialog")) return;
    const action = { z: shiftKey ? redo : undo, y: event.ctrlKey ? redo : undefined }[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
