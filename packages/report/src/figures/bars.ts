import { transpose, type Vector, type WordedTable } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import type { Range } from "@fisherkit/study/scenes";
import * as Plot from "@observablehq/plot";
import { formatNumber, formatPercent } from "../text/numbers.ts";
import { axis, leftMargin, MARGINS } from "./axes.ts";
import { type Canvas, type Figure, figure, plot } from "./canvas.ts";
import { classColour, PAPER } from "./style.ts";

const MOST_BARS = 40;
const SHARE_COLOUR = classColour(4);

/**
 * The share of the whole that the bars reach, up to each one.
 * A table may list only the first eigenvalues, so its own column of these shares wins over their sum.
 */
function cumulativeShares({ values }: WordedTable): Vector {
  const [bars, ...others] = transpose(values);

  let total = 0;
  const sums = bars.map((bar) => {
    total += bar;
    return total;
  });
  const isShares = (column: Vector): boolean =>
    column[0] > 0 &&
    column.every((share, i) => share <= 1 + 1e-9 && Math.abs(share - (sums[i] * column[0]) / sums[0]) < 1e-9);
  return others.find(isShares) ?? sums.map((sum) => sum / total);
}

function shareMarks(shares: Vector, full: number, areLabelled: boolean): Plot.Markish {
  const points = shares.map((share, i) => ({ place: i + 1, height: share * full, share }));
  const channels = { x: "place", y: "height" };
  return [
    Plot.axisY([0, 0.25, 0.5, 0.75, 1], {
      anchor: "right",
      y: (share: number) => share * full,
      text: (share: number) => `${100 * share}%`,
      label: null,
      tickSize: 4,
      color: SHARE_COLOUR,
    }),
    Plot.line(points, { ...channels, stroke: SHARE_COLOUR, strokeWidth: 1.8 }),
    Plot.dot(points, {
      ...channels,
      fill: SHARE_COLOUR,
      stroke: PAPER,
      r: areLabelled ? 3.5 : 2.5,
      strokeWidth: 1,
    }),
  ];
}

/** The first column of a table of the working, such as eigenvalues or J. */
export function barsFigure(canvas: Canvas, table: WordedTable): Figure {
  const { columns, values, title, reading } = table;
  const bars = values.slice(0, MOST_BARS).map(([value], i) => ({ place: i + 1, value }));
  const shares =
    reading === "shares" && values[0][0] > 0 ? cumulativeShares(table).slice(0, MOST_BARS) : undefined;
  const tallest = Math.max(...bars.map(({ value }) => value)) || 1;
  const heights: Range = [Math.min(0, ...bars.map(({ value }) => value)), 1.15 * tallest];
  const width = Math.min(canvas.width, 190 + 56 * bars.length);
  const room = (width - 110) / bars.length;
  const marginLeft = leftMargin(heights);
  const { label, labelAnchor, labelArrow, labelOffset, tickFormat, ticks, tickSize } = axis(
    String(columns[0]),
    heights,
    170,
    marginLeft,
  );
  const panel = plot(canvas, {
    ...MARGINS,
    marginLeft,
    marginRight: shares ? 44 : MARGINS.marginRight,
    width,
    height: 220,
    x: {
      type: "band",
      label: t("report.axis", "axis"),
      padding: 0.25,
      tickSize: 0,
      tickFormat: (place: number) => (room > 18 || place === 1 || place % 5 === 0 ? String(place) : ""),
    },
    y: { type: "linear", domain: heights },
    marks: [
      Plot.axisY({ label, labelAnchor, labelArrow, labelOffset, tickFormat, ticks, tickSize }),
      Plot.barY(bars, { x: "place", y: "value", fill: classColour(1) }),
      shares ? shareMarks(shares, heights[1], room > 48) : null,
      room > 48 && !shares
        ? Plot.text(bars, { x: "place", y: "value", dy: -8, text: ({ value }) => formatNumber(value, 3) })
        : null,
      Plot.ruleY([0]),
    ],
  });
  const reached = { count: bars.length, share: formatPercent(shares?.at(-1) ?? null) };
  const caption = [
    shares && t("report.cumulative-share", "The line is the cumulative share, on the scale at the right."),
    values.length > MOST_BARS &&
      t("report.first-bars", "These are the first {count} of {axes} axes.", {
        count: bars.length,
        axes: values.length,
      }),
    shares &&
      (shares.at(-1) ?? 1) < 0.9995 &&
      t("report.share-reached", "Together they reach {share}.", reached),
  ];
  return figure({ ...canvas, width }, title, caption, [], [panel]);
}
