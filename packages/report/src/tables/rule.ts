import type { Explanation, Label, Polynomial } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { subtract } from "@fisherkit/core/toolkit";
import { formatNumber } from "../text/numbers.ts";

const MOST_TERMS = 20;
const MOST_CLASSES = 20;

type Term = readonly [weight: number, name: string];

/** A name with a space or an operator in it is bracketed, so that the sum can be read. */
const bracketed = (name: string): string =>
  /^[\p{L}\p{N}_.]+$/u.test(name) && !/^\d/.test(name) ? name : `[${name}]`;

function termsOf({ quadratic, linear }: Polynomial, features: readonly string[]): Term[] {
  const names = features.map(bracketed);
  const squares = (quadratic ?? []).flatMap((row, i) =>
    row
      .slice(i)
      .map(
        (entry, offset): Term =>
          offset ? [2 * entry, `${names[i]}·${names[i + offset]}`] : [entry, `${names[i]}²`],
      ),
  );
  return [...squares, ...linear.map((weight, j): Term => [weight, names[j]])].filter(
    ([weight]) => weight !== 0,
  );
}

function sumOf(terms: readonly Term[], digits: number, constant = 0): string {
  const signed = ([weight, name]: Term): string =>
    `${weight < 0 ? "−" : "+"} ${formatNumber(Math.abs(weight), digits)}${name && `·${name}`}`;
  const more =
    terms.length > MOST_TERMS
      ? [
          `+ ${t("report.more-terms", "… ({count, plural, one {# more term} other {# more terms}})", { count: terms.length - MOST_TERMS })}`,
        ]
      : [];
  const parts = [
    ...terms.slice(0, MOST_TERMS).map(signed),
    ...more,
    ...(constant ? [signed([constant, ""])] : []),
  ];
  return parts.join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
}

function difference(a: Polynomial, b: Polynomial): Polynomial {
  const quadratic = a.quadratic?.map((row, i) => subtract(row, b.quadratic?.[i] ?? row.map(() => 0)));
  return { quadratic, linear: subtract(a.linear, b.linear), constant: a.constant - b.constant };
}

const always = (label: Label): string[] => [t("report.always", "always {label}", { label })];

const isImpossible = ({ constant }: Polynomial): boolean => constant < -1e300;

/** The decision rule in the original features, a line at a time; none if the method has no such formula. */
export function ruleLines({ rule, classes, features }: Explanation): string[] {
  if (!rule) return [];
  // Large constants come from features far from zero, whose terms cancel and so need more digits.
  const largest = Math.max(
    1,
    ...rule.filter((part) => !isImpossible(part)).map(({ constant }) => Math.abs(constant)),
  );
  const digits = Math.min(17, Math.max(6, Math.ceil(Math.log10(largest)) + 3));
  if (rule.length > 2) {
    const lines = rule
      .slice(0, MOST_CLASSES)
      .map(
        (part, k) =>
          `g(${classes[k]}) = ${isImpossible(part) ? "−∞" : sumOf(termsOf(part, features), digits, part.constant)}`,
      );
    return [
      t("report.greatest-g", "Choose the class with the greatest g:"),
      ...lines,
      ...(rule.length > MOST_CLASSES ? ["…"] : []),
    ];
  }
  if (rule.some(isImpossible)) return always(classes[isImpossible(rule[0]) ? 1 : 0]);
  const upwards = difference(rule[1], rule[0]);
  const terms = termsOf(upwards, features);
  if (terms.length === 0) return always(classes[upwards.constant > 0 ? 1 : 0]);
  const heaviest = terms.reduce((most, term) => (Math.abs(term[0]) > Math.abs(most[0]) ? term : most));
  const above = heaviest[0] > 0 ? 1 : 0;
  const side = difference(rule[above], rule[1 - above]);
  const cut = formatNumber(-side.constant, digits).replace(/^-/, "−");
  return [
    t("report.rule-if", "{label} if {sum} > {cut}", {
      label: classes[above],
      sum: sumOf(termsOf(side, features), digits),
      cut,
    }),
    t("report.rule-otherwise", "otherwise {label}", { label: classes[1 - above] }),
  ];
}
