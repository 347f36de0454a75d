// Which figures a report gets.
import type { WordedTable } from "@fisherkit/core";
import { currentLocale, t } from "@fisherkit/core/messages";
import { type Comparison, isScored, type Scored } from "@fisherkit/evaluate";
import { distinctTitles, type MethodScenes, type ReportScenes } from "@fisherkit/study/scenes";
import { barsFigure } from "../figures/bars.ts";
import type { Canvas, Figure } from "../figures/canvas.ts";
import { chosenFeaturesFigure } from "../figures/chosen-features.ts";
import { confusionFigure } from "../figures/confusion.ts";
import { curvesByClass, curvesByMethod, curvesFigure } from "../figures/curves.ts";
import { errorsFigure } from "../figures/errors.ts";
import { axisFigure } from "../figures/histograms.ts";
import { standaloneMarkup, svgMarkup } from "../figures/markup.ts";
import { planeFigure } from "../figures/plane.ts";
import { stagesFigure } from "../figures/stages.ts";
import { learningFigure, tuningFigure } from "../figures/trends.ts";
import { featureFigure } from "../pictures/index.ts";
import { hasBars } from "../tables/working.ts";
import { paragraph } from "../text/sentences.ts";

export interface Picture extends Omit<Figure, "svg"> {
  /** Safe as a file name, without the ending. */
  readonly name: string;
  readonly markup: string;
  /** The same with its title and caption drawn in, to stand alone as a file. */
  standalone(): string;
}

export interface MethodPictures {
  readonly choices: readonly Picture[];
  readonly model: readonly Picture[];
  readonly results: readonly Picture[];
  readonly bars: ReadonlyMap<WordedTable, Picture>;
}

export interface Gallery {
  readonly data: readonly Picture[];
  readonly comparison: readonly Picture[];
  readonly methods: readonly MethodPictures[];
}

/** Figures by name. One that does not apply is absent. */
type Named = Record<string, Figure | false | undefined>;

const WIDTH = 760;
const NARROW = 600;

/** More ellipses than this hide the rows. */
const MOST_ELLIPSES = 12;

const slug = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "");

function picturesFrom(figures: Named, prefix = ""): Picture[] {
  return Object.entries(figures).flatMap(([name, figure]) => {
    if (!figure) return [];
    const { title, caption, svg } = figure;
    return {
      name: prefix + name,
      title,
      caption,
      markup: svgMarkup(svg),
      standalone: () => standaloneMarkup(figure),
    };
  });
}

/** name, name-2, name-3, … */
function numbered(name: string, figures: readonly Figure[]): Named {
  return Object.fromEntries(
    figures.map((figure, place) => [place > 0 ? `${name}-${place + 1}` : name, figure]),
  );
}

const curvesTitle = (): string => t("report.curves", "ROC and precision-recall");

function curveSampleNote({ curveSample: rows }: Comparison): string | undefined {
  return rows
    ? t("report.curve-sample", "They come from a sample of {rows} tested rows.", {
        rows: rows.toLocaleString(currentLocale()),
      })
    : undefined;
}

function modelFigures(canvas: Canvas, { regions, stages, axis, features = [] }: MethodScenes): Named {
  const [axes, rebuilt] = features;
  const tinted = regions?.boundaries[0];
  const layers = { means: true, boundaries: true, regions: tinted?.style };
  return {
    axes: axes && featureFigure(canvas, axes),
    rebuilt: rebuilt && featureFigure(canvas, rebuilt),
    regions:
      regions &&
      tinted &&
      planeFigure(
        { ...canvas, width: NARROW },
        regions,
        t("report.regions-on", "Decision regions on {plane}", { plane: regions.title }),
        layers,
      ),
    stages: stages && stagesFigure(canvas, stages, t("report.stages", "The rows at each stage")),
    axis:
      axis &&
      axisFigure(canvas, axis, t("report.classes-along", "The classes along {axis}", { axis: axis.label })),
  };
}

function resultFigures(
  canvas: Canvas,
  result: Scored,
  comparison: Comparison,
  { mistakenPictures }: MethodScenes,
): Named {
  const { classes } = comparison;
  const curves = classes.length > 2 ? curvesByClass(result, classes) : [];
  const about =
    curves.length < classes.length
      ? t(
          "report.hardest-against-rest",
          "Each class against the rest, for the classes that the method finds hardest.",
        )
      : t("report.each-against-rest", "Each class against the rest.");
  const width = classes.length > 20 ? WIDTH : NARROW;
  return {
    confusion: confusionFigure(
      { ...canvas, width },
      result,
      comparison,
      t("report.confusion-matrix", "Confusion matrix"),
    ),
    curves:
      curves.length > 0 &&
      curvesFigure(canvas, curves, curvesTitle(), paragraph([about, curveSampleNote(comparison)])),
    misclassified: mistakenPictures && featureFigure(canvas, mistakenPictures),
  };
}

function methodPictures(canvas: Canvas, { comparison, methods }: ReportScenes, m: number): MethodPictures {
  const scenes = methods[m];
  const method = distinctTitles(methods)[m];
  const result = comparison.results[m];
  const scored = isScored(result) ? result : undefined;
  const narrow = { ...canvas, width: NARROW };
  const own = (figures: Named): Picture[] => {
    const titled = Object.entries(figures).map(([name, figure]) => [
      name,
      figure && {
        ...figure,
        title: t("report.figure-of", "{method}: {title}", { method, title: figure.title }),
      },
    ]);
    return picturesFrom(Object.fromEntries(titled), `${m + 1}-${slug(scenes.spec)}-`);
  };
  const barTables = (scenes.explanation?.steps ?? []).flatMap(({ tables }) => tables.filter(hasBars));
  const bars = own(
    numbered(
      "bars",
      barTables.map((table) => barsFigure(narrow, table)),
    ),
  );
  return {
    choices: own({
      tuning: scored?.tuning && tuningFigure(canvas, scored.tuning),
      "chosen-features": scored?.featureUse && chosenFeaturesFigure(narrow, scored.featureUse),
    }),
    model: own(modelFigures(canvas, scenes)),
    results: scored ? own(resultFigures(canvas, scored, comparison, scenes)) : [],
    bars: new Map(barTables.map((table, place) => [table, bars[place]])),
  };
}

function comparisonFigures(
  canvas: Canvas,
  { comparison, methods, planes, directions, learningCurve }: ReportScenes,
): Named {
  const { classes } = comparison;
  const layers = { means: true, ellipses: classes.length <= MOST_ELLIPSES };
  const boundaries = planes.map((scene) =>
    planeFigure(
      canvas,
      scene,
      t("report.boundaries-on", "Decision boundaries on {plane}", { plane: scene.title }),
      { ...layers, boundaries: true },
    ),
  );
  const curves = classes.length === 2 ? curvesByMethod(comparison, methods) : [];
  const sought = t("report.finding", "Finding {label}.", { label: classes[1] });
  return {
    errors: errorsFigure(canvas, comparison, methods),
    "learning-curve": learningCurve && learningFigure(canvas, learningCurve, methods),
    ...numbered("boundaries", boundaries),
    directions:
      directions &&
      directions.arrows.length > 0 &&
      planeFigure(
        canvas,
        directions,
        t("report.directions-on", "Directions on {plane}, at equal aspect", { plane: directions.title }),
        { ...layers, arrows: true },
      ),
    curves:
      curves.length > 0 &&
      curvesFigure(canvas, curves, curvesTitle(), paragraph([sought, curveSampleNote(comparison)])),
  };
}

export function galleryOf(document: Document, scenes: ReportScenes): Gallery {
  const canvas = { document, width: WIDTH };
  const { data, methods } = scenes;
  const name = data?.kind === "matrix" ? "scatter-matrix" : "class-means";
  return {
    data: picturesFrom({ [name]: data && featureFigure(canvas, data) }),
    comparison: picturesFrom(comparisonFigures(canvas, scenes)),
    methods: methods.map((_, m) => methodPictures(canvas, scenes, m)),
  };
}

export function picturesOf({ data, comparison, methods }: Gallery): Picture[] {
  return [
    ...data,
    ...comparison,
    ...methods.flatMap(({ choices, model, results, bars }) => [
      ...choices,
      ...model,
      ...results,
      ...bars.values(),
    ]),
  ];
}
