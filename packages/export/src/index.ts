export { toC } from "./code/c.ts";
export { toJavaScript } from "./code/javascript.ts";
export { toPython } from "./code/python.ts";
export { type Exported, type ExportSettings, exportModel } from "./export-model.ts";
export { exportRefusal } from "./refusal.ts";
export { type SqlSettings, toSql } from "./sql/select.ts";
export * from "./targets.ts";
export { toWorkbook } from "./workbook/workbook.ts";
