import {
  type BlockFunction,
  chiSquareTypicality,
  defineClassifier,
  meansTable,
  priorsOf,
  priorsOption,
  shrinkageOption,
  softmax,
  type Vector,
} from "@fisherkit/core";
import { logDensities, logPrior, priorsTable } from "@fisherkit/core/toolkit";
import { type BayesParameters, FORMS, formOf } from "./forms.ts";

export type { BayesParameters };

/** ln Pₖ − ½ ln|Sₖ| */
function offsetsOf({ priors, logDeterminants }: BayesParameters): Vector {
  return priors.map((prior, k) => logPrior(prior) - logDeterminants[k] / 2);
}

/**
 * The Bayes rule for Gaussian classes: chooses the greatest
 * ln Pₖ − ½ ln|Sₖ| − ½ (x − mₖ)ᵀ Sₖ⁻¹ (x − mₖ), which is the log posterior up to a constant.
 *
 * @example bayes({ covariance: "class" }).fit({ x, y }).probabilities?.([[170, 60]])
 */
export const bayes = defineClassifier({
  id: "bayes",
  title: ({ covariance }) => FORMS[covariance].title,
  description: "Chooses the class with the greatest posterior, taking each class as Gaussian",
  version: 1,
  needs: "moments",
  spread: ({ covariance }) => covariance,
  options: {
    covariance: {
      type: "string",
      enum: ["pooled", "class", "diagonal"],
      default: "pooled",
      description:
        "pooled shares one covariance (LDA), class has one each (QDA), diagonal has only variances (naive Bayes)",
    },
    priors: priorsOption,
    shrinkage: shrinkageOption,
  },
  shapes: ({ covariance }) => ({
    means: ["classes", "features"],
    priors: ["classes"],
    logDeterminants: ["classes"],
    ...FORMS[covariance].shapes,
  }),
  invariances: ({ covariance, shrinkage }) =>
    covariance === "class" || (covariance === "pooled" && shrinkage === "auto")
      ? ["affine"]
      : ["shift", "units"],

  fit: (moments, { covariance, priors, shrinkage }, note): BayesParameters => ({
    means: moments.means,
    priors: priorsOf(moments, priors),
    ...FORMS[covariance].fit(moments, { shrinkage, note }),
  }),

  scorer(parameters, { covariance }): BlockFunction {
    const form = formOf(covariance);
    return logDensities((form.quickDistances ?? form.distances)(parameters), offsetsOf(parameters));
  },

  probabilities: softmax,

  typicality: (parameters, { covariance }) =>
    chiSquareTypicality(formOf(covariance).distances(parameters), formOf(covariance).rank(parameters)),

  discriminants(parameters, { covariance }) {
    const offsets = offsetsOf(parameters);
    return formOf(covariance)
      .exponents(parameters)
      .map((exponent, k) => ({ ...exponent, constant: offsets[k] }));
  },

  working: (parameters, context) => [
    meansTable(context, parameters.means),
    priorsTable(context, parameters.priors),
    ...formOf(context.options.covariance).tables(parameters, context),
  ],
});

export default bayes;
