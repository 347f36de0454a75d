import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test as plainTest } from "vitest";
import { cli, hasBrowser, launch, serve, settled } from "../harness.js";

const isPossible = hasBrowser();
export const test = plainTest.runIf(isPossible);

export const folder = mkdtempSync(join(tmpdir(), "fisherkit-browser-"));
export const [browser, server] = isPossible ? await Promise.all([launch(), serve()]) : [];
const problems = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(problems.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  server?.stop();
  rmSync(folder, { recursive: true });
});

/** A new visitor's page. The test fails if it throws, logs an error, or asks another origin for anything. */
export async function visit(url = server.url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 900 }, ...options });
  context.on(
    "request",
    (request) => new URL(request.url()).origin === new URL(url).origin || problems.push(request.url()),
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("dialog", (dialog) => problems.push(`A script ran: ${dialog.message()}`));
  await page.goto(url);
  await settled(page);
  return page;
}

export function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export const fisherkit = (...words) =>
  execFileSync(process.execPath, [cli, ...words], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 26,
  });

export async function press(page, name, role = "button") {
  await page.getByRole(role, { name, exact: true }).click();
  await settled(page);
}

export async function choose(page, ...paths) {
  await press(page, "Open files");
  await page.getByLabel("Choose files").setInputFiles(paths);
}

export async function upload(page, ...paths) {
  await choose(page, ...paths);
  await press(page, "Use these data");
}

export async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  await file.saveAs(join(folder, file.suggestedFilename()));
  return join(folder, file.suggestedFilename());
}

/** The comparison's SPECs, each with its errors by class. */
export function shownErrors(page) {
  return page
    .locator("[data-spec]")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.dataset.spec,
        ...[...row.querySelectorAll(".count")].map((cell) => Number(cell.textContent)),
      ]),
    );
}

export const errorsIn = (json) =>
  JSON.parse(json).results.map(({ method, perClass }) => [method, ...perClass.map(({ errors }) => errors)]);

/** The paths of the plane's boundaries. */
export async function linesOf(page) {
  const lines = await page
    .locator('.plane svg:has(> .dots) g[stroke-width="2"] path')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(lines).not.toEqual([]);
  return lines;
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await page.mouse.up();
  await settled(page);
}
