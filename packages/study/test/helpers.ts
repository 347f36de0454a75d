import { say } from "@fisherkit/core/messages";
import { bytesSource } from "@fisherkit/io";
import { fitMethod, openData } from "../src/index.ts";

export const file = (text, name = "data.csv") => bytesSource(name, text);

/** A file that counts how often it is read to its end. */
export function watched(text) {
  const { name, open } = file(text);
  const source = {
    name,
    passes: 0,
    *open() {
      yield* open();
      source.passes++;
    },
  };
  return source;
}

/** Crosses of rows about (160, 50) and (180, 70). Each feature has a variance of 8/3 in each class. */
export const PEOPLE =
  "height,weight,sex\n158,50,f\n162,50,f\n160,48,f\n160,52,f\n178,70,m\n182,70,m\n180,68,m\n180,72,m\n";

export const open = (text, request = {}, needs = undefined) =>
  openData({ sources: [file(text)], ...request }, needs);

export const fitted = async (spec, text = PEOPLE, request = {}) =>
  (await fitMethod(await open(text, request), { spec })).model;

export const wordsOf = (facts) => facts.map(([label, text]) => `${say(label)}: ${say(text)}`).join("\n");

export async function cellsOf(csv) {
  let text = "";
  for await (const part of csv) text += part;
  return text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.split(","));
}

export const tableOf = ({ x, y }) =>
  `${x[0].map((_, j) => `f${j}`)},label\n${x.map((row, i) => `${row},c${y[i]}\n`).join("")}`;
