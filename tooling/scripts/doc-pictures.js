// pnpm pictures: draws the pictures in docs/images again, with the product itself.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cli, launch, serve, settled } from "../browser/harness.js";
import { root } from "./workspace.js";

const PICTURES = {
  "height-weight-directions": [
    "directions",
    "example:height-weight -m kl-pca:components=1 -m kl-swsb -m fisher",
  ],
  "height-weight-priors": [
    "boundaries",
    "example:height-weight -m kl-swsb -m fisher -m fisher+bayes --priors male=0.75,female=0.25",
  ],
  "iris-boundaries": ["boundaries", "example:iris -m med -m micd --features 1,3"],
  "iris-whitening": [
    "1-whitening-of-within-med-stages",
    "example:iris -m whitening:of=within --features 1,3",
  ],
};

const images = join(root, "docs/images");
const scratch = mkdtempSync(join(tmpdir(), "fisherkit-pictures-"));
for (const [name, [figure, words]] of Object.entries(PICTURES)) {
  execFileSync(process.execPath, [cli, "compare", ...words.split(" "), "--figures", scratch], {
    stdio: "ignore",
  });
  copyFileSync(join(scratch, `${figure}.svg`), join(images, `${name}.svg`));
}
rmSync(scratch, { recursive: true });

const [browser, server] = await Promise.all([launch(), serve()]);
const page = await browser.newPage({ viewport: { width: 1366, height: 730 } });
await page.goto(server.url);
await settled(page);
await page.getByLabel("height", { exact: true }).fill("172");
await page.getByLabel("weight", { exact: true }).fill("54");
await page.locator(".typed").waitFor();
await page.screenshot({ path: join(images, "web-app.png") });
await browser.close();
server.stop();
