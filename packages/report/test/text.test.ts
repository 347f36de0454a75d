import { execFileSync } from "node:child_process";
import { forAll } from "@fisherkit/config/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatColumn, shellCommand, shorten, shortNames } from "../src/index.ts";

test("a column of numbers lines up, and a tiny one does not show as zero", () => {
  expect(formatColumn([27.09061, 1.5, -0.25])).toEqual(["27.0906", "1.5000", "-0.2500"]);
  expect(formatColumn([2, 3e-12])).toEqual(["2", "3e-12"]);
});

test("a Chinese character takes two columns", () => {
  expect(["山鸢尾", "维吉尼亚鸢尾", "abcdefgh"].map((name) => shorten(name, 7))).toEqual([
    "山鸢尾",
    "维吉尼…",
    "abcdef…",
  ]);
});

test("long names keep the part in which they differ", () => {
  expect(shortNames(["Treatment group A", "Treatment group B", "Control group with no drug"], 14)).toEqual([
    "Treatm…group A",
    "Treatm…group B",
    "Control group…",
  ]);
  expect(shortNames(["Patients given 10 mg each morning", "Patients given 20 mg each morning"], 14)).toEqual([
    "Patien…10 mg …",
    "Patien…20 mg …",
  ]);
});

test("different names never become the same", () => {
  const name = fc
    .array(fc.constantFrom("aaaa", "b", "组", "…"), { maxLength: 9 })
    .map((parts) => parts.join(""));
  forAll(
    { names: fc.uniqueArray(name), most: fc.integer({ min: 3, max: 12 }) },
    ({ names, most }) => expect(new Set(shortNames(names, most)).size).toBe(names.length),
    300,
  );
});

test.skipIf(process.platform === "win32")("a POSIX shell reads a command back as the same words", () => {
  const words = ["a b", "it's", "$(echo x)", "*", "", "=x", "male=男.txt", "~", "a;b", "#"];
  expect(execFileSync("sh", ["-c", shellCommand(["printf", "%s|", ...words])], { encoding: "utf8" })).toBe(
    `${words.join("|")}|`,
  );
});

test("PowerShell gets its own quoting", () => {
  const words = [
    "fisherkit",
    "C:\\data\\a.csv",
    "--cv",
    "10",
    "1,3",
    "it's",
    "l’eau",
    "$HOME",
    "@a",
    "1kb",
    "--x.y",
  ];
  expect(shellCommand(words, "powershell")).toBe(
    "fisherkit C:\\data\\a.csv --cv 10 '1,3' 'it''s' 'l’’eau' '$HOME' '@a' '1kb' '--x.y'",
  );
});
