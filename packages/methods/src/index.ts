export * from "./catalogue.ts";
export * from "./choices.ts";
export * from "./list.ts";
export * from "./spec.ts";
