// Which figures a study gets.
import type { WorkingTable } from "@fisherkit/core";
import { isScored } from "@fisherkit/evaluate";
import type { Canvas, Figure } from "../figures/canvas.ts";
import { axisFigure, barsFigure, matrixFigure } from "../figures/distributions.ts";
import { standaloneMarkup, svgMarkup } from "../figures/markup.ts";
import { planeFigure, stagesFigure } from "../figures/plane.ts";
import {
  confusionFigure,
  curvesByClass,
  curvesByMethod,
  curvesFigure,
  errorsFigure,
} from "../figures/results.ts";
import type { PlaneScene } from "../scenes/plane-scene.ts";
import type { Study } from "../scenes/study.ts";

export interface Picture extends Omit<Figure, "svg"> {
  /** Safe as a file name, without the ending. */
  readonly name: string;
  readonly markup: string;
  /** The same with its title and caption drawn in, to stand alone as a file. */
  standalone(): string;
}

export interface MethodPictures {
  readonly model: readonly Picture[];
  readonly results: readonly Picture[];
  readonly bars: ReadonlyMap<WorkingTable, Picture>;
}

export interface Gallery {
  readonly data: readonly Picture[];
  readonly comparison: readonly Picture[];
  readonly methods: readonly MethodPictures[];
}

const WIDTH = 760;

const slug = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "");

function picture(name: string, figure: Figure): Picture {
  const { title, caption, svg } = figure;
  return { name, title, caption, markup: svgMarkup(svg), standalone: () => standaloneMarkup(figure) };
}

/** With more classes there are more lines, so fewer methods can share a picture. The best stay. */
function overlaid(scene: PlaneScene, { comparison: { results, classes } }: Study): PlaneScene {
  const most = classes.length === 2 ? 8 : classes.length <= 4 ? 4 : 2;
  const errorsOf = (style: number): number => (isScored(results[style]) ? results[style].errors : Infinity);
  // Methods that make the same mistakes mostly have the same lines, so one stands for them all.
  const mistakesOf = (style: number): string => String(isScored(results[style]) && results[style].confusion);
  const isCrowded = scene.boundaries.length > most;
  const distinct = scene.boundaries.filter(
    ({ style }, place, all) =>
      !isCrowded || all.findIndex((other) => mistakesOf(other.style) === mistakesOf(style)) === place,
  );
  const kept = new Set(distinct.sort((a, b) => errorsOf(a.style) - errorsOf(b.style)).slice(0, most));
  const cut = isCrowded ? " Only the best of the methods that differ are drawn." : "";
  return {
    ...scene,
    boundaries: scene.boundaries.filter((boundary) => kept.has(boundary)),
    sampleNote: cut + scene.sampleNote,
  };
}

function methodPictures(
  canvas: Canvas,
  { comparison, methods, planes }: Study,
  m: number,
  curveNote: string,
): MethodPictures {
  const { title, spec, axis, stages, explanation } = methods[m];
  const { classes } = comparison;
  const result = comparison.results[m];
  const named = (part: string, figure: Figure): Picture => picture(`${m + 1}-${slug(spec)}-${part}`, figure);
  const own = planes[0]?.boundaries.filter(({ style }) => style === m) ?? [];
  const regions = (): Figure =>
    planeFigure({ ...canvas, width: 600 }, { ...planes[0], boundaries: own }, `${title}: decision regions`, {
      means: true,
      boundaries: true,
      regions: m,
    });
  const curves = isScored(result) && classes.length > 2 ? curvesByClass(result, classes) : [];
  const hardest = curves.length < classes.length ? ", for the classes that it finds hardest" : "";
  const barTables =
    explanation?.steps.flatMap(({ tables }) =>
      tables.filter(({ reading, values }) => reading === "bars" && values.length > 1),
    ) ?? [];
  return {
    model: [
      ...(own.length > 0 ? [named("regions", regions())] : []),
      ...(stages ? [named("stages", stagesFigure(canvas, stages, `${title}, step by step`))] : []),
      ...(axis ? [named("axis", axisFigure(canvas, axis, `${title}: the classes along ${axis.label}`))] : []),
    ],
    results: [
      ...(isScored(result)
        ? [
            named(
              "confusion",
              confusionFigure({ ...canvas, width: 560 }, result, classes, `${title}: confusion matrix`),
            ),
          ]
        : []),
      ...(curves.length > 0
        ? [
            named(
              "curves",
              curvesFigure(
                canvas,
                curves,
                `${title}: ROC and precision-recall`,
                `Each class against the rest${hardest}.${curveNote}`,
              ),
            ),
          ]
        : []),
    ],
    bars: new Map(
      barTables.map((table, place) => [
        table,
        named(`bars${place > 0 ? `-${place + 1}` : ""}`, barsFigure({ ...canvas, width: 560 }, table)),
      ]),
    ),
  };
}

export function galleryOf(document: Document, study: Study): Gallery {
  const canvas = { document, width: WIDTH };
  const { comparison, methods, planes, directions, matrix } = study;
  const { classes, curveSample } = comparison;
  const curveNote = curveSample
    ? ` They come from a sample of ${curveSample.toLocaleString("en")} tested rows.`
    : "";
  const curves = classes.length === 2 ? curvesByMethod(comparison, methods) : [];
  const layers = { means: true, ellipses: true };
  const boundaries = planes.map((scene, place) =>
    picture(
      place > 0 ? `boundaries-${place + 1}` : "boundaries",
      planeFigure(canvas, overlaid(scene, study), `Decision boundaries on ${scene.title}`, {
        ...layers,
        boundaries: true,
      }),
    ),
  );
  const arrows = directions?.arrows.length
    ? [
        picture(
          "directions",
          planeFigure(canvas, directions, `Directions on ${directions.title}, at equal aspect`, {
            ...layers,
            arrows: true,
          }),
        ),
      ]
    : [];
  return {
    data: matrix ? [picture("scatter-matrix", matrixFigure(canvas, matrix))] : [],
    comparison: [
      picture("errors", errorsFigure(canvas, comparison, methods)),
      ...boundaries,
      ...arrows,
      ...(curves.length > 0
        ? [
            picture(
              "curves",
              curvesFigure(canvas, curves, "ROC and precision-recall", `Finding ${classes[1]}.${curveNote}`),
            ),
          ]
        : []),
    ],
    methods: methods.map((_, m) => methodPictures(canvas, study, m, curveNote)),
  };
}

export function picturesOf({ data, comparison, methods }: Gallery): Picture[] {
  return [
    ...data,
    ...comparison,
    ...methods.flatMap(({ model, results, bars }) => [...model, ...results, ...bars.values()]),
  ];
}
