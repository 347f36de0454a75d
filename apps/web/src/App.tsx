import type { ReactNode } from "react";
import { DataPanel } from "./controls/DataPanel.tsx";
import { DecisionsPanel } from "./controls/DecisionsPanel.tsx";
import { MethodsPanel } from "./controls/MethodsPanel.tsx";
import { TestingPanel } from "./controls/TestingPanel.tsx";
import { FilesDialog } from "./files/FilesDialog.tsx";
import { Header, StatusBar } from "./Header.tsx";
import { ComparisonCard } from "./plane/ComparisonCard.tsx";
import { PlaneCard } from "./plane/PlaneCard.tsx";
import { TypedRowCard } from "./plane/TypedRowCard.tsx";
import { PRESETS } from "./state/presets.ts";
import { useStore } from "./state/store.ts";
import { Views } from "./views/Views.tsx";

export function App(): ReactNode {
  const analysis = useStore((state) => state.analysis);
  const draft = useStore((state) => state.draft);
  const lesson = useStore((state) => PRESETS.find(({ id }) => id === state.settings.preset)?.lesson);
  return (
    <>
      <Header />
      <main>
        <div className="stage-area">
          {lesson && <p className="lesson">{lesson}</p>}
          {analysis && (
            <div className="picture">
              <PlaneCard analysis={analysis} />
              <div className="beside">
                <ComparisonCard analysis={analysis} />
                <TypedRowCard key={analysis.features.join("\n")} analysis={analysis} />
              </div>
            </div>
          )}
        </div>
        <div className="controls">
          <DataPanel facts={analysis?.facts} />
          <MethodsPanel classes={analysis?.classes} />
          {analysis && <DecisionsPanel analysis={analysis} />}
          <TestingPanel />
        </div>
        {analysis && <Views analysis={analysis} />}
        <StatusBar />
      </main>
      {draft && <FilesDialog draft={draft} />}
    </>
  );
}
