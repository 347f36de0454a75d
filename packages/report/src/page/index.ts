export * from "./gallery.ts";
export * from "./report.ts";
