// @fisherkit/export/targets: the choices alone, for a menu that loads the exporters only when one is chosen.

export const TARGETS = ["js", "python", "c", "sql", "xlsx"] as const;
export type Target = (typeof TARGETS)[number];

export const DIALECTS = ["postgres", "trino", "duckdb", "spark", "sqlite"] as const;
export type DialectName = (typeof DIALECTS)[number];
