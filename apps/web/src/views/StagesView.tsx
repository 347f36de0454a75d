import { t } from "@fisherkit/core/messages";
import { workingTable } from "@fisherkit/report";
import { stagesFigure } from "@fisherkit/report/figures";
import type { StagePanel, StagesScene } from "@fisherkit/study/scenes";
import { type ReactNode, useState } from "react";
import { FigureBox } from "../parts/FigureBox.tsx";
import { Table } from "../parts/Table.tsx";
import { titled } from "../parts/titled.ts";

function CovarianceTable({ panel: { title, labels, covariance } }: { panel: StagePanel }): ReactNode {
  const scale = Math.sqrt(covariance[0][0] * covariance[1][1]);
  const values = covariance.map((row, i) =>
    row.map((entry, j) => (i === j || Math.abs(entry) > 1e-10 * scale ? entry : 0)),
  );
  return (
    <Table
      label={t("web.covariance-at", "Covariance: {title}", { title })}
      table={workingTable({ id: "", title, rows: labels, columns: labels, values }, { rows: 2, columns: 2 })}
    />
  );
}

export default function StagesView({ scene, title }: { scene: StagesScene; title: string }): ReactNode {
  const [step, setStep] = useState(0);
  const panel = scene.panels[step] ?? scene.panels[0];
  return (
    <>
      <fieldset className="segments steps" aria-label={t("web.step", "Step")}>
        {scene.panels.map(({ title }, place) => (
          <button type="button" key={title} aria-pressed={place === step} onClick={() => setStep(place)}>
            {place + 1}. {title}
          </button>
        ))}
      </fieldset>
      <div className="halves">
        <div className="square">
          <FigureBox
            showTitle={false}
            draw={(canvas) => stagesFigure(canvas, { ...scene, panels: [panel] }, titled(title, panel.title))}
          />
        </div>
        <div>
          <h3>
            {t("web.covariance-by-step", "{title}: the covariance of all rows at each step", { title })}
          </h3>
          {scene.panels.map((stage) => (
            <div key={stage.title} className={`stage ${stage === panel ? "current" : ""}`}>
              <h4>{stage.title}</h4>
              <CovarianceTable panel={stage} />
            </div>
          ))}
        </div>
      </div>
    </>
  );
}
