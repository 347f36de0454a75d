import type { Label, Model, Neighbours, Scoring } from "@fisherkit/core";
import { type Decision, type Program, programOf } from "../program.ts";
import { constantsOf, suffixOf } from "./constants.ts";
import { featureList, list, readingConstants, readingHelpers } from "./python-reading.ts";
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

const NOTATION: Notation = { open: "[", close: "]", indent: "    ", number: floatLiteral };

/** Each is written only if the module calls it. */
const HELPERS = {
  _minus: "(a, b):\n    return [u - v for u, v in zip(a, b)]",
  _times: "(a, b):\n    return [u * v for u, v in zip(a, b)]",
  _dot: "(a, b):\n    return sum(u * v for u, v in zip(a, b))",
  _square: "(a):\n    return sum(v * v for v in a)",
  _best: "(a):\n    return a.index(max(a))",
  _finite: "(a):\n    return all(map(math.isfinite, a))",
  _by_class:
    "(values):\n    rest = iter(values)\n    return [[next(rest) for _ in range(int(count))] for count in COUNTS]",
};

const CHECKED = "return scores if _finite(scores) else None";

function neighbourScores({ k }: Neighbours): string {
  return `distances = [_square(_minus(x, kept)) for kept in ROWS]
reach = sorted(distances)[${k - 1}]
if not math.isfinite(reach):
    return None
low, high = reach * (1 - ${TIE}), reach * (1 + ${TIE})
# Rows that tie for the last places share those votes.
open_places = ${k} - sum(d < low for d in distances)
ties = sum(low <= d <= high for d in distances)
voters = []
for own in _by_class(distances):
    nearer = [math.sqrt(d) for d in own if d < low]
    shared = open_places * sum(low <= d <= high for d in own)
    votes = (len(nearer) * ties + shared) / ties
    voters.append((votes, (sum(nearer) + shared / ties * math.sqrt(reach)) / votes if votes else math.inf))
return voters`;
}

function scoreLines(scoring: Scoring): string {
  const fromDistance = (factor: number, distance: string): string => `scores = []
for k, mean in enumerate(MEANS):
    gap = _minus(x, mean)
    scores.append(OFFSETS[k] - ${factor} * ${distance})
${CHECKED}`;
  switch (scoring.kind) {
    case "linear":
      return "weights" in scoring
        ? `scores = [offset + _dot(weights, _minus(x, ORIGIN)) for weights, offset in zip(WEIGHTS, OFFSETS)]\n${CHECKED}`
        : `
def scores_from(p):
    """From squared distances, less that to p. A near p keeps far rows exact."""
    return [
        offset - ${scoring.factor} * _dot(_minus(p, mean), _minus(_minus(x, mean), _minus(p, x)))
        for mean, offset in zip(MEANS, OFFSETS)
    ]

scores = scores_from(x)
return scores_from(MEANS[_best(scores)]) if _finite(scores) else None`;
    case "quadratic": {
      const whitened = "_square([_dot(w, gap) for w in WHITENERS[k]])";
      return fromDistance(
        scoring.factor,
        scoring.spherical ? `(SPHERICAL[k] * _square(gap) - ${whitened})` : whitened,
      );
    }
    case "diagonal":
      return fromDistance(scoring.factor, "_dot(gap, _times(gap, PRECISIONS[k]))");
    case "neighbours":
      return neighbourScores(scoring);
    case "kernel":
      return `distances = [_square(_times(_minus(x, kept), SCALES)) for kept in ROWS]
scores = []
for offset, own in zip(OFFSETS, _by_class(distances)):
    nearest = min(own)
    scores.append(offset + math.log(sum(math.exp((nearest - d) / 2) for d in own) / len(own)) - nearest / 2)
${CHECKED}`;
  }
}

function transformLines(program: Program): string {
  const steps = program.transforms.map(({ kind }, place) => {
    const suffix = suffixOf(program, place);
    return kind === "scale"
      ? `x = _times(_minus(x, CENTRE${suffix}), FACTORS${suffix})`
      : `gap = _minus(x, CENTRE${suffix})\nx = [_dot(axis, gap) for axis in AXES${suffix}]`;
  });
  return lines(`x = ${featureList(program)}`, "if not _finite(x):\n    return None", ...steps);
}

function exported(name: string, returns: string, about: string, body: string): string {
  const text = `"""${about}, or None for a row that the model cannot answer."""\n${body}`;
  return `def ${name}(row) -> ${returns} | None:\n${indented(text, "    ")}`;
}

function predictLines({ scoring, costs }: Decision): string {
  const gains = "[-_dot(costs, chances) for costs in COSTS]";
  if (scoring.kind !== "neighbours") {
    return costs
      ? `chances = probabilities(row)\nreturn None if chances is None else classes[_best(${gains})]`
      : "scores = _scores(row)\nreturn None if scores is None else classes[_best(scores)]";
  }
  return lines(
    "voters = _voters(row)",
    "if voters is None:\n    return None",
    "votes, distances = zip(*voters)",
    costs && `chances = [v / ${scoring.k} for v in votes]`,
    `values = ${costs ? gains : "votes"}`,
    "# A tie goes to the class whose voters are nearer.",
    "best = 0",
    "for k, value in enumerate(values):",
    `    if value > values[best] or (value == values[best] and distances[k] < distances[best] * (1 - ${TIE})):`,
    "        best = k",
    "return classes[best]",
  );
}

function probabilityLines({ scoring, probabilities }: Decision): string {
  return lines(
    scoring.kind === "neighbours"
      ? "scores = [votes for votes, _ in _voters(row) or []]"
      : "scores = _scores(row)",
    "if not scores:\n    return None",
    probabilities === "softmax"
      ? "odds = [math.exp(v - max(scores)) for v in scores]\nreturn [v / sum(odds) for v in odds]"
      : "return [v / sum(scores) for v in scores]",
  );
}

function typeOf(label: Label): string {
  if (typeof label === "number") return Number.isInteger(label) ? "int" : "float";
  return typeof label === "string" ? "str" : "bool";
}

function classifierFunctions(start: string, decision: Decision): (string | undefined)[] {
  const { scoring, classes, probabilities } = decision;
  const types = classes.map(typeOf);
  const name = scoring.kind === "neighbours" ? "_voters" : "_scores";
  return [
    `def ${name}(row):\n${indented(`${start}\n${scoreLines(scoring)}`, "    ")}`,
    exported("predict", [...new Set(types)].join(" | "), "The row's class", predictLines(decision)),
    probabilities &&
      exported("probabilities", "list[float]", "One for each of `classes`", probabilityLines(decision)),
  ];
}

/** A module for Python 3.7 or later: `classes`, `predict` and `probabilities`, or `outputs` and `transform`. */
export function toPython(model: Model): string {
  const program = programOf(model);
  const { decision, outputs, method } = program;
  const start = transformLines(program);
  const functions = decision
    ? classifierFunctions(start, decision)
    : [
        exported(
          "transform",
          "list[float]",
          "One for each of `outputs`",
          `${start}\nreturn x if _finite(x) else None`,
        ),
      ];
  const helpers = Object.entries(HELPERS).filter(([name]) => functions.join().includes(`${name}(`));
  const constants = Object.entries(constantsOf(program));
  const top = paragraphs([
    `"""A fisherkit model: ${method}. A row maps column names to values."""`,
    "from __future__ import annotations",
    lines("import math", "import re", textColumnsOf(program).length > 0 && "import unicodedata"),
    decision ? `classes = ${list(decision.classes)}` : `outputs = ${list(outputs)}`,
    readingConstants(program),
    lines(...constants.map(([name, numbers]) => `${name} = ${nestedList(numbers, NOTATION)}`)),
  ]);
  return paragraphs(
    [
      top.trimEnd(),
      ...helpers.map(([name, code]) => `def ${name}${code}`),
      ...readingHelpers(program),
      ...functions,
    ],
    "\n\n\n",
  );
}
