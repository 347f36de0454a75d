import type { Vector } from "@fisherkit/core";
import { sum } from "@fisherkit/core/toolkit";
import { cutSpec, parseSpec } from "@fisherkit/methods";
import { type AxisScene, formatCut, formatPercent, shorten } from "@fisherkit/report";
import { axisFigure, type Canvas } from "@fisherkit/report/figures";
import { type ReactNode, useCallback, useRef, useState } from "react";
import { FigureFrame, useFigure } from "../parts/FigureBox.tsx";
import { ClassSwatch, Slider } from "../parts/fields.tsx";
import { dragging, pixelOf, valueAt } from "../parts/pointing.ts";
import { keyed } from "../parts/Table.tsx";
import { MOST_METHODS } from "../state/settings.ts";
import { change, checkpoint, useStore } from "../state/store.ts";

function errorsByClass({ values, labels, answers, classes }: AxisScene, cuts: Vector): number[] {
  const errors = classes.map(() => 0);
  for (const [i, value] of values.entries())
    if (answers[cuts.filter((cut) => value > cut).length] !== labels[i]) errors[labels[i]]++;
  return errors;
}

function addCut(spec: string, at: number): void {
  const { specs } = useStore.getState().settings;
  checkpoint();
  change({
    specs: [...specs, cutSpec(parseSpec(spec).steps.slice(0, -1), Number(at.toPrecision(6)))].slice(
      -MOST_METHODS,
    ),
  });
}

export function ProjectionView({
  scene,
  title,
  spec,
}: {
  scene: AxisScene;
  title: string;
  spec: string;
}): ReactNode {
  const [moved, setMoved] = useState<{ of: string; cuts: Vector }>();
  // Cuts that were moved by hand last until the method's own change.
  const identity = `${spec} ${scene.cuts}`;
  const cuts = moved?.of === identity ? moved.cuts : scene.cuts;
  const drawn = useFigure(
    useCallback(
      (canvas: Canvas) =>
        axisFigure(canvas, { ...scene, cuts }, `${title}: the classes along ${scene.label}`),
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
        <h3>Drag the cut</h3>
        {keyed(cuts).map(({ item: cut, place, key }) => (
          <Slider
            key={key}
            label={cuts.length > 1 ? `Cut ${place + 1}` : "Cut"}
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
              of {scene.values.length} training rows wrong, {formatPercent(sum(errors) / scene.values.length)}
            </small>
          </p>
          <ul className="answers">
            {scene.classes.slice(0, 12).map((label, k) => (
              <li key={String(label)}>
                <span>
                  <ClassSwatch place={k} /> {shorten(label, 20)}
                </span>
                <b>{errors[k]}</b>
                <small>wrong</small>
              </li>
            ))}
          </ul>
        </div>
        {scene.isSlice && (
          <p className="hint">These errors use this axis alone. The method also uses its others.</p>
        )}
        <div className="buttons">
          <button type="button" disabled={cuts === scene.cuts} onClick={() => setMoved(undefined)}>
            Put it back
          </button>
          {cuts.length === 1 && scene.classes.length === 2 && !scene.isSlice && (
            <button type="button" onClick={() => addCut(spec, cuts[0])}>
              Add as a method
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
