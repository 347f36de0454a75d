// The same work as a command.
import type { Label } from "@fisherkit/core";
import { shellCommand } from "@fisherkit/report";
import type { Job } from "../engine/types.ts";
import { costsAmong, planOf, priorsAmong } from "../state/choices.ts";
import { POINTS_FILE } from "../state/drawing.ts";
import type { Settings } from "../state/settings.ts";
import { type FileChoices, type FileRole, readOptionsOf, type Upload } from "../state/upload.ts";

export type Shell = "posix" | "powershell";

export const usualShell = (): Shell => (navigator.userAgent.includes("Windows") ? "powershell" : "posix");

const flag = (name: string, value: string | number | readonly string[] | undefined): string[] =>
  value === undefined ? [] : [`--${name}`, String(value)];

function fileArgument({ name, label, options: { sheet, variable } }: FileChoices): string {
  const path = [name, variable ?? sheet].filter((part) => part !== undefined).join("#");
  return label ? `${label}=${path}` : path.replace(/^-/, "./-");
}

/** The encodings of the text files. The command line takes one for them all. */
export function encodingsOf({ files }: Upload): (string | undefined)[] {
  const texts = files.filter(({ options }) => !options.sheet && !options.variable);
  return [...new Set(texts.map(({ options }) => options.encoding))];
}

function uploadWords(upload: Upload, usesTestFiles: boolean): string[] {
  const { header, transpose, rename, testWhere, na, features, ignore, ...plain } = readOptionsOf(upload);
  const argumentsOf = (role: FileRole): string[] =>
    upload.files.filter((file) => file.role === role).map(fileArgument);
  const each = (name: string, values: readonly string[] = []): string[] =>
    values.flatMap((value) => flag(name, value));
  // A list cannot hold a name with a comma, so such a column goes by its number.
  const listable = (name: string): string =>
    /[,，]/.test(name) ? String((upload.columns ?? []).indexOf(name) + 1) : name;
  return [
    ...argumentsOf("training"),
    ...each("labels", argumentsOf("labels")),
    ...(usesTestFiles
      ? [...each("test", argumentsOf("test")), ...each("test-labels", argumentsOf("testLabels"))]
      : []),
    ...flag("encoding", encodingsOf(upload).find(Boolean)),
    ...(header === undefined ? [] : [header ? "--header" : "--no-header"]),
    ...(transpose ? ["--transpose"] : []),
    ...Object.entries(plain).flatMap(([name, value]) => flag(name, value)),
    ...flag("features", features?.map(listable)),
    ...flag("ignore", ignore?.map(listable)),
    ...flag(
      "rename",
      rename?.map((pair) => pair.join("=")),
    ),
    ...(na ?? []).map((code) => `--na=${code}`),
    ...flag("missing", upload.options.missing),
    ...flag("test-where", testWhere && `${testWhere.column}=${testWhere.value}`),
  ];
}

function dataWords({ settings: { data, testing }, upload }: Job): string[] {
  if (upload) return uploadWords(upload, testing === "test");
  return data.kind === "example"
    ? [`example:${data.name}`]
    : [POINTS_FILE, ...flag("features", data.features)];
}

function testingWords(settings: Settings): string[] {
  const plan = planOf(settings);
  if (!plan) return [];
  if (plan.kind === "resubstitute") return ["--resubstitute"];
  if (plan.kind === "leave-one-out") return ["--cv", "loo"];
  return [
    ...(plan.kind === "holdout" ? flag("holdout", plan.share) : flag("cv", plan.folds)),
    ...flag("repeats", plan.repeats === 1 ? undefined : plan.repeats),
    ...flag("seed", plan.seed),
  ];
}

export function commandOf(
  job: Job,
  classes: readonly Label[],
  shell: Shell,
  more: readonly string[] = [],
): string {
  const { settings } = job;
  const priors = priorsAmong(settings, classes);
  const words = [
    ...dataWords(job),
    ...settings.specs.flatMap((spec) => ["-m", spec]),
    ...flag(
      "priors",
      typeof priors === "object" ? Object.entries(priors).map((pair) => pair.join("=")) : priors,
    ),
    ...costsAmong(settings, classes).flatMap(({ truth, predicted, cost }) =>
      flag("cost", `${truth}:${predicted}=${cost}`),
    ),
    ...testingWords(settings),
  ];
  return shellCommand(["fisherkit", "compare", ...words, ...more], shell);
}
