import { execFileSync } from "node:child_process";
import { iris } from "@fisherkit/config/testing";
import { explain, gaussianMoments } from "@fisherkit/core";
import { bayes, builtIn, classifierOf, med } from "@fisherkit/methods";
import { expect, test } from "vitest";
import { distinctTitles, formatColumn, formulaText, ruleLines, shellCommand, verdict } from "../src/index.ts";
import { typeset } from "../src/tables/typeset.ts";
import { studied } from "./study.ts";

const gaussians = (wide) =>
  gaussianMoments(
    [
      {
        label: "female",
        mean: [1, 2],
        covariance: [
          [1, 0],
          [0, 1],
        ],
      },
      {
        label: "male",
        mean: [3, 1],
        covariance: [
          [wide, 0],
          [0, 1],
        ],
      },
    ],
    { features: ["height", "body weight"] },
  );
const ruleOf = (learner, wide = 1) => ruleLines(explain(learner.fit(gaussians(wide))));

test("a rule for two classes is written in the user's features", () => {
  // ‖x − f‖² − ‖x − m‖² = 4·height − 2·weight − 5
  expect(ruleOf(med())).toEqual(["male if 4·height − 2·[body weight] > 5", "otherwise female"]);
  expect(ruleOf(classifierOf("kl-pca+bayes").learner)[0]).toBe("male if 2·height − 1·[body weight] > 2.5");
  // (h − 1)² + (w − 2)² − (h − 3)²/4 − (w − 1)², with the signs turned so that the heaviest weight is positive
  expect(ruleOf(classifierOf("micd").learner, 4)[0]).toBe(
    "female if −0.75·height² + 0.5·height + 2·[body weight] > 1.75",
  );
  expect(ruleOf(bayes({ priors: { female: 0, male: 1 } }))).toEqual(["always male"]);
});

test("a small lead is not called a win", () => {
  const { study } = studied(iris, ["fisher", "kl-swsb", "whitening"]);
  expect(verdict(study.comparison, study.methods)).toBe(
    "Fisher has the fewest errors. The lead over K-L (Sw/Sb) may be chance (McNemar's p > 0.05).",
  );
});

test("methods with one title are told apart", () => {
  expect(distinctTitles(["bayes", "bayes:priors=equal", "med"].map((spec) => classifierOf(spec)))).toEqual([
    "LDA",
    "LDA [priors=equal]",
    "MED",
  ]);
});

test("a column of numbers lines up, and a tiny one does not show as zero", () => {
  expect(formatColumn([27.09061, 1.5, -0.25])).toEqual(["27.0906", "1.5000", "-0.2500"]);
  expect(formatColumn([2, 3e-12])).toEqual(["2", "3e-12"]);
});

test("every built-in formula can be typeset and written as plain text", () => {
  const data = { x: iris.x.slice(50), y: iris.y.slice(50) };
  const tables = builtIn.flatMap(({ id }) =>
    explain(classifierOf(id === "threshold" ? "fisher+threshold" : id).learner.fit(data), data).steps.flatMap(
      (step) => step.tables,
    ),
  );
  for (const { formula = "" } of tables) {
    expect(formulaText(formula)).not.toMatch(/[\\{}]/);
    expect(typeset(formula)).not.toContain("error");
  }
  expect(formulaText("J = \\frac{u^T S_b u}{u^T S_w u}")).toBe("J = (uᵀ Sb u)/(uᵀ Sw u)");
});

test.skipIf(process.platform === "win32")("a shell reads a command back as the same words", () => {
  const words = ["a b", "it's", "$(echo x)", "*", "", "=x", "male=男.txt", "~", "a;b", "#"];
  expect(execFileSync("sh", ["-c", shellCommand(["printf", "%s|", ...words])], { encoding: "utf8" })).toBe(
    `${words.join("|")}|`,
  );
});
