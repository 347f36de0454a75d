import temml from "temml";

/** A formula as MathML, which browsers draw with no font or script of ours. */
export function typeset(tex: string): string {
  return temml.renderToString(`\\displaystyle ${tex}`, { throwOnError: false, trust: false });
}
