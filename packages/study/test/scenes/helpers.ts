import { dataset } from "@fisherkit/core";
import { classifierOf } from "@fisherkit/methods";
import { choosePlane, planeScene, subjectOf } from "../../src/scenes/index.ts";

const cross = (x, y, reach) => [
  [x - reach, y],
  [x + reach, y],
  [x, y - reach],
  [x, y + reach],
];

/** Crosses of rows about (0, 0) and (4, 2), the second twice as wide. */
export const crosses = { x: [...cross(0, 0, 1), ...cross(4, 2, 2)], y: [..."aaaabbbb"] };

export function fitted(input, spec, { schema, costs } = {}) {
  const data = { ...dataset(input), schema };
  const model = classifierOf(spec).learner.fit(data, { costs });
  return { data, subject: subjectOf(data), model };
}

export function drawn(input, spec, { asked, costs, ...drawing } = {}) {
  const { subject, model } = fitted(input, spec, { costs });
  const plane = choosePlane(subject, { asked, model });
  return { model, plane, scene: planeScene(subject, plane, [{ title: spec, style: 0, model }], drawing) };
}
