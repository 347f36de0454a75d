import { distinctTitles } from "@fisherkit/report";
import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import type { Analysis } from "../engine/types.ts";
import { Select } from "../parts/fields.tsx";
import type { View } from "../state/settings.ts";
import { change, useStore } from "../state/store.ts";
import { ExportView } from "./ExportView.tsx";
import { ProjectionView } from "./ProjectionView.tsx";
import { ResultsView } from "./ResultsView.tsx";
import { StagesView } from "./StagesView.tsx";
import { TurnView } from "./TurnView.tsx";
import { WorkingView } from "./WorkingView.tsx";

const TABS: readonly [View, string][] = [
  ["results", "Results"],
  ["working", "Working"],
  ["projection", "Projection"],
  ["turn", "Turn an axis"],
  ["stages", "Whitening"],
  ["export", "Take away"],
];

/** While a point is dragged, the plane gets every frame and these views only a few. */
const INTERVAL_MS = 400;

/** Out of sight, they wait for the changes to pause. */
function useThrottled<T>(value: T, element: React.RefObject<HTMLElement | null>): T {
  const [shown, setShown] = useState(value);
  const lastAt = useRef(0);
  const isInSight = useRef(true);
  useEffect(() => {
    const watch = ([entry]: IntersectionObserverEntry[]): void => {
      isInSight.current = entry.isIntersecting;
    };
    const observer = new IntersectionObserver(watch, { rootMargin: "0px 0px -150px" });
    observer.observe(element.current as HTMLElement);
    return () => observer.disconnect();
  }, [element]);
  useEffect(() => {
    const show = (): void => {
      lastAt.current = performance.now();
      setShown(value);
    };
    const timer = setTimeout(
      show,
      isInSight.current ? lastAt.current + INTERVAL_MS - performance.now() : INTERVAL_MS,
    );
    return () => clearTimeout(timer);
  }, [value]);
  return shown;
}

const OpenView = memo(function OpenView({ analysis }: { analysis: Analysis }): ReactNode {
  const { detail, selected } = analysis;
  const nothing = (why: string): ReactNode => (
    <p className="hint">{analysis.methods.length === 0 ? (analysis.refusal ?? why) : why}</p>
  );
  switch (detail.view) {
    case "results":
      return <ResultsView analysis={analysis} selected={selected} mistakes={detail.mistakes} />;
    case "working":
      return detail.working ? (
        <WorkingView working={detail.working} />
      ) : (
        nothing("The selected method could not be fitted, so it has no working.")
      );
    case "projection":
      return detail.scene ? (
        <ProjectionView scene={detail.scene} title={detail.title ?? ""} spec={detail.spec ?? ""} />
      ) : (
        nothing("These data have no axis to project on.")
      );
    case "turn":
      return detail.turn ? (
        <TurnView turn={detail.turn} />
      ) : (
        nothing("Turning an axis takes two features that vary.")
      );
    case "stages":
      return detail.scene ? (
        <StagesView scene={detail.scene} title={detail.title ?? ""} />
      ) : (
        nothing("Whitening is drawn for two features or more that vary.")
      );
    case "export":
      return <ExportView analysis={analysis} />;
  }
});

export function Views({ analysis }: { analysis: Analysis }): ReactNode {
  const view = useStore((state) => state.settings.view);
  const selected = useStore((state) => state.settings.selected);
  const panel = useRef<HTMLDivElement>(null);
  const throttled = useThrottled(analysis, panel);
  const shown =
    throttled.detail.view === analysis.detail.view && throttled.selected === analysis.selected
      ? throttled
      : analysis;
  const step = ({ key, currentTarget }: React.KeyboardEvent): void => {
    const place = TABS.findIndex(([id]) => id === view);
    const next = { ArrowRight: place + 1, ArrowLeft: place + TABS.length - 1, Home: 0, End: TABS.length - 1 }[
      key
    ];
    if (next === undefined) return;
    change({ view: TABS[next % TABS.length][0] });
    (currentTarget.children[next % TABS.length] as HTMLElement).focus();
  };
  return (
    <section className="card views" aria-label="Views">
      <div className="toolbar">
        <div role="tablist" aria-label="Views" onKeyDown={step}>
          {TABS.map(([id, name]) => (
            <button
              type="button"
              role="tab"
              key={id}
              id={`tab-${id}`}
              aria-selected={id === view}
              tabIndex={id === view ? 0 : -1}
              onClick={() => change({ view: id })}
            >
              {name}
            </button>
          ))}
        </div>
        <span className="spacer" />
        {view !== "turn" && view !== "stages" && analysis.methods.length > 0 && (
          <Select
            label="Method"
            value={String(selected)}
            choices={distinctTitles(analysis.methods).map((title, m) => [String(m), title])}
            onChange={(m) => change({ selected: Number(m) })}
          />
        )}
      </div>
      <div ref={panel} role="tabpanel" aria-labelledby={`tab-${view}`} data-view={shown.detail.view}>
        <h2 className="unseen">{TABS.find(([id]) => id === view)?.[1]}</h2>
        <OpenView analysis={shown} />
      </div>
    </section>
  );
}
