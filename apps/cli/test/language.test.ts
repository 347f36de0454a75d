import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { attempt, expectRefusal, folder, json, read, run, write } from "./helpers.ts";

const CHINESE = /\p{sc=Han}/u;
const COMMANDS = "compare fit predict transform explain summarize export methods web".split(" ");

/** Two English words in a row, apart from the names of the iris features. */
const englishIn = (text) => text.replace(/[sp]e[pt]al (length|width)/g, "x").match(/[a-z]{2,} [a-z]{2,}/gi);

const columnsOf = (line) => line.length + (line.match(/[\p{sc=Han}，。、；：（）]/gu)?.length ?? 0);

test("explain in Chinese has the textbooks' terms, and no English sentence", () => {
  const text = run("explain example:iris --method fisher --lang zh");
  for (const term of ["Fisher 线性判别", "最小欧氏距离", "类内离散度矩阵", "类间离散度矩阵", "先验概率"])
    expect(text).toContain(term);
  expect(englishIn(text)).toBeNull();
  expect(englishIn(run("explain example:iris --method fisher"))).not.toBeNull();
});

test.each([
  [{ LANG: "zh_CN.UTF-8" }, "methods", true],
  [{ LANG: "zh_CN.UTF-8", LC_MESSAGES: "en_GB.UTF-8" }, "methods", false],
  [{ LC_MESSAGES: "C", LC_ALL: "zh_CN.utf8" }, "methods", true],
  [{ LANG: "zh_CN.GBK" }, "methods", false],
  [{ LANG: "de_DE.UTF-8" }, "methods", false],
  [{ LANG: "zh_CN.UTF-8" }, "methods --lang en", false],
  [{ LANG: "C" }, "--lang=zh-CN methods", true],
])("with %j, %s is Chinese: %s", (locale, line, isChinese) => {
  const env = { LC_ALL: "", LC_MESSAGES: "", ...locale };
  expect(CHINESE.test(run(line, { env }))).toBe(isChinese);
});

test("an unknown language is refused, with those that there are", () => {
  expectRefusal("methods --lang fr", "--lang", '"en"', '"zh"');
});

test.each(["compare absent.csv", "compare --cv x", "compare example:iris -m knn:k=0", "compar"])(
  "the refusal of %s is Chinese",
  (line) => {
    const { status, stderr } = attempt(`${line} --lang zh`);
    expect([status, CHINESE.test(stderr), englishIn(stderr)]).toEqual([2, true, null]);
  },
);

test.each(COMMANDS)("the help of %s describes each option in Chinese, within 80 columns", (command) => {
  const [help] = run(`${command} --help --lang zh`).split("示例：");
  expect(help).toContain("--lang");
  for (const option of help.split(/^(?= {2}-)/m)) expect(option).toMatch(CHINESE);
  expect(help.split("\n").filter((line) => columnsOf(line) > 80)).toEqual([]);
});

test("only Chinese loads the catalogue", () => {
  const loads = (lang) => attempt(`methods --lang ${lang}`, { env: { NODE_DEBUG: "module" } }).stderr;
  expect(loads("zh")).toContain("zh.js");
  expect(loads("en")).not.toContain("zh.js");
});

test("columns line up, and lists take full-width commas", () => {
  write("人.csv", read("people.csv").replace("height,weight", "身高,体重").replaceAll(",f", ",女"));
  const lines = run(
    "compare 人.csv --features 身高，体重 --classes 女，m -m med -m fisher --cv loo --lang zh",
  );
  const table = lines.split("\n").filter((line) => /SPEC|\d%/.test(line));
  expect(table).toHaveLength(4);
  expect(new Set(table.map(columnsOf)).size).toBe(1);
});

test("what programs read is the same in both languages, and the report follows the language", () => {
  const withoutWords = (value) =>
    JSON.stringify(value, (key, entry) => (["title", "testedBy", "notes"].includes(key) ? 0 : entry));
  const [english, chinese] = ["en", "zh"].map((lang) => {
    const outputs = `--answers ${lang}.csv --report ${lang}.html --figures ${lang}`;
    const result = json(`compare example:iris -m fisher ${outputs} --lang ${lang}`);
    run(`fit people.csv -m fisher+bayes -o ${lang}.json --lang ${lang}`);
    const predictions = run(`predict ${lang}.json people.csv --top 2 --lang ${lang}`);
    const figures = readdirSync(join(folder, lang));
    return [withoutWords(result), read(`${lang}.csv`), read(`${lang}.json`), predictions, figures];
  });
  expect(chinese).toEqual(english);
  expect(read("zh.html")).toMatch(/<html lang="zh-CN">.*<title>[^<]*报告/s);
  expect(read("zh/errors.svg")).toContain("错误率");
});
