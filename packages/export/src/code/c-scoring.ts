// The C function that scores a row's features. It allocates nothing.
import type { Neighbours, Scoring } from "@fisherkit/core";
import { floatLiteral, indented, lines, TIE } from "./writing.ts";

const EACH_CLASS = "for (int k = 0; k < CLASSES; k++)";
const EACH_VALUE = "for (int j = 0; j < WIDTH; j++)";
const CHECKED = "return all_finite(scores, CLASSES);";

export const BEST = `static int best(const double values[]) {
  int chosen = 0;
  ${EACH_CLASS} {
    if (values[k] > values[chosen]) chosen = k;
  }
  return chosen;
}`;

function scoreFunction(body: string, more = ""): string {
  return `static int score(const double x[], double scores[]${more}) {\n${indented(body, "  ")}\n}`;
}

function fromDistances(factor: number, distance: string): string {
  return `${EACH_CLASS} {
  double distance = 0;
${indented(distance, "  ")}
  scores[k] = OFFSETS[k] - ${floatLiteral(factor)} * distance;
}`;
}

function distanceToRow(gap: string): string {
  return `static double distance_to(const double x[], long row) {
  double distance = 0;
  ${EACH_VALUE} {
    double gap = ${gap};
    distance += gap * gap;
  }
  return distance;
}`;
}

function neighbourScores({ k }: Neighbours): string {
  return `enum { NEIGHBOURS = ${k} };
double nearest[NEIGHBOURS];
for (int place = 0; place < NEIGHBOURS; place++) nearest[place] = INFINITY;
for (size_t row = 0; row < sizeof ROWS / sizeof *ROWS; row++) {
  double distance = distance_to(x, (long)row);
  int place = NEIGHBOURS - 1;
  if (!(distance < nearest[place])) continue;
  for (; place > 0 && nearest[place - 1] > distance; place--) nearest[place] = nearest[place - 1];
  nearest[place] = distance;
}
double reach = nearest[NEIGHBOURS - 1];
if (!isfinite(reach)) return 0;
/* Rows that tie for the last places share those votes. */
double nearer[CLASSES] = {0}, lengths[CLASSES] = {0}, tied[CLASSES] = {0}, open_places = NEIGHBOURS, ties = 0;
long row = 0;
${EACH_CLASS} {
  for (long end = row + (long)COUNTS[k]; row < end; row++) {
    double distance = distance_to(x, row);
    if (distance < reach * (1 - ${TIE})) {
      nearer[k]++;
      open_places--;
      lengths[k] += sqrt(distance);
    } else if (distance <= reach * (1 + ${TIE})) {
      tied[k]++;
      ties++;
    }
  }
}
${EACH_CLASS} {
  double shared = open_places * tied[k];
  scores[k] = (nearer[k] * ties + shared) / ties;
  distances[k] = scores[k] > 0 ? (lengths[k] + shared / ties * sqrt(reach)) / scores[k] : INFINITY;
}
return 1;`;
}

const KERNEL_SCORES = `long first = 0;
${EACH_CLASS} {
  long end = first + (long)COUNTS[k];
  double nearest = INFINITY, total = 0;
  for (long row = first; row < end; row++) nearest = fmin(nearest, distance_to(x, row));
  for (long row = first; row < end; row++) total += exp((nearest - distance_to(x, row)) / 2);
  scores[k] = OFFSETS[k] + log(total / COUNTS[k]) - nearest / 2;
  first = end;
}
${CHECKED}`;

const WEIGHTED_SCORES = `${EACH_CLASS} {
  double total = 0;
  ${EACH_VALUE} total += WEIGHTS[k][j] * (x[j] - ORIGIN[j]);
  scores[k] = OFFSETS[k] + total;
}
${CHECKED}`;

function meanScores(factor: number): string[] {
  const distance = `${EACH_VALUE} distance += (p[j] - MEANS[k][j]) * ((x[j] - MEANS[k][j]) + (x[j] - p[j]));`;
  return [
    `/* From squared distances, less that to p. A near p keeps far rows exact. */
static void scores_from(const double p[], const double x[], double scores[]) {
${indented(fromDistances(factor, distance), "  ")}
}`,
    scoreFunction(`scores_from(x, x, scores);
if (!all_finite(scores, CLASSES)) return 0;
scores_from(MEANS[best(scores)], x, scores);
return 1;`),
  ];
}

function whitenedDistance(isSpherical: boolean): string {
  return lines(
    isSpherical && `${EACH_VALUE} distance += SPHERICAL[k] * (x[j] - MEANS[k][j]) * (x[j] - MEANS[k][j]);`,
    "for (size_t i = 0; i < sizeof WHITENERS[k] / sizeof *WHITENERS[k]; i++) {",
    "  double whitened = 0;",
    `  ${EACH_VALUE} whitened += WHITENERS[k][i][j] * (x[j] - MEANS[k][j]);`,
    `  distance ${isSpherical ? "-=" : "+="} whitened * whitened;`,
    "}",
  );
}

/** `score` and what it calls. It returns 0 where a score is not finite. */
export function scoringFunctions(scoring: Scoring): string[] {
  const byDistance = (factor: number, distance: string): string[] => [
    scoreFunction(`${fromDistances(factor, distance)}\n${CHECKED}`),
  ];
  switch (scoring.kind) {
    case "linear":
      return "weights" in scoring ? [scoreFunction(WEIGHTED_SCORES)] : meanScores(scoring.factor);
    case "quadratic":
      return byDistance(scoring.factor, whitenedDistance(scoring.spherical !== undefined));
    case "diagonal":
      return byDistance(
        scoring.factor,
        `${EACH_VALUE} distance += (x[j] - MEANS[k][j]) * ((x[j] - MEANS[k][j]) * PRECISIONS[k][j]);`,
      );
    case "neighbours":
      return [
        distanceToRow("x[j] - ROWS[row][j]"),
        scoreFunction(neighbourScores(scoring), ", double distances[]"),
      ];
    case "kernel":
      return [distanceToRow("(x[j] - ROWS[row][j]) * SCALES[j]"), scoreFunction(KERNEL_SCORES)];
  }
}
