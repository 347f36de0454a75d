import { planeChoices } from "@fisherkit/methods";
import { shorten } from "@fisherkit/report";
import { axisFigure } from "@fisherkit/report/figures";
import { type ReactNode, useState } from "react";
import type { Analysis } from "../engine/types.ts";
import { FigureBox } from "../parts/FigureBox.tsx";
import { Check, ClassSwatch, Select } from "../parts/fields.tsx";
import { nextClassName } from "../state/drawing.ts";
import { type Drawing, MOST_DRAWN_CLASSES, type Settings } from "../state/settings.ts";
import { change, checkpoint, editableDrawing, editDrawing, undo, useStore } from "../state/store.ts";
import type { Tool } from "./editing.ts";
import { PlaneCanvas } from "./PlaneCanvas.tsx";

const TOOLS: readonly [Tool, string][] = [
  ["move", "Move"],
  ["brush", "Brush"],
  ["erase", "Erase"],
];
const LAYERS: readonly [keyof Settings["layers"], string][] = [
  ["boundaries", "Boundaries"],
  ["regions", "Regions"],
  ["means", "Means"],
  ["ellipses", "Ellipses"],
  ["arrows", "Arrows"],
];
const MOST_LISTED = 500;

function PlaneChooser({ analysis: { plane, features } }: { analysis: Analysis }): ReactNode {
  if (plane === undefined) return null;
  const pair = Array.isArray(plane) ? plane : undefined;
  const names = features.slice(0, MOST_LISTED).map((name, j) => [String(j), shorten(name, 30)] as const);
  const setSide = (side: 0 | 1, place: number): void => {
    if (pair)
      change({
        plane:
          pair[1 - side] === place ? [pair[1], pair[0]] : side === 0 ? [place, pair[1]] : [pair[0], place],
      });
  };
  return (
    <>
      <Select
        label="Plane"
        value={pair ? "pair" : String(plane)}
        choices={[...planeChoices.map(({ id, title }) => [id, title] as const), ["pair", "two features"]]}
        onChange={(id) => change({ plane: id === "pair" ? [0, 1] : id })}
      />
      {pair && (
        <Select
          label="Across"
          value={String(pair[0])}
          choices={names}
          onChange={(j) => setSide(0, Number(j))}
        />
      )}
      {pair && (
        <Select label="Up" value={String(pair[1])} choices={names} onChange={(j) => setSide(1, Number(j))} />
      )}
    </>
  );
}

function BrushClasses({
  drawing,
  shown,
  chosen,
  onChoose,
}: {
  drawing: Drawing;
  shown: readonly string[];
  chosen: number;
  onChoose(k: number): void;
}): ReactNode {
  const { classes } = drawing;
  // Colours follow the classes that have points.
  const order = [...shown, ...classes.filter((label) => !shown.includes(label))];
  const addClass = (): void => {
    checkpoint();
    editDrawing({ ...drawing, classes: [...classes, nextClassName(classes)], truth: undefined });
    onChoose(classes.length);
  };
  return (
    <fieldset className="segments" aria-label="Class to brush">
      {classes.map((label, k) => (
        <button type="button" key={label} aria-pressed={k === chosen} onClick={() => onChoose(k)}>
          <ClassSwatch place={order.indexOf(label)} /> {shorten(label, 12)}
        </button>
      ))}
      {classes.length < MOST_DRAWN_CLASSES && (
        <button type="button" aria-label="Add a class" onClick={addClass}>
          +
        </button>
      )}
    </fieldset>
  );
}

export function PlaneCard({ analysis }: { analysis: Analysis }): ReactNode {
  const { scene, line } = analysis;
  const layers = useStore((state) => state.settings.layers);
  const drawing = useStore(editableDrawing);
  const canUndo = useStore((state) => state.past.length > 0);
  const [chosenTool, setTool] = useState<Tool>("move");
  const [chosenClass, setClass] = useState(0);
  if (drawing?.points.length === 0 && chosenTool !== "brush") setTool("brush");
  const tool = drawing ? chosenTool : "move";
  const brushClass = Math.min(chosenClass, (drawing?.classes.length ?? 1) - 1);
  const refit = (): void => drawing && editDrawing({ ...drawing, frame: undefined });
  return (
    <section className="card plane-card" aria-label="The plane">
      <div className="toolbar">
        {drawing && (
          <fieldset className="segments" aria-label="Tool">
            {TOOLS.map(([id, name]) => (
              <button type="button" key={id} aria-pressed={tool === id} onClick={() => setTool(id)}>
                {name}
              </button>
            ))}
          </fieldset>
        )}
        {drawing && tool === "brush" && (
          <BrushClasses
            drawing={drawing}
            shown={analysis.classes.map(String)}
            chosen={brushClass}
            onChoose={setClass}
          />
        )}
        <PlaneChooser analysis={analysis} />
        <span className="spacer" />
        {drawing?.frame && tool === "move" && drawing.points.length > 2 && (
          <button type="button" onClick={refit}>
            Fit view
          </button>
        )}
        <button type="button" disabled={!canUndo} onClick={undo}>
          Undo
        </button>
      </div>
      {scene && <PlaneCanvas scene={scene} tool={tool} brushClass={brushClass} />}
      {line && <FigureBox draw={(canvas) => axisFigure(canvas, line, "The classes along the one feature")} />}
      {scene && (
        <fieldset className="layers" aria-label="Layers">
          {LAYERS.map(([id, name]) => (
            <Check
              key={id}
              label={name}
              checked={layers[id]}
              onChange={(on) => change({ layers: { ...layers, [id]: on } })}
            />
          ))}
        </fieldset>
      )}
    </section>
  );
}
