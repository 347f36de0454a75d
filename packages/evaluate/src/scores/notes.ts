import type { Text } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";

/** A note without its numbers, which may also have been rounded into strings. */
function kindOf(note: Text): string {
  return JSON.stringify(note, (key, value: unknown) => {
    const isNumber = typeof value === "number" || (typeof value === "string" && Number.isFinite(+value));
    return key === "pattern" || isNumber ? undefined : value;
  });
}

interface MergedNote {
  readonly first: Text;
  fits: number;
  numbersVary: boolean;
}

/** The notes of a method's fits. Those that differ only in their numbers become one. */
export class FoldNotes {
  readonly #notes = new Map<string, MergedNote>();
  #fits = 0;

  add(notes: readonly Text[]): void {
    this.#fits++;
    // Two notes of one kind in the same fit stay apart: their numbers may be the names of two classes.
    const kinds = notes.map(kindOf);
    for (const [place, note] of notes.entries()) {
      const earlier = kinds.slice(0, place).filter((kind) => kind === kinds[place]).length;
      const key = `${earlier} ${kinds[place]}`;
      const merged = this.#notes.get(key) ?? { first: note, fits: 0, numbersVary: false };
      this.#notes.set(key, merged);
      merged.fits++;
      merged.numbersVary ||= JSON.stringify(note) !== JSON.stringify(merged.first);
    }
  }

  finish(): Text[] {
    const all = this.#fits;
    return Array.from(this.#notes.values(), ({ first: note, fits, numbersVary }) => {
      if (fits === all)
        return numbersVary
          ? message("evaluate.note-varies", "{note} (The numbers vary by split.)", { note })
          : note;
      const values = { note, fits, all };
      return numbersVary
        ? message(
            "evaluate.note-in-some-varies",
            "{note} (In {fits} of {all} splits; the numbers vary.)",
            values,
          )
        : message("evaluate.note-in-some", "{note} (In {fits} of {all} splits.)", values);
    });
  }
}
