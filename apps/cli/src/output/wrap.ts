import { widthOf } from "./width.ts";

/** Before a space, and between Chinese characters. Chinese punctuation stays with the word that it marks. */
const BREAK = /(?=\s)|(?<=[\u4e00-\u9fff，。、；：）])(?=[\u4e00-\u9fff（])|(?<=[，。、；])/;

/** Breaks text into lines of at most `width` columns, unless one word is longer. */
export function wrap(text: string, width: number): string {
  const lines = [""];
  for (const word of text.split(BREAK)) {
    const line = lines[lines.length - 1];
    if (line && widthOf(line + word) > width) lines.push(word.trimStart());
    else lines[lines.length - 1] += word;
  }
  return lines.join("\n");
}
