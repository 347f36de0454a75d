import { ENGLISH, firstFew, say } from "@fisherkit/core/messages";
import { expect, test } from "vitest";
import { languageOf, loadTranslation } from "../src/index.ts";

test.each([
  ["zh", ["zh", "ZH", "zh-CN", "zh-Hans-SG", "zh_CN.UTF-8", "zh_TW"]],
  ["en", ["en", "en-GB", "en_US.UTF-8"]],
  [undefined, ["", "C", "C.UTF-8", "POSIX", "de_DE@euro", "zha"]],
])("%s is the language of %j", (language, locales) => {
  for (const locale of locales) expect(languageOf(locale), locale).toBe(language);
});

test("a translation joins lists in its own way, and English undoes it", async () => {
  const list = firstFew(["a", "b", "c"], 2);
  const chinese = { ...ENGLISH, ...(await loadTranslation("zh")) };
  expect(say(list, chinese)).toBe("a、b 及另外 1 项");
  expect(say(list, { ...chinese, ...(await loadTranslation("en")) })).toBe("a, b and 1 more");
});
