import { expect } from "vitest";
import { dotAt, settled } from "../harness.js";
import {
  drag,
  errorsIn,
  fisherkit,
  linesOf,
  press,
  server,
  shownErrors,
  test,
  upload,
  visit,
  write,
} from "./helpers.ts";

const rowsRead = async (page) =>
  Number(/Read(\d+) rows/.exec(await page.getByRole("region", { name: "Data" }).textContent())[1]);

async function linkOf(page) {
  await press(page, "Copy link");
  return page.getByLabel("Link", { exact: true }).inputValue();
}

test("it opens on a finished picture with the command line's figures", async () => {
  const page = await visit();
  const shown = await shownErrors(page);
  expect(shown).toEqual(
    errorsIn(
      fisherkit("compare", "example:height-weight", ...shown.flatMap(([spec]) => ["-m", spec]), "--json"),
    ),
  );
  expect(await linesOf(page)).toHaveLength(4);
});

test("dragging a point moves it and the boundaries; a reload keeps it and undo takes it back", async () => {
  const page = await visit();
  const [from, before] = [await dotAt(page, 3), await linesOf(page)];
  const to = { x: from.x + 170, y: from.y - 150 };
  await drag(page, from, to);
  expect(await dotAt(page, 3)).toEqual({ x: expect.closeTo(to.x, -0.5), y: expect.closeTo(to.y, -0.5) });
  const after = await linesOf(page);
  expect(after).not.toEqual(before);
  await press(page, "Undo");
  expect(await linesOf(page)).toEqual(before);
  await drag(page, from, to);
  await page.reload();
  await settled(page);
  expect(await linesOf(page)).toEqual(after);
});

test("points are brushed and erased on a blank plane, and outlive a preset and a reload", async () => {
  const page = await visit();
  await press(page, "Draw");
  const { x, y } = await page.locator(".plane").boundingBox();
  await drag(page, { x: x + 120, y: y + 100 }, { x: x + 250, y: y + 300 });
  await press(page, "B");
  await drag(page, { x: x + 350, y: y + 100 }, { x: x + 450, y: y + 300 });
  expect(await rowsRead(page)).toBe(18);
  await press(page, "Erase");
  await page.mouse.click(...Object.values(await dotAt(page, 0)));
  await settled(page);
  const left = await rowsRead(page);
  expect(left).toBeLessThan(18);
  await press(page, "Iris");
  await page.reload();
  await press(page, "Back to my drawing");
  expect(await rowsRead(page)).toBe(left);
});

test("changing the priors gives the command line's errors", async () => {
  const page = await visit();
  await press(page, "Priors");
  const before = await shownErrors(page);
  await page.getByRole("slider", { name: "female", exact: true }).fill("0.9");
  await settled(page);
  const wanted = errorsIn(
    fisherkit(
      "compare",
      "example:height-weight",
      "-m",
      "bayes:priors=equal",
      "-m",
      "bayes",
      "--priors",
      "female=0.9,male=0.1",
      "--json",
    ),
  );
  expect(await shownErrors(page)).toEqual(wanted);
  expect(wanted[1]).not.toEqual(before[1]);
});

test("methods are added, set through their declared options, chained and removed", async () => {
  const page = await visit();
  await page.getByLabel("Add a method").selectOption("knn");
  await page.getByLabel("k", { exact: true }).fill("0");
  await page.getByRole("alert").getByText("k must be a whole number from 1").waitFor();
  await page.getByLabel("k", { exact: true }).fill("9");
  await page.getByLabel("Chain a projection").selectOption("kl-pca");
  await page.getByLabel("standardize").check();
  await press(page, "Remove MED");
  expect((await shownErrors(page)).map(([spec]) => spec)).toEqual([
    "micd",
    "kl-pca:components=1+med",
    "fisher+med",
    "kl-pca:standardize=true+knn:k=9",
  ]);
});

test("Gaussian classes are sampled, with their true boundary, and an impossible one is refused", async () => {
  const page = await visit();
  await press(page, "Gaussians");
  const first = page.getByRole("group", { name: "Class A" });
  await first.getByLabel("count").fill("30");
  await settled(page);
  expect(await rowsRead(page)).toBe(130);
  await page.locator(".plane").getByText("True Bayes").waitFor();
  await first.getByLabel("covariance").fill("9");
  await first.getByText("is impossible").waitFor();
});

test("the cut is dragged, the axis is turned, and a typed row is classified", async () => {
  const page = await visit();
  await press(page, "Projection", "tab");
  await page.locator(".sideways").scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator(".sideways").boundingBox();
  await drag(page, { x: x + width / 2, y: y + 120 }, { x: x + width, y: y + 120 });
  // Past every row, all fifty men are wrong.
  await page.getByText("50 of 100 training rows wrong").waitFor();

  await press(page, "Turn an axis", "tab");
  await press(page, "Turn to the best");
  const { tables } = JSON.parse(fisherkit("explain", "example:height-weight", "-m", "fisher", "--json"))
    .steps[0];
  expect(Number.parseFloat(await page.locator(".gauge .big").last().textContent())).toBeCloseTo(
    tables.find(({ id }) => id === "j").values[0][0],
    2,
  );

  const card = page.getByRole("region", { name: "Classify a new row" });
  await card.getByLabel("height").fill("155");
  await card.getByLabel("weight").fill("45");
  await expect
    .poll(() => card.locator(".answers b").allTextContents())
    .toEqual(["female", "female", "female", "female"]);
});

test("the plane and the tabs work by keyboard", async () => {
  const page = await visit();
  const before = await linesOf(page);
  await page.locator(".plane").focus();
  await page.keyboard.press("ArrowRight");
  await page
    .locator(".plane .tip")
    .getByText(/height [\d.]+, weight/)
    .waitFor();
  await page.keyboard.press("Shift+ArrowUp");
  await expect.poll(() => linesOf(page)).not.toEqual(before);
  await page.keyboard.press("Delete");
  await expect.poll(() => rowsRead(page)).toBe(99);
  await page.getByRole("tab", { name: "Results" }).press("ArrowRight");
  await page.locator("[data-view=working] math").first().waitFor();
});

test("a link restores the preset, the settings and the drawn points", async () => {
  const page = await visit();
  await press(page, "Whitening");
  await page.getByLabel("Seed").fill("7");
  const from = await dotAt(page, 5);
  await drag(page, from, { x: from.x + 60, y: from.y - 90 });
  const other = await visit(await linkOf(page));
  expect([await shownErrors(other), await linesOf(other)]).toEqual([
    await shownErrors(page),
    await linesOf(page),
  ]);
  expect(
    await other.getByRole("navigation").getByRole("button", { name: "Whitening", pressed: true }).count(),
  ).toBe(1);
});

test("a link and the browser's storage hold nothing of an uploaded file, and a damaged link is refused", async () => {
  const page = await visit();
  await upload(
    page,
    write(
      "secret.csv",
      `pulse,dose,kind\n${[1, 2, 3, 5, 8, 13].map((i) => `${i}.5,${(i * i) % 7}.25,secret${i % 2}\n`).join("")}`,
    ),
  );
  await page.getByLabel("Priors", { exact: true }).selectOption("own");
  await page.locator("button.method").last().click();
  await page.getByLabel("priors", { exact: true }).selectOption(":object");
  const link = await linkOf(page);
  const unpacked = await new Response(
    new Blob([Buffer.from(link.split("#s=")[1], "base64url")])
      .stream()
      .pipeThrough(new DecompressionStream("deflate-raw")),
  ).text();
  await page.reload();
  expect(unpacked + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toMatch(
    /secret|pulse|dose/,
  );
  await (await visit(`${server.url}#s=AAAA`)).getByText("That link is damaged").waitFor();
});
