import type { Model, Neighbours, Scoring } from "@fisherkit/core";
import { type Decision, type Program, programOf } from "../program.ts";
import { constantsOf, suffixOf } from "./constants.ts";
import { featureList, list, readingHelpers } from "./javascript-reading.ts";
import { indented, lines, type Notation, nestedList, paragraphs, TIE } from "./writing.ts";

const NOTATION: Notation = { open: "[", close: "]", indent: "  ", number: String };

/** Each is written only if the module calls it. */
const HELPERS = {
  sum: "(a) => a.reduce((acc, v) => acc + v, 0)",
  least: "(a) => a.reduce((low, v) => Math.min(low, v))",
  minus: "(a, b) => a.map((v, j) => v - b[j])",
  times: "(a, b) => a.map((v, j) => v * b[j])",
  dot: "(a, b) => a.reduce((acc, v, j) => acc + v * b[j], 0)",
  square: "(a) => a.reduce((acc, v) => acc + v * v, 0)",
  best: "(a) => a.indexOf(Math.max(...a))",
};

const BY_CLASS = `function byClass(values) {
  let end = 0;
  return COUNTS.map((count) => values.slice(end, (end += count)));
}`;

const CHECKED = "return scores.every(Number.isFinite) ? scores : null;";

function neighbourScores({ k }: Neighbours): string {
  return `const distances = ROWS.map((kept) => square(minus(x, kept)));
const reach = Float64Array.from(distances).sort()[${k - 1}];
if (!Number.isFinite(reach)) return null;
const isNearer = (d) => d < reach * (1 - ${TIE});
const isTied = (d) => !isNearer(d) && d <= reach * (1 + ${TIE});
// Rows that tie for the last places share those votes.
const open = ${k} - distances.filter(isNearer).length;
const ties = distances.filter(isTied).length;
return byClass(distances).map((own) => {
  const nearer = own.filter(isNearer).map(Math.sqrt);
  const shared = open * own.filter(isTied).length;
  const votes = (nearer.length * ties + shared) / ties;
  return { votes, distance: votes ? (sum(nearer) + (shared / ties) * Math.sqrt(reach)) / votes : Infinity };
});`;
}

function scoreLines(scoring: Scoring): string {
  const fromDistance = (factor: number, distance: string): string =>
    `const scores = MEANS.map((mean, k) => {\n  const gap = minus(x, mean);\n  return OFFSETS[k] - ${factor} * ${distance};\n});\n${CHECKED}`;
  switch (scoring.kind) {
    case "linear":
      return "weights" in scoring
        ? `const scores = WEIGHTS.map((weights, k) => OFFSETS[k] + dot(weights, minus(x, ORIGIN)));\n${CHECKED}`
        : `// Squared distances, less that to p. A near p keeps far rows exact.
const from = (p) =>
  MEANS.map((m, k) => OFFSETS[k] - ${scoring.factor} * dot(minus(p, m), minus(minus(x, m), minus(p, x))));
const scores = from(x);
return scores.every(Number.isFinite) ? from(MEANS[best(scores)]) : null;`;
    case "quadratic": {
      const whitened = "square(WHITENERS[k].map((w) => dot(w, gap)))";
      return fromDistance(
        scoring.factor,
        scoring.spherical ? `(SPHERICAL[k] * square(gap) - ${whitened})` : whitened,
      );
    }
    case "diagonal":
      return fromDistance(scoring.factor, "dot(gap, times(gap, PRECISIONS[k]))");
    case "neighbours":
      return neighbourScores(scoring);
    case "kernel":
      return `const distances = ROWS.map((kept) => square(times(minus(x, kept), SCALES)));
const scores = byClass(distances).map((own, k) => {
  const nearest = least(own);
  return OFFSETS[k] + Math.log(sum(own.map((d) => Math.exp((nearest - d) / 2))) / own.length) - nearest / 2;
});
${CHECKED}`;
  }
}

function transformLines(program: Program): string {
  const steps = program.transforms.map(({ kind }, place) => {
    const suffix = suffixOf(program, place);
    return kind === "scale"
      ? `x = times(minus(x, CENTRE${suffix}), FACTORS${suffix});`
      : `x = AXES${suffix}.map((axis) => dot(axis, minus(x, CENTRE${suffix})));`;
  });
  return lines(
    `${steps.length > 0 ? "let" : "const"} x = ${featureList(program)};`,
    "if (x.some(Number.isNaN)) return null;",
    ...steps,
  );
}

const declared = (head: string, body: string): string => `${head}(row) {\n${indented(body, "  ")}\n}`;

function exported(name: string, returns: string, body: string): string {
  return `/** @type {(row: object) => ${returns} | null} */\n${declared(`export function ${name}`, body)}`;
}

function predictLines({ scoring, costs }: Decision): string {
  const gains = "COSTS.map((costs) => -dot(costs, chances))";
  if (scoring.kind !== "neighbours") {
    return costs
      ? `const chances = probabilities(row);\nreturn chances && classes[best(${gains})];`
      : "const scores = scoresOf(row);\nreturn scores && classes[best(scores)];";
  }
  return lines(
    "const voters = votersOf(row);",
    "if (!voters) return null;",
    costs && `const chances = voters.map(({ votes }) => votes / ${scoring.k});`,
    `const values = ${costs ? gains : "voters.map(({ votes }) => votes)"};`,
    "// A tie goes to the class whose voters are nearer.",
    "const beats = (a, b) =>",
    `  values[a] > values[b] || (values[a] === values[b] && voters[a].distance < voters[b].distance * (1 - ${TIE}));`,
    "return classes[values.reduce((chosen, _, k) => (beats(k, chosen) ? k : chosen), 0)];",
  );
}

function probabilityLines({ scoring, probabilities }: Decision): string {
  return lines(
    `const scores = ${scoring.kind === "neighbours" ? "votersOf(row)?.map(({ votes }) => votes)" : "scoresOf(row)"};`,
    probabilities === "softmax"
      ? "const odds = scores?.map((v) => Math.exp(v - Math.max(...scores)));\nreturn odds?.map((v) => v / sum(odds)) ?? null;"
      : "return scores?.map((v) => v / sum(scores)) ?? null;",
  );
}

function classifierFunctions(start: string, decision: Decision): (string | false | undefined)[] {
  const { scoring, classes, probabilities } = decision;
  const labelType = [...new Set(classes.map((label) => typeof label))].join(" | ");
  const name = scoring.kind === "neighbours" ? "votersOf" : "scoresOf";
  return [
    "counts" in scoring && BY_CLASS,
    declared(`function ${name}`, `${start}\n${scoreLines(scoring)}`),
    exported("predict", labelType, predictLines(decision)),
    probabilities && exported("probabilities", "number[]", probabilityLines(decision)),
  ];
}

/** An ES module with JSDoc types: `classes`, `predict` and `probabilities`, or `outputs` and `transform`. */
export function toJavaScript(model: Model): string {
  const program = programOf(model);
  const { decision, outputs, method } = program;
  const start = transformLines(program);
  const functions = decision
    ? classifierFunctions(start, decision)
    : [exported("transform", "number[]", `${start}\nreturn x.every(Number.isFinite) ? x : null;`)];
  const helpers = Object.entries(HELPERS).filter(([name]) => functions.join().includes(`${name}(`));
  const constants = Object.entries(constantsOf(program));
  return paragraphs([
    lines(
      `// A fisherkit model: ${method}. A row that it cannot answer gives null.`,
      decision
        ? `export const classes = ${list(decision.classes)};`
        : `export const outputs = ${list(outputs)};`,
    ),
    lines(...constants.map(([name, numbers]) => `const ${name} = ${nestedList(numbers, NOTATION)};`)),
    lines(...helpers.map(([name, code]) => `const ${name} = ${code};`)),
    ...readingHelpers(program),
    ...functions,
  ]);
}
