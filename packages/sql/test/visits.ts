import { normals, range } from "@fisherkit/config/testing";

export const DOUBLE = "DOUBLE PRECISION";

export const VISIT_TYPES = {
  visit_id: "BIGINT",
  a: DOUBLE,
  b: DOUBLE,
  c: DOUBLE,
  clinic: "VARCHAR",
  period: "VARCHAR",
  outcome: "VARCHAR",
};

/** Three overlapping classes of unequal size in seven clinics, each with an effect of its own. */
export function visits({ rows = 210, offset = 0 } = {}) {
  const normal = normals(3);
  const effects = range(7, normal);
  return range(rows, (i) => {
    const [k, clinic] = [(i % 4) % 3, i % 7];
    const shared = normal();
    return {
      visit_id: 5000 + 3 * i,
      a: offset + k + shared + effects[clinic],
      b: offset + (1 + k) * normal() + shared,
      c: offset - k + normal(),
      clinic: `clinic ${clinic}`,
      period: clinic < 4 ? "early" : "late",
      outcome: ["well", "ill", "it's bad"][k],
    };
  });
}
