import { printable } from "../tables/format.ts";

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text that stays text in HTML and in XML. */
export function escapeMarkup(text: unknown): string {
  return printable(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

const GEOMETRY = new Set([
  "d",
  "transform",
  "x",
  "y",
  "x1",
  "x2",
  "y1",
  "y2",
  "cx",
  "cy",
  "width",
  "height",
  "viewBox",
]);

function markupOf(node: Node): string {
  if (node.nodeType !== 1) return escapeMarkup(node.textContent);
  const { localName, attributes, childNodes } = node as Element;
  const written = [...attributes].map(({ name, value }) => {
    // A tenth of a pixel is plenty, and halves the file.
    const rounded = GEOMETRY.has(name)
      ? value.replace(/\d+\.\d{2,}(e-\d+)?/g, (number) => String(+Number(number).toFixed(1)))
      : value;
    return ` ${name}="${escapeMarkup(rounded)}"`;
  });
  const tag = localName === "clippath" ? "clipPath" : localName;
  const inner = [...childNodes].map(markupOf).join("");
  const end = tag === "g" || tag === "svg" ? "\n" : "";
  return `<${tag}${written.sort().join("")}${inner ? `>${inner}</${tag}>` : "/>"}${end}`;
}

/** An SVG as text, the same from any DOM, for a file or a page. Its ids start with `prefix`. */
export function svgMarkup(svg: SVGSVGElement, prefix = "figure"): string {
  const ids = new Map<string, string>();
  const renamed = markupOf(svg).replace(/(?<= id="| clip-path="url\(#)plot-[\w-]+/g, (id) => {
    if (!ids.has(id)) ids.set(id, `${prefix}-${ids.size + 1}`);
    return ids.get(id) as string;
  });
  return renamed.replace(
    "<svg",
    '<svg xmlns="http://www.w3.org/2000/svg" style="color:#1c2330;background:#fff"',
  );
}
