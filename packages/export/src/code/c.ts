import type { Matrix, Model } from "@fisherkit/core";
import { type Decision, type Program, programOf } from "../program.ts";
import { featureList, readingHelpers, rowArrays, stringArray } from "./c-reading.ts";
import { BEST, scoringFunctions } from "./c-scoring.ts";
import { constantsOf, type Numbers, suffixOf } from "./constants.ts";
import {
  floatLiteral,
  indented,
  lines,
  type Notation,
  nestedList,
  paragraphs,
  TIE,
  textColumnsOf,
} from "./writing.ts";

const NOTATION: Notation = { open: "{", close: "}", indent: "  ", number: floatLiteral };

const ALL_FINITE = `static int all_finite(const double values[], int count) {
  for (int j = 0; j < count; j++) {
    if (!isfinite(values[j])) return 0;
  }
  return 1;
}`;

function sizesOf(numbers: Numbers | number): string {
  return typeof numbers === "number" ? "" : `[${numbers.length}]${sizesOf(numbers[0])}`;
}

/** C's arrays cannot be ragged or empty, and a row of zeros adds nothing to a distance. */
function padded(whiteners: readonly Matrix[], width: number): Matrix[] {
  const length = Math.max(1, ...whiteners.map((rows) => rows.length));
  return whiteners.map((rows) => Array.from({ length }, (_, i) => rows[i] ?? new Array(width).fill(0)));
}

function declarations(program: Program): string {
  const constants = constantsOf(program);
  const scoring = program.decision?.scoring;
  if (scoring?.kind === "quadratic") constants.WHITENERS = padded(scoring.whiteners, program.outputs.length);
  return Object.entries(constants)
    .map(
      ([name, numbers]) =>
        `static const double ${name}${sizesOf(numbers)} = ${nestedList(numbers, NOTATION)};`,
    )
    .join("\n");
}

function transformLines(program: Program): string {
  const { features, transforms } = program;
  const steps = transforms.map(({ kind, centre, outputs }, place) => {
    const suffix = suffixOf(program, place);
    const result = `x${place + 1}`;
    const gap = `(x${place}[j] - CENTRE${suffix}[j])`;
    const eachValue = `for (int j = 0; j < ${centre.length}; j++)`;
    const loop =
      kind === "scale"
        ? `${eachValue} ${result}[j] = ${gap} * FACTORS${suffix}[j];`
        : `for (int i = 0; i < ${outputs.length}; i++) {\n  ${eachValue} ${result}[i] += AXES${suffix}[i][j] * ${gap};\n}`;
    return `double ${result}[${outputs.length}] = {0};\n${loop}`;
  });
  return lines(
    `const double x0[${features.length}] = ${featureList(program)};`,
    `if (!all_finite(x0, ${features.length})) return 0;`,
    ...steps,
    `for (int j = 0; j < WIDTH; j++) x[j] = x${transforms.length}[j];`,
    "return all_finite(x, WIDTH);",
  );
}

function normalizer({ probabilities }: Decision): string {
  return lines(
    "/* Turns scores into probabilities. */",
    "static void normalize(double values[]) {",
    probabilities === "softmax" && "  double greatest = values[best(values)];",
    probabilities === "softmax" &&
      "  for (int k = 0; k < CLASSES; k++) values[k] = exp(values[k] - greatest);",
    "  double total = 0;",
    "  for (int k = 0; k < CLASSES; k++) total += values[k];",
    "  for (int k = 0; k < CLASSES; k++) values[k] /= total;",
    "}",
  );
}

const GAINS = `normalize(scores);
double gains[CLASSES] = {0};
for (int k = 0; k < CLASSES; k++) {
  for (int truth = 0; truth < CLASSES; truth++) gains[k] -= COSTS[k][truth] * scores[truth];
}`;

function choiceLines({ scoring, costs }: Decision): string {
  const values = costs ? "gains" : "scores";
  const byVoters = `/* A tie goes to the class whose voters are nearer. */
int chosen = best(${values});
for (int k = chosen + 1; k < CLASSES; k++) {
  if (${values}[k] == ${values}[chosen] && distances[k] < distances[chosen] * (1 - ${TIE})) chosen = k;
}
return model_classes[chosen];`;
  return lines(
    costs && GAINS,
    scoring.kind === "neighbours" ? byVoters : `return model_classes[best(${values})];`,
  );
}

const defined = (head: string, body: string): string => `${head} {\n${indented(body, "  ")}\n}`;

function classifierFunctions(decision: Decision, parameters: string, row: string): (string | undefined)[] {
  const { scoring, probabilities } = decision;
  const hasVoters = scoring.kind === "neighbours";
  const locals = `double x[WIDTH]${hasVoters ? ", distances[CLASSES]" : ""}`;
  const fails = (scores: string): string =>
    `if (!transform(${row}, x) || !score(x, ${scores}${hasVoters ? ", distances" : ""}))`;
  return [
    BEST,
    ...scoringFunctions(scoring),
    probabilities && normalizer(decision),
    defined(
      `/* The row's class, or NULL for a row that the model cannot answer. */\nconst char *predict(${parameters})`,
      `${locals}, scores[CLASSES];\n${fails("scores")} return NULL;\n${choiceLines(decision)}`,
    ),
    probabilities &&
      defined(
        `/* Writes one for each of model_classes. Returns 0 for a row that the model cannot answer. */\nint probabilities(${parameters}, double result[])`,
        `${locals};\n${fails("result")} return 0;\nnormalize(result);\nreturn 1;`,
      ),
  ];
}

/** One C99 file: `predict` and `probabilities`, or `transform`. */
export function toC(model: Model): string {
  const program = programOf(model);
  const { decision, outputs, method } = program;
  const arrays = rowArrays(program);
  const parameters = arrays.map(({ type, name }) => `${type} ${name}[]`).join(", ");
  const transform = decision
    ? "static int transform"
    : "/* Writes one value for each of model_outputs. Returns 0 for a row that the model cannot answer. */\nint transform";
  return paragraphs([
    lines(
      `/* A fisherkit model: ${method}. It is C99 and allocates no memory. Link with -lm, and do not use -ffast-math. */`,
      textColumnsOf(program).length > 0 && "#include <ctype.h>",
      "#include <math.h>",
      "#include <stddef.h>",
    ),
    lines(
      "/* A row's values come in this order. A missing number is NAN, and a missing text is NULL. */",
      ...arrays.map(({ name, columns }) =>
        stringArray(
          `model_${name}`,
          columns.map((column) => column.name),
        ),
      ),
    ),
    decision ? stringArray("model_classes", decision.classes) : stringArray("model_outputs", outputs),
    lines(
      `enum { WIDTH = ${outputs.length}${decision ? `, CLASSES = ${decision.classes.length}` : ""} };`,
      declarations(program),
    ),
    ...readingHelpers(program),
    ALL_FINITE,
    defined(`${transform}(${parameters}, double x[])`, transformLines(program)),
    ...(decision ? classifierFunctions(decision, parameters, arrays.map(({ name }) => name).join(", ")) : []),
  ]);
}
