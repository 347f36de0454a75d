// Both sides get the same arrays, with default settings.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { momentsOf } from "@fisherkit/core";
import { compare } from "@fisherkit/evaluate";
import { bayes, fisher, klPca, med, micd } from "@fisherkit/methods";
import { PCA } from "ml-pca";
import { makeData, SHAPES } from "./data.js";
import { atLeast, peer, printTable, rounded, timed } from "./timing.js";

const CHECKED_ROWS = 20_000;

/** For the wide shape, ml-pca would need minutes for all the rows. */
const ML_PCA_ROWS = { tall: 1_000_000, mid: 200_000, wide: 6000 };

/** Our work, the peer's work, and the ratios aimed at for the tall, mid and wide shapes. */
const WORK = [
  ["MED fit, against NearestCentroid", "med fit", "med fit", [8, 4, 3]],
  ["LDA fit", "lda fit", "lda fit", [8, 6, 2.5]],
  ["Fisher fit, against LDA", "fisher fit", "lda fit", [8, 6, 2.5]],
  ["QDA fit", "qda fit", "qda fit", [4, 3, 2.5]],
  ["MICD fit, against QDA", "micd fit", "qda fit", [4, 3, 2.5]],
  ["QDA predict", "qda predict", "qda predict", [2, 1.3, 0.5]],
  ["5-fold MED, LDA and QDA, against cross_val_score", "compare", "compare", [8, 5, 2]],
  ["kl-pca fit, against ml-pca (wide: 6,000 rows)", "short pca fit", "ml-pca fit", [20, 20, 20]],
  ["LDA fit, against the fastest solver", "lda fit", "lda fastest fit"],
  ["QDA fit, against the fastest solver", "qda fit", "qda fastest fit"],
  ["MED predict", "med predict", "med predict", [1, 1, 0.8]],
  ["LDA predict", "lda predict", "lda predict", [1, 1, 0.8]],
  ["kl-pca fit, against PCA", "pca fit", "pca fit"],
  ["Class scatter, against NumPy's XᵀX", "scatter", "xtx"],
];

function assertClose(ours, theirs, tolerance, what) {
  for (const [i, value] of theirs.entries())
    assert(Math.abs(ours[i] - value) <= tolerance * value, `${what} differ: ${ours[i]} and ${value}`);
}

function measure(shape, folder) {
  const data = makeData(SHAPES[shape]);
  const { values, columns } = data.x;
  writeFileSync(join(folder, "x"), values);
  writeFileSync(join(folder, "y"), data.y);
  const { times: theirs, answers, versions } = peer("arrays", folder, `${columns}`, `${CHECKED_ROWS}`);
  const ours = {};
  const time = (name, work, into = ours) => {
    const { ms, result } = timed(work);
    into[name] = ms;
    return result;
  };

  const learners = { med: med(), lda: bayes(), qda: bayes({ covariance: "class" }) };
  for (const [name, learner] of Object.entries(learners)) {
    const model = time(`${name} fit`, () => learner.fit(data));
    const predicted = time(`${name} predict`, () => model.predict(data.x));
    // scikit-learn divides by n and we by n − 1, which moves a few rows that lie on a boundary.
    const differing = answers[name].filter((label, i) => label !== predicted[i]).length;
    assert(differing <= CHECKED_ROWS / 1000, `${name} differs on ${differing} rows of ${shape}`);
  }
  time("fisher fit", () => fisher().fit(data));
  time("micd fit", () => micd().fit(data));
  time("scatter", () => momentsOf(data));
  const { results } = time("compare", () => compare(data, Object.values(learners)));
  // The two sides make different folds.
  assertClose(
    results.map(({ errorRate }) => errorRate),
    answers["error rates"],
    0.05,
    "Error rates",
  );
  assertClose(
    time("pca fit", () => klPca().fit({ x: data.x })).parameters.eigenvalues,
    answers.eigenvalues,
    1e-9,
    "Eigenvalues",
  );

  const rows = Array.from({ length: ML_PCA_ROWS[shape] }, (_, i) => {
    // Pushed numbers are stored flat, as JSON.parse stores them. Spreading would box each one.
    const row = [];
    for (let j = 0; j < columns; j++) row.push(values[i * columns + j]);
    return row;
  });
  const other = time("ml-pca fit", () => new PCA(rows), theirs);
  assertClose(
    time("short pca fit", () => klPca().fit({ x: rows })).parameters.eigenvalues,
    other.getEigenvalues(),
    1e-9,
    "Eigenvalues",
  );
  return { ours, theirs, versions };
}

export function benchArrays(shapes, folder) {
  const measured = shapes.map((shape) => measure(shape, folder));
  const cell = ([, own, other, targets], { ours, theirs }, shape) => {
    const ratio = theirs[other] / ours[own];
    const target = targets?.[Object.keys(SHAPES).indexOf(shape)];
    const aim = target ? `, ${atLeast(ratio, target)}` : "";
    return `**${rounded(ratio)}** (${Math.round(theirs[other])} / ${Math.round(ours[own])}${aim})`;
  };
  console.log(`\nThe peer's time over ours, with both in ms. The answers agree. ${measured[0].versions}.`);
  printTable(
    ["Work", ...shapes],
    WORK.map((work) => [work[0], ...measured.map((times, s) => cell(work, times, shapes[s]))]),
  );
}
