/** A line may end after a space, and on either side of a Chinese character unless punctuation binds it. */
const BREAK = /(?<= )|(?<![\p{Ps}\p{Pi}])(?:(?=\p{sc=Han})|(?<=[\p{sc=Han}，。、；：])(?![\p{P} ]))/u;

/** `widthOf` measures text in the unit of `width`: a figure's pixels, or a terminal's columns. */
export function wrapText(text: string, width: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const piece of text.split(BREAK).filter(Boolean)) {
    const longer = `${lines.at(-1)}${piece}`;
    if (lines.length > 0 && widthOf(longer.trimEnd()) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
