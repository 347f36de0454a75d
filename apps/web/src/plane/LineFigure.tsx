import { t } from "@fisherkit/core/messages";
import { axisFigure } from "@fisherkit/report/figures";
import type { AxisScene } from "@fisherkit/study/scenes";
import type { ReactNode } from "react";
import { RowAnswers, useInspection } from "../parts/Answers.tsx";
import { FigureBox } from "../parts/FigureBox.tsx";
import { titled } from "../parts/titled.ts";
import { useStore } from "../state/store.ts";

/** Stands in for the plane where there is only one feature. */
export function LineFigure({ line, method }: { line: AxisScene; method: string }): ReactNode {
  const pinned = useInspection(useStore((state) => state.pinned));
  const title = titled(method, t("web.one-feature", "The classes along the one feature"));
  return (
    <>
      <FigureBox draw={(canvas) => axisFigure(canvas, line, title)} />
      <div role="status">{pinned && <RowAnswers inspection={pinned} />}</div>
    </>
  );
}
