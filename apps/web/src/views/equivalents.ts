// The same work as a command and as a program.
import type { Label, Step } from "@fisherkit/core";
import type { ReadOptions } from "@fisherkit/io";
import * as methods from "@fisherkit/methods";
import { shellCommand, unlessRefused } from "@fisherkit/report";
import type { Job, UploadedFile } from "../engine/types.ts";
import { costsAmong, priorsAmong, splitPlanOf } from "../state/choices.ts";

export const POINTS_FILE = "points.csv";

interface Files {
  readonly example?: string;
  readonly training: readonly { name: string; label: string }[];
  readonly tests: readonly { name: string; label: string }[];
  readonly options: ReadOptions;
}

function filesOf({ settings: { data, testing }, upload }: Job): Files {
  if (!upload) {
    if (data.kind === "example") return { example: data.name, training: [], tests: [], options: {} };
    return { training: [{ name: POINTS_FILE, label: "" }], tests: [], options: { features: data.features } };
  }
  const among = (test: (file: UploadedFile) => boolean): Files["training"] =>
    upload.files.filter(test).map(({ file, label }) => ({ name: file.name, label: label.trim() }));
  return {
    training: among(({ isTest }) => !isTest),
    tests: among(({ isTest }) => isTest && testing === "test"),
    options: upload.options,
  };
}

function readingWords({ header, rename, ...options }: ReadOptions): string[] {
  const values = { ...options, rename: rename?.map((pair) => pair.join("=")) };
  const words = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  return header === undefined ? words : [...words, header ? "--header" : "--no-header"];
}

function testingWords(job: Job): string[] {
  const plan = splitPlanOf(job.settings);
  if (plan.kind === "resubstitute") return ["--resubstitute"];
  if (plan.kind === "leave-one-out") return ["--cv", "loo"];
  const way =
    plan.kind === "holdout"
      ? ["--holdout", `${plan.share}`]
      : ["--cv", `${plan.folds}`, ...(plan.repeats === 1 ? [] : ["--repeats", `${plan.repeats}`])];
  return [...way, "--seed", `${plan.seed}`];
}

export function commandOf(job: Job, classes: readonly Label[], more: readonly string[] = []): string {
  const { example, training, tests, options } = filesOf(job);
  const argument = ({ name, label }: Files["training"][number]): string =>
    label ? `${label}=${name}` : name.replace(/^-/, "./-");
  const priors = priorsAmong(job.settings, classes);
  return shellCommand([
    "fisherkit",
    "compare",
    ...(example ? [`example:${example}`] : training.map(argument)),
    ...readingWords(options),
    ...job.settings.specs.flatMap((spec) => ["-m", spec]),
    ...(priors
      ? [
          "--priors",
          typeof priors === "string"
            ? priors
            : Object.entries(priors)
                .map((pair) => pair.join("="))
                .join(","),
        ]
      : []),
    ...costsAmong(job.settings, classes).flatMap(({ truth, predicted, cost }) => [
      "--cost",
      `${truth}:${predicted}=${cost}`,
    ]),
    ...(tests.length > 0 ? tests.flatMap((file) => ["--test", argument(file)]) : testingWords(job)),
    ...more,
  ]);
}

function literal(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  const key = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : `[${JSON.stringify(name)}]`);
  const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
  return entries.length > 0
    ? `{ ${entries.map(([name, entry]) => `${key(name)}: ${literal(entry)}`).join(", ")} }`
    : "{}";
}

export function programOf(job: Job, classes: readonly Label[]): string {
  const { settings } = job;
  const { example, training, tests, options } = filesOf(job);
  const imported = new Set<string>();
  const call = (step: Step): string => {
    const [name = step.plugin.id] =
      Object.entries(methods).find(([, value]) => value === methods.findPlugin(step.plugin.id)) ?? [];
    imported.add(name);
    return `${name}(${literal(methods.changedOptions(step)).replace(/^\{\}$/, "")})`;
  };
  const learners = settings.specs.flatMap((spec) => {
    const calls =
      unlessRefused(() =>
        methods.classifierOf(spec, { priors: priorsAmong(settings, classes) }).learner.steps.map(call),
      ) ?? [];
    return calls.length > 1 ? `pipeline(${calls.join(", ")})` : calls;
  });
  const sources = (files: Files["training"]): string =>
    `[${files.map(({ name, label }) => `bytesSource(${literal(name)}, readFileSync(${literal(name)})${label && `, ${literal(label)}`})`).join(", ")}]`;
  const costs = costsAmong(settings, classes);
  const reading = literal(options) === "{}" ? "" : `, ${literal(options)}`;
  const plan =
    tests.length > 0 ? '{ kind: "test", data: await test.dataset() }' : literal(splitPlanOf(settings));
  return [
    !example && 'import { readFileSync } from "node:fs";',
    learners.some((learner) => learner.startsWith("pipeline(")) &&
      'import { pipeline } from "@fisherkit/core";',
    'import { compare } from "@fisherkit/evaluate";',
    `import { ${example ? "exampleSource" : "bytesSource"}, ${tests.length > 0 ? "openLike, " : ""}readDataset } from "@fisherkit/io";`,
    `import { ${[...imported].sort().join(", ")} } from "@fisherkit/methods";`,
    "",
    `const { data } = await readDataset(${example ? `[await exampleSource(${literal(example)})]` : sources(training)}${reading});`,
    tests.length > 0 && `const test = await openLike(data, ${sources(tests)}${reading});`,
    "const learners = [",
    ...learners.map((learner) => `  ${learner},`),
    "];",
    `const { results } = compare(data, learners, ${plan}${costs.length > 0 ? `, ${literal({ costs })}` : ""});`,
    "for (const result of results) console.log(result.refusal ? result.refusal.message : result.errors);",
  ]
    .filter((line) => line !== false)
    .join("\n");
}
