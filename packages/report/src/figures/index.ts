export type { Canvas, Figure, Panel } from "./canvas.ts";
export * from "./distributions.ts";
export { standaloneMarkup, svgMarkup } from "./markup.ts";
export * from "./plane.ts";
export * from "./results.ts";
export { classColour, classSymbol, methodColour, methodDashes } from "./style.ts";
