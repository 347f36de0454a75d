import type { Vector } from "@fisherkit/core";
import * as Plot from "@observablehq/plot";
import { symbolCross, symbolDiamond, symbolSquare, symbolStar, symbolTriangle, symbolWye } from "d3-shape";
import { classColour, classSymbol } from "./style.ts";

const POLYGONS = {
  cross: symbolCross,
  diamond: symbolDiamond,
  square: symbolSquare,
  star: symbolStar,
  triangle: symbolTriangle,
  wye: symbolWye,
};

const tenths = (value: number): number => Math.round(10 * value) / 10;

/** A class's symbol about the current point, in relative path commands. */
function outlineOf(k: number, radius: number): string {
  const polygon = POLYGONS[classSymbol(k) as keyof typeof POLYGONS];
  const r = tenths(radius);
  if (!polygon) return `m${r},0a${r},${r} 0 1 0 ${-2 * r},0a${r},${r} 0 1 0 ${2 * r},0`;
  const corners: number[][] = [];
  const corner = (x: number, y: number): number => corners.push([tenths(x), tenths(y)]);
  const rect = (x: number, y: number, side: number): unknown => [
    corner(x, y),
    corner(x + side, y),
    corner(x + side, y + side),
    corner(x, y + side),
  ];
  polygon.draw({ moveTo: corner, lineTo: corner, rect, closePath: () => {} } as never, Math.PI * r * r);
  const steps = corners.map(([x, y], i) => [
    tenths(x - (corners[i - 1]?.[0] ?? 0)),
    tenths(y - (corners[i - 1]?.[1] ?? 0)),
  ]);
  return `m${steps.join(" ")}z`;
}

/** One class's rows as a single path. An element for each would be too slow to drag, and triple a report's size. */
export function classDots(points: readonly Vector[], k: number, radius: number): Plot.Markish {
  const outline = outlineOf(k, radius);
  return Plot.dot(points, {
    render(index, _scales, { x = [], y = [] }, _dimensions, { document }) {
      const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
      const d = Array.from(index, (i) => `M${tenths(x[i])},${tenths(y[i])}${outline}`).join("");
      for (const [name, value] of Object.entries({
        class: "dots",
        d,
        fill: classColour(k),
        "fill-opacity": "0.75",
      }))
        path.setAttribute(name, value);
      return path;
    },
  });
}
