import type { ReactNode } from "react";
import type { Facts } from "../engine/types.ts";
import { openDialog } from "../files/draft.ts";
import { FactList } from "../parts/Table.tsx";
import { BLANK, sampled } from "../state/drawing.ts";
import { replaceData, useStore } from "../state/store.ts";
import { FIRST_GAUSSIANS, GaussiansEditor } from "./GaussiansEditor.tsx";

export function DataPanel({ facts = [] }: { facts?: Facts }): ReactNode {
  const data = useStore((state) => state.settings.data);
  const upload = useStore((state) => state.upload);
  const drawing = useStore((state) => state.drawing);
  const sample = (): void => replaceData(sampled(BLANK, FIRST_GAUSSIANS, useStore.getState().settings.seed));
  return (
    <section className="card" aria-label="Data">
      <h2>Data</h2>
      <div className="buttons sources">
        <button type="button" className="primary" onClick={() => openDialog()}>
          Open files
        </button>
        <button type="button" onClick={() => replaceData(BLANK)}>
          Draw
        </button>
        <button type="button" onClick={sample}>
          Gaussians
        </button>
      </div>
      <FactList facts={facts} />
      <div className="buttons">
        {upload && (
          <button type="button" onClick={() => openDialog(upload)}>
            Change columns
          </button>
        )}
        {drawing && (upload || drawing !== data) && (
          <button type="button" onClick={() => replaceData(drawing)}>
            Back to my drawing
          </button>
        )}
      </div>
      {!upload && data.kind === "drawn" && data.truth && (
        <GaussiansEditor drawing={data} truth={data.truth} />
      )}
    </section>
  );
}
