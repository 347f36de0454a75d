export type { TableOptions } from "./layout.ts";
export type { EngineName, Progress, TableSource } from "./source.ts";
export type { TablePlan } from "./splits.ts";
export { type OpenTableOptions, openSqlTable, type SqlTable } from "./table.ts";
