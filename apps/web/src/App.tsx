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

// Only these two follow every analysis. The controls stay as they are while a point is dragged.
function Picture(): ReactNode {
  const analysis = useStore((state) => state.analysis);
  return (
    analysis && (
      <div className="picture">
        <PlaneCard analysis={analysis} />
        <div className="beside">
          <ComparisonCard analysis={analysis} />
          <TypedRowCard key={analysis.features.join("\n")} analysis={analysis} />
        </div>
      </div>
    )
  );
}

function Details(): ReactNode {
  const analysis = useStore((state) => state.analysis);
  return analysis && <Views analysis={analysis} />;
}

export function App(): ReactNode {
  const draft = useStore((state) => state.draft);
  const lesson = useStore((state) => PRESETS.find(({ id }) => id === state.settings.preset)?.lesson);
  return (
    <>
      <Header />
      <main>
        <div className="stage-area">
          {lesson && <p className="lesson">{lesson}</p>}
          <Picture />
        </div>
        <div className="controls">
          <DataPanel />
          <MethodsPanel />
          <DecisionsPanel />
          <TestingPanel />
        </div>
        <Details />
        <StatusBar />
      </main>
      {draft && <FilesDialog draft={draft} />}
    </>
  );
}
