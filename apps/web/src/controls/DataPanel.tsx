import type { ReactNode } from "react";
import { openDialog } from "../files/draft.ts";
import { FactList } from "../parts/Table.tsx";
import { BLANK, sampled } from "../state/drawing.ts";
import { replaceData, usePart, useStore } from "../state/store.ts";
import { FIRST_GAUSSIANS, GaussiansEditor } from "./GaussiansEditor.tsx";

export function DataPanel(): ReactNode {
  const facts = usePart(({ analysis }) => analysis?.facts ?? []);
  const upload = useStore((state) => state.upload);
  const gaussians = usePart(({ settings: { data }, upload }) =>
    !upload && data.kind === "drawn" && data.truth
      ? { features: data.features, classes: data.classes, truth: data.truth }
      : undefined,
  );
  const hidden = useStore(({ drawing, upload, settings }) =>
    upload || drawing !== settings.data ? drawing : undefined,
  );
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
        {hidden && (
          <button type="button" onClick={() => replaceData(hidden)}>
            Back to my drawing
          </button>
        )}
      </div>
      {gaussians && <GaussiansEditor {...gaussians} />}
    </section>
  );
}
