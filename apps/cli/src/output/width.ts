import stringWidth from "fast-string-width";

/** The columns that text takes in a terminal: two for Chinese and emoji, none for an accent. */
export function widthOf(text: string): number {
  // Compiling the library's Unicode patterns takes longer than printing a whole plain table.
  return /^[ -~–]*$/.test(text) ? text.length : stringWidth(text);
}

/** The spaces that bring `text` to `width` columns. */
export function padding(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text)));
}
