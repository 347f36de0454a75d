// Loaded only when a report or its figures are asked for.
import type { Label } from "@fisherkit/core";
import { galleryOf, picturesOf, reportHtml } from "@fisherkit/report/page";
import { strToU8, zipSync } from "fflate";
import { ask } from "../engine/client.ts";
import type { Job } from "../engine/types.ts";
import { commandOf } from "./equivalents.ts";

export async function reportFile(job: Job, classes: readonly Label[]): Promise<Blob> {
  const { study, facts, mistakes } = await ask((engine) => engine.study(job));
  const { data } = job.settings;
  const name =
    job.upload?.files.map(({ file }) => file.name).join(", ") ??
    (data.kind === "example" ? `example:${data.name}` : "drawn points");
  const command = commandOf(job, classes, ["--report", "report.html"]);
  return new Blob([reportHtml(study, galleryOf(document, study), { name, facts, mistakes, command })], {
    type: "text/html",
  });
}

export async function figuresFile(job: Job): Promise<Blob> {
  const { study } = await ask((engine) => engine.study(job));
  const files = picturesOf(galleryOf(document, study)).map(({ name, standalone }) => [
    `${name}.svg`,
    strToU8(standalone()),
  ]);
  return new Blob([zipSync(Object.fromEntries(files)) as BlobPart], { type: "application/zip" });
}
