import { t } from "@fisherkit/core/messages";
import type { ReactNode } from "react";
import { openDialog } from "../files/draft.ts";
import { FactList, Notes } from "../parts/Facts.tsx";
import { showPlane } from "../plane/show-plane.ts";
import { BLANK } from "../state/drawing.ts";
import { replaceData } from "../state/history.ts";
import { firstGaussians } from "../state/presets.ts";
import type { Drawing } from "../state/settings.ts";
import { usePart, useStore } from "../state/store.ts";
import { GaussiansEditor } from "./GaussiansEditor.tsx";
import { KeptDrawings } from "./KeptDrawings.tsx";

function openDrawing(drawing: Drawing): void {
  replaceData(drawing);
  showPlane();
}

export function DataPanel(): ReactNode {
  const facts = usePart(({ analysis }) => analysis?.facts ?? []);
  const hints = usePart(({ analysis }) => analysis?.dataHints ?? []);
  const upload = useStore((state) => state.upload);
  const entry = useStore((state) => state.entry);
  return (
    <section className="card" aria-label={t("web.data", "Data")}>
      <h2>{t("web.data", "Data")}</h2>
      <div className="buttons sources">
        <button type="button" className="primary" onClick={() => openDialog()}>
          {t("web.open-files", "Open files")}
        </button>
        <button type="button" onClick={() => openDrawing(BLANK)}>
          {t("web.draw", "Draw")}
        </button>
        <button type="button" onClick={() => replaceData(firstGaussians(useStore.getState().settings.seed))}>
          {t("web.gaussians", "Gaussians")}
        </button>
      </div>
      <GaussiansEditor key={entry} />
      <FactList facts={facts} />
      <Notes notes={hints} />
      {upload && (
        <button type="button" onClick={() => openDialog(upload)}>
          {t("web.change-columns", "Change columns")}
        </button>
      )}
      <KeptDrawings onOpen={openDrawing} />
    </section>
  );
}
