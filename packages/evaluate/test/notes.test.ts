import { english, message } from "@fisherkit/core/messages";
import { expect, test } from "vitest";
import { FoldNotes } from "../src/scores/notes.ts";

const shrunk = (name, amount) => message("test.shrunk", "{name} was shrunk by {amount}.", { name, amount });

function merged(...fits) {
  const notes = new FoldNotes();
  for (const fit of fits) notes.add(fit);
  return notes.finish().map(english);
}

test("notes that differ only in their numbers merge", () => {
  expect(merged([shrunk("a", 0.1)], [shrunk("a", 0.1)])).toEqual(["a was shrunk by 0.1."]);
  expect(merged([shrunk("a", 0.1)], [shrunk("a", "2.5e-7")])).toEqual([
    "a was shrunk by 0.1. (The numbers vary by split.)",
  ]);
});

test("notes about different things stay apart, each with its count of folds", () => {
  expect(merged([shrunk("a", 1), "Plain."], [shrunk("b", 1), "Plain."], [shrunk("a", 2), "Other."])).toEqual([
    "a was shrunk by 1. (In 2 of 3 splits; the numbers vary.)",
    "Plain. (In 2 of 3 splits.)",
    "b was shrunk by 1. (In 1 of 3 splits.)",
    "Other. (In 1 of 3 splits.)",
  ]);
});

test("two notes of one fit never merge, since a number may name a class", () => {
  expect(merged([shrunk(3, 1), shrunk(5, 1)])).toEqual(["3 was shrunk by 1.", "5 was shrunk by 1."]);
});
