// Formulas of the working, from their TeX. Temml is large, so this is loaded on demand.
import temml from "temml";

export { formulaText } from "./plain.ts";

/** A formula as MathML, which browsers draw with no font or script of ours. */
export function typeset(tex: string): string {
  return temml.renderToString(`\\displaystyle ${tex}`, { throwOnError: false, trust: false });
}
