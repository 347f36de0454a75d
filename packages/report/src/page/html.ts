import { t } from "@fisherkit/core/messages";
import { escapeMarkup } from "../figures/markup.ts";
import type { DisplayTable } from "../tables/table.ts";
import type { Picture } from "./gallery.ts";

/** Markup that is already safe. Anything else put into `html` is escaped. */
export class Markup {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(textOf).join("");
  return content === false || content === undefined ? "" : escapeMarkup(content);
}

export function html(literals: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(literals.map((literal, i) => literal + textOf(contents[i])).join(""));
}

export function tableHtml({ head, textColumns, group, rows, footnote }: DisplayTable): Markup {
  const kind = (j: number): string => (j < textColumns ? "text" : "number");
  const body = rows.map(
    ({ cells, isBest, isBaseline, remark }) =>
      html`<tr class="${isBest ? "best" : isBaseline && "baseline"}">${cells.map((cell, j) =>
        j === 0 ? html`<th scope="row" class="text">${cell}</th>` : html`<td class="${kind(j)}">${cell}</td>`,
      )}${remark !== undefined && html`<td class="remark" colspan="${head.length - cells.length}">${remark}</td>`}</tr>\n`,
  );
  const over =
    group &&
    html`<tr><td colspan="${head.length - group.columns}"></td><th class="group" colspan="${group.columns}">${group.title}</th></tr>`;
  return html`<div class="scroll"><table class="${head.length > 8 && (!group || head.length > 11) ? "dense" : ""}">
<thead>${over}<tr>${head.map((name, j) => (name ? html`<th scope="col" class="${kind(j)}">${name}</th>` : html`<td></td>`))}</tr></thead>
<tbody>${body}</tbody></table></div>${footnote && html`<p class="small">${footnote}</p>`}\n`;
}

export function figureHtml({ title, caption, markup }: Picture): Markup {
  const lead = t("report.figure-title", "{title}.", { title });
  return html`<figure>${new Markup(markup)}<figcaption><b>${lead}</b> ${caption}</figcaption></figure>\n`;
}
