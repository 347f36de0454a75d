import type { PicturesScene } from "@fisherkit/study/scenes";
import * as Plot from "@observablehq/plot";
import { encode } from "fast-png";
import { type Canvas, type Figure, figure, plot } from "../figures/canvas.ts";
import { columnsIn } from "../figures/style.ts";
import { shortNames } from "../text/names.ts";

/** The longer side of a picture as it is drawn: larger where there are only a few. */
const SIDE = { few: 150, many: 104 };
const FEW = 4;
const LEAST_CELL = 80;
const GAP = 10;
const GAP_IN_GROUP = 2;
const LINE = 15;

function dataUrl({ width, height }: PicturesScene, grey: Uint8ClampedArray): string {
  const png = encode({ width, height, data: grey, channels: 1 }, { zlib: { level: 1 } });
  // A scene keeps its pictures small enough to pass as arguments.
  return `data:image/png;base64,${btoa(String.fromCharCode(...png))}`;
}

/** Labelled pictures in rows. */
export function picturesFigure(canvas: Canvas, scene: PicturesScene): Figure {
  const { groups, title, notes } = scene;
  const perGroup = groups[0].length;
  const side = groups.length * perGroup > FEW ? SIDE.many : SIDE.few;
  const zoom = side / Math.max(scene.width, scene.height);
  const [width, height] = [scene.width * zoom, scene.height * zoom].map((length) =>
    Math.max(1, Math.round(length)),
  );
  const cell = Math.max(width, LEAST_CELL);
  const groupWidth = perGroup * (cell + GAP_IN_GROUP) - GAP_IN_GROUP + GAP;
  const across = Math.max(1, Math.floor((canvas.width + GAP) / groupWidth));
  const lineCount = Math.max(...groups.flat().map(({ labels }) => labels.length));
  const groupHeight = height + LINE * lineCount + GAP;
  const tiles = groups.flatMap((group, place) =>
    group.map((tile, i) => ({
      ...tile,
      x: (place % across) * groupWidth + i * (cell + GAP_IN_GROUP) + cell / 2,
      top: Math.floor(place / across) * groupHeight,
    })),
  );
  const labels = tiles.flatMap(({ x, top, labels }) =>
    labels.map((text, line) => ({ x, y: top + height + LINE * (line + 0.65), text })),
  );
  const texts = shortNames(
    labels.map(({ text }) => text),
    columnsIn(cell) + 3,
  );
  const figureWidth = Math.min(across, groups.length) * groupWidth - GAP;
  const panel = plot(canvas, {
    width: figureWidth,
    height: Math.ceil(groups.length / across) * groupHeight,
    margin: 0,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    marks: [
      Plot.image(tiles, {
        x: "x",
        y: ({ top }) => top + height / 2,
        width,
        height,
        src: ({ grey }) => dataUrl(scene, grey),
        imageRendering: zoom >= 2 ? "pixelated" : "auto",
      }),
      Plot.text(labels, { x: "x", y: "y", text: texts, fontSize: 11 }),
    ],
  });
  return figure({ ...canvas, width: figureWidth }, title, notes, [], [panel]);
}
