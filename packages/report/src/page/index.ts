export * from "./gallery.ts";
export type { Picture } from "./picture.ts";
export * from "./report.ts";
