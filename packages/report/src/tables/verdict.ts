import { t } from "@fisherkit/core/messages";
import { type Comparison, isScored, type Scored, SIGNIFICANCE_LEVEL } from "@fisherkit/evaluate";
import { distinctTitles, type MethodName } from "@fisherkit/study/scenes";
import { printable } from "../text/names.ts";
import { listInWords, paragraph } from "../text/sentences.ts";

/** The test behind the table's p. McNemar's counts errors, and takes the rows to be independent. */
function testOf({ baseline, groups }: Comparison): string {
  if (groups !== undefined) return t("report.test-of-groups", "comparing whole groups");
  return baseline.meanCost === undefined
    ? t("report.test-of-errors", "McNemar's test")
    : t("report.test-of-costs", "comparing costs");
}

function bestSentence(best: readonly string[], hasCosts: boolean): string {
  const values = { names: listInWords(best), count: best.length };
  return hasCosts
    ? t(
        "report.lowest-cost",
        "{names} {count, plural, one {has} other {share}} the lowest mean cost.",
        values,
      )
    : t(
        "report.fewest-errors",
        "{names} {count, plural, one {has} other {share}} the fewest errors.",
        values,
      );
}

function rivalsSentence(rivals: readonly string[], close: readonly string[], test: string): string {
  if (close.length === 0)
    return t("report.real-lead", "The lead is unlikely to be chance (p ≤ 0.05, {test}).", { test });
  return close.length === rivals.length && close.length > 1
    ? t("report.chance-lead-over-all", "The lead over every other method may be chance (p > 0.05, {test}).", {
        test,
      })
    : t("report.chance-lead", "The lead over {names} may be chance (p > 0.05, {test}).", {
        names: listInWords(close),
        test,
      });
}

/** Which method is best, and whether that is more than chance. Every p that it names is in `comparisonTable`. */
export function verdict(comparison: Comparison, methods: readonly MethodName[]): string {
  const { results, classes, baseline, lead } = comparison;
  const titles = distinctTitles(methods);
  const among = (test: (result: Scored) => boolean): string[] =>
    titles.filter((_, m) => isScored(results[m]) && test(results[m]));
  const best = among((result) => result.best);
  const rivals = among((result) => !result.best);
  if (best.length + rivals.length === 0) return "";
  const values = { label: printable(classes[baseline.answer]), test: testOf(comparison) };
  if (lead === "none")
    return t("report.no-lead", "No method does better than always answering {label}.", values);
  const winners = best.length + rivals.length > 1 && bestSentence(best, baseline.meanCost !== undefined);
  if (lead === "chance") {
    return paragraph([
      winners,
      t(
        "report.chance-over-baseline",
        "The lead over always answering {label} may be chance (p > 0.05, {test}).",
        values,
      ),
    ]);
  }
  if (rivals.length === 0) {
    return paragraph([
      winners,
      t(
        "report.real-over-baseline",
        "The lead over always answering {label} is unlikely to be chance (p ≤ 0.05, {test}).",
        values,
      ),
    ]);
  }
  const close = among((result) => !result.best && result.pAgainstBest > SIGNIFICANCE_LEVEL);
  return paragraph([winners, rivalsSentence(rivals, close, values.test)]);
}
