import { dataset } from "@fisherkit/core";
import { compare } from "@fisherkit/evaluate";
import { classifierOf, planeChoices } from "@fisherkit/methods";
import { parseHTML } from "linkedom";
import { fitToAll, planesOf, studyOf, subjectOf } from "../src/index.ts";
import { galleryOf } from "../src/page/index.ts";

export function studied(input, specs) {
  const data = dataset(input);
  const subject = subjectOf(data);
  const methods = specs.map((spec) => classifierOf(spec));
  const comparison = compare(
    data,
    methods.map(({ learner }) => learner),
    { kind: "resubstitute" },
    { curves: true },
  );
  const entries = methods.map(({ title, spec, learner }) => ({
    title,
    spec,
    model: fitToAll(learner, subject, data),
  }));
  const study = studyOf(subject, comparison, entries, planesOf(subject, planeChoices));
  return { study, entries, draw: () => galleryOf(parseHTML("<html></html>").document, study) };
}
