// Loaded only when a report or its figures are asked for.
import type { Label } from "@fisherkit/core";
import { galleryOf, picturesOf, reportHtml } from "@fisherkit/report/page";
import { strToU8, zipSync } from "fflate";
import { ask, jobOf } from "../engine/client.ts";
import { commandOf, type Shell } from "./command.ts";

export async function reportFile(classes: readonly Label[], shell: Shell): Promise<File> {
  const job = jobOf();
  const { scenes, ...about } = await ask((engine) => engine.report(job));
  const command = commandOf(job, classes, shell, ["--report", "report.html"]);
  const html = reportHtml(scenes, galleryOf(document, scenes), { ...about, command });
  return new File([html], "report.html", { type: "text/html" });
}

export async function figuresFile(): Promise<File> {
  const { scenes } = await ask((engine) => engine.report(jobOf()));
  const files = picturesOf(galleryOf(document, scenes)).map(({ name, standalone }) => [
    `${name}.svg`,
    strToU8(standalone()),
  ]);
  return new File([zipSync(Object.fromEntries(files)) as BlobPart], "figures.zip", {
    type: "application/zip",
  });
}
