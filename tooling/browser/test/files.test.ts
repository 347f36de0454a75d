import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { blobs, rowsOfClass } from "@fisherkit/config/testing";
import { expect } from "vitest";
import { cli, dotAt, settled } from "../harness.js";
import {
  choose,
  download,
  errorsIn,
  fisherkit,
  folder,
  press,
  shownErrors,
  test,
  upload,
  visit,
  write,
} from "./helpers.ts";

const data = blobs({ features: 2, classes: 2, rows: 90, seed: 4 });
const [male, female] = ["MALE.TXT", "FEMALE.TXT"].map((name, k) =>
  write(
    name,
    rowsOfClass(data, k)
      .map((row) => `${row.join("\t")}\t\r\n`)
      .join(""),
  ),
);
const tableOf = ({ x, y }, labels, header = "u,v,kind") =>
  `${header}\n${x.map((row, i) => `${row},${labels[y[i]]}\n`).join("")}`;
const METHODS = ["med", "micd", "kl-pca:components=1+med", "fisher+med"].flatMap((spec) => ["-m", spec]);

test("two class files give the command line's error counts, also on a test file", async () => {
  const page = await visit();
  await upload(page, male, female);
  const files = ["male=MALE.TXT", "female=FEMALE.TXT"];
  expect(await shownErrors(page)).toEqual(errorsIn(fisherkit("compare", ...files, ...METHODS, "--json")));

  const tests = write(
    "tests.txt",
    blobs({ features: 2, classes: 2, rows: 300, seed: 4 })
      .x.map((row, i) => `${row.join(" ")} ${1 + (i % 2)}\n`)
      .join(""),
  );
  await press(page, "Change columns");
  await page.getByLabel("Add a test file").setInputFiles(tests);
  await page.getByRole("alert").getByText("are not among the training classes").waitFor();
  await page.getByLabel("Rename labels").fill("1=male,2=female");
  await page.keyboard.press("Enter");
  await press(page, "Use these data");
  expect(await shownErrors(page)).toEqual(
    errorsIn(
      fisherkit("compare", ...files, ...METHODS, "--test", tests, "--rename", "1=male,2=female", "--json"),
    ),
  );
});

test("the preview changes the label, the features and the encoding", async () => {
  const rows = data.x.map((row, i) => `${row},${i / 7},${i % 3 ? "\xca\xc7" : "\xb7\xf1"},${data.y[i]}\n`);
  const page = await visit();
  await choose(page, write("gbk.csv", Buffer.from(`u,v,w,ripe,group\n${rows.join("")}`, "latin1")));
  await page.getByRole("alert").getByText("is not utf-8 text").waitFor();
  await page.getByLabel("Encoding").selectOption("gbk");
  await page.getByLabel("Use of ripe").selectOption("label");
  await page.getByRole("dialog").getByText("否 (30), 是 (60)").waitFor();
  await page.getByLabel("Use of w").selectOption("unused");
  await press(page, "Use these data");
  expect(await page.getByRole("region", { name: "Data" }).textContent()).toContain("3: u, v, group");
});

test("a bad file gets io's message in place, and the work stays", async () => {
  const page = await visit();
  const before = await shownErrors(page);
  await choose(page, write("bad.csv", "height,weight,sex\n160,50,f\n170,about 60,f\n180,70,m\n181,71,m\n"));
  expect(await page.getByRole("alert").textContent()).toContain(
    'bad.csv, line 3, column weight: "about 60" is not a number',
  );
  expect(await page.getByRole("button", { name: "Use these data" }).isDisabled()).toBe(true);
  await press(page, "Cancel");
  expect(await shownErrors(page)).toEqual(before);
});

test("a table can be pasted or dropped anywhere", async () => {
  const page = await visit();
  for (const way of ["paste", "drop"]) {
    await page.evaluate(
      ([way, text]) => {
        const transfer = new DataTransfer();
        if (way === "paste") transfer.setData("text/plain", text);
        else transfer.items.add(new File([text], "dropped.csv"));
        dispatchEvent(
          way === "paste"
            ? new ClipboardEvent(way, { clipboardData: transfer })
            : new DragEvent(way, { dataTransfer: transfer }),
        );
      },
      [way, tableOf(data, [`${way} a`, `${way} b`])],
    );
    await press(page, "Use these data");
    expect(await page.getByRole("region", { name: "Comparison" }).textContent()).toContain(`${way} a`);
  }
});

test("a label made of HTML stays text in every view and in the report", async () => {
  const attack = "<img src=x onerror=alert(1)>";
  const page = await visit();
  await upload(
    page,
    write("html.csv", tableOf(data, [attack, "</svg><script>alert(2)</script>"], "<b>u</b>,v,kind")),
  );
  await page.mouse.move(...Object.values(await dotAt(page, 70)));
  await page.locator(".plane .tip").getByText(attack).first().waitFor();
  for (const tab of ["Results", "Working", "Projection", "Turn an axis", "Whitening", "Take away"]) {
    await press(page, tab, "tab");
    expect(await page.locator("main :is(img, script)").count()).toBe(0);
  }
  const report = readFileSync(await download(page, "Download the report"), "utf8");
  expect(report).toContain("&lt;img src=x");
  expect(report).not.toMatch(/<img|<script/);
});

test("a model makes the round trip through the command line", async () => {
  const page = await visit();
  const table = write("table.csv", tableOf(data, ["a", "b"]));
  await upload(page, table);
  await press(page, "Take away", "tab");
  const model = await download(page, "Download the model");
  expect(fisherkit("predict", model, table)).toBe(
    readFileSync(await download(page, "Download predictions"), "utf8"),
  );
  expect(readFileSync(await download(page, "Download the figures"), "latin1")).toContain("boundaries.svg");

  fisherkit("fit", table, "-m", "whitening+knn:k=7", "-o", "theirs.json");
  const [{ errors }] = JSON.parse(
    fisherkit("compare", table, "-m", "whitening+knn:k=7", "--resubstitute", "--json"),
  ).results;
  await page.getByLabel("Open a model").setInputFiles(join(folder, "theirs.json"));
  await page.getByText(`${errors} errors in 90 rows`).waitFor();
  await page.getByLabel("Open a model").setInputFiles(write("cut.json", '{"fisherkit":"model","for'));
  await page.getByRole("alert").getByText("cut short").waitFor();
});

test("the command and the TypeScript that it offers give the errors that it shows", async () => {
  const page = await visit();
  await press(page, "MED, MICD, Bayes");
  await page.getByLabel("Priors", { exact: true }).selectOption("equal");
  await page.getByText("Costs of mistakes").click();
  await page.getByLabel("A taken for B").fill("3");
  await press(page, "Take away", "tab");
  await download(page, "Download the points");
  const shown = await shownErrors(page);
  const command = (await page.locator('[data-code="The command"]').textContent()).replace(
    "fisherkit",
    `"${process.execPath}" "${cli}"`,
  );
  expect(errorsIn(execFileSync("sh", ["-c", `${command} --json`], { cwd: folder, stdio: "pipe" }))).toEqual(
    shown,
  );
  symlinkSync(fileURLToPath(new URL("../node_modules", import.meta.url)), join(folder, "node_modules"));
  const program = write("program.mjs", await page.locator('[data-code="TypeScript"]').textContent());
  const printed = execFileSync(process.execPath, [program], {
    cwd: folder,
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(printed.trim().split("\n").map(Number)).toEqual(shown.map(([, a, b]) => a + b));
});

test("long work shows progress, can be cancelled, and gives way to newer settings", async () => {
  const page = await visit();
  await upload(
    page,
    write("big.csv", tableOf(blobs({ features: 2, classes: 2, rows: 150_000 }), ["a", "b"])),
  );
  await page.getByLabel("Test by").selectOption("leave-one-out");
  await page.locator("progress[value][aria-label=Progress]").waitFor();
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Run again" }).click();
  await page.getByLabel("Test by").selectOption("resubstitute");
  await settled(page);
  expect(await shownErrors(page)).toEqual(
    errorsIn(fisherkit("compare", "big.csv", ...METHODS, "--resubstitute", "--json")),
  );
});
