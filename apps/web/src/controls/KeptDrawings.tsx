import { currentLocale, t } from "@fisherkit/core/messages";
import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { CrossButton } from "../fields/choices.tsx";
import { forgetDrawing, inOrder, type KeptDrawing, useKeptDrawings } from "../state/kept-drawings.ts";
import type { Drawing } from "../state/settings.ts";
import { drawingOf, useStore } from "../state/store.ts";

function nameOf({ drawing, editedAt }: KeptDrawing): string {
  const values = {
    count: drawing.points.length,
    time: new Date(editedAt).toLocaleString(currentLocale(), { dateStyle: "medium", timeStyle: "short" }),
  };
  return drawing.fromBlank
    ? t("web.kept-drawn", "{count, plural, one {# point} other {# points}}, drawn {time}", values)
    : t("web.kept-edited", "{count, plural, one {# point} other {# points}}, edited {time}", values);
}

function confirmDeletion(kept: KeptDrawing): void {
  if (confirm(t("web.confirm-deletion", "Delete this drawing permanently? {name}", { name: nameOf(kept) })))
    forgetDrawing(kept.drawing);
}

/** The drawings that the browser keeps, other than the one on show. */
export function KeptDrawings({ onOpen }: { onOpen(drawing: Drawing): void }): ReactNode {
  const shown = useStore((state) => drawingOf(state)?.id);
  const others = useKeptDrawings(
    useShallow((kept) => inOrder(kept).filter(({ drawing }) => drawing.id !== shown)),
  );
  if (others.length === 0) return null;
  return (
    <>
      <button type="button" onClick={() => onOpen(others[0].drawing)}>
        {t("web.back-to-drawing", "Back to my drawing")}
      </button>
      <details>
        <summary>{t("web.kept-drawings", "Kept drawings ({count})", { count: others.length })}</summary>
        <ul className="kept">
          {others.map((kept) => (
            <li key={kept.drawing.id} className="row">
              <button type="button" className="quiet" onClick={() => onOpen(kept.drawing)}>
                {nameOf(kept)}
              </button>
              <CrossButton
                label={t("web.delete-drawing", "Delete the drawing of {name}", { name: nameOf(kept) })}
                onClick={() => confirmDeletion(kept)}
              />
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
