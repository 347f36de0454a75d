import type { Vector } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { sum } from "@fisherkit/core/toolkit";
import { cutSpec, parseSpec } from "@fisherkit/methods";
import { formatCut, formatPercent, shortNames } from "@fisherkit/report";
import { axisFigure, type Canvas } from "@fisherkit/report/figures";
import type { AxisScene } from "@fisherkit/study/scenes";
import { type ReactNode, useCallback, useRef, useState } from "react";
import type { ProjectionScene, SceneOfMethod } from "../engine/types.ts";
import { Slider } from "../fields/choices.tsx";
import { FigureFrame, useFigure } from "../parts/FigureBox.tsx";
import { keyed } from "../parts/keyed.ts";
import { dragging, pixelOf, valueAt } from "../parts/pointing.ts";
import { ClassSwatch } from "../parts/swatches.tsx";
import { addMethod } from "../state/methods.ts";

const MOST_LISTED_CLASSES = 12;

function errorsByClass({ values, labels, answers, classes }: AxisScene, cuts: Vector): number[] {
  const errors = classes.map(() => 0);
  for (const [i, value] of values.entries())
    if (answers[cuts.filter((cut) => value > cut).length] !== labels[i]) errors[labels[i]]++;
  return errors;
}

export default function ProjectionView({ scene, title, spec }: SceneOfMethod<ProjectionScene>): ReactNode {
  const { steps } = scene;
  const [moved, setMoved] = useState<{ of: string; cuts: Vector }>();
  // Cuts that were moved by hand last until the method's own change.
  const identity = `${spec} ${scene.cuts}`;
  const cuts = moved?.of === identity ? moved.cuts : scene.cuts;
  const drawn = useFigure(
    useCallback(
      (canvas: Canvas) =>
        axisFigure(
          canvas,
          { ...scene, cuts },
          t("web.classes-along", "{title}: the classes along {axis}", { title, axis: scene.label }),
        ),
      [scene, cuts, title],
    ),
  );
  const held = useRef(0);
  const move = (place: number, value: number): void => {
    const [low, high] = [cuts[place - 1] ?? scene.range[0], cuts[place + 1] ?? scene.range[1]];
    setMoved({ of: identity, cuts: cuts.with(place, Math.max(low, Math.min(high, value))) });
  };
  const surface = dragging((event, isStart) => {
    if (!drawn.figure || cuts.length === 0) return;
    const [value] = valueAt(drawn.figure, pixelOf(drawn.figure, event));
    const gaps = cuts.map((cut) => Math.abs(cut - value));
    if (isStart) held.current = gaps.indexOf(Math.min(...gaps));
    move(held.current, value);
  });
  const errors = errorsByClass(scene, cuts);
  return (
    <div className="with-aside">
      <FigureFrame {...drawn} surface={{ ...surface, className: "sideways" }} />
      <div>
        <h3>{t("web.drag-cut", "Drag the cut")}</h3>
        {keyed(cuts).map(({ item: cut, place, key }) => (
          <Slider
            key={key}
            label={
              cuts.length > 1
                ? t("web.numbered-cut", "Cut {number}", { number: place + 1 })
                : t("web.cut", "Cut")
            }
            value={cut}
            shown={formatCut(cut, scene.range)}
            range={scene.range}
            step="any"
            onChange={(value) => move(place, value)}
          />
        ))}
        <div role="status">
          <p className="big">
            {sum(errors)}{" "}
            <small>
              {t("web.wrong-of", "of {rows} training rows wrong, {share}", {
                rows: scene.values.length,
                share: formatPercent(sum(errors) / scene.values.length),
              })}
            </small>
          </p>
          <ul className="answers">
            {keyed(shortNames(scene.classes.slice(0, MOST_LISTED_CLASSES), 20)).map(
              ({ item: name, place: k, key }) => (
                <li key={key}>
                  <span>
                    <ClassSwatch label={scene.classes[k]} k={k} /> {name}
                  </span>
                  <b>{errors[k]}</b>
                  <small>{t("web.wrong", "wrong")}</small>
                </li>
              ),
            )}
          </ul>
        </div>
        {scene.isSlice && (
          <p className="hint">
            {t("web.axis-alone", "These errors use this axis alone. The method also uses its others.")}
          </p>
        )}
        <div className="buttons">
          <button type="button" disabled={cuts === scene.cuts} onClick={() => setMoved(undefined)}>
            {t("web.put-back", "Put it back")}
          </button>
          {cuts.length === 1 && scene.classes.length === 2 && !scene.isSlice && steps !== undefined && (
            <button
              type="button"
              onClick={() =>
                addMethod(cutSpec(steps ? parseSpec(steps).steps : [], Number(cuts[0].toPrecision(6))))
              }
            >
              {t("web.add-as-method", "Add as a method")}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
