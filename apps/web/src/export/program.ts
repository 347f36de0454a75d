// The same work as a program.
import type { Label } from "@fisherkit/core";
import type { Job } from "../engine/types.ts";
import { methodsRequestOf, planOf } from "../state/choices.ts";
import { POINTS_FILE } from "../state/drawing.ts";
import { type FileRole, isFolder, readOptionsOf, type Upload, type UploadedFile } from "../state/upload.ts";

/** Stands in a literal as it is. */
class Code {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

const isEmpty = (value: unknown): boolean =>
  value === undefined || (typeof value === "object" && Object.values(value ?? {}).every(isEmpty));

function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  return `{ ${entriesOf(value).join(", ")} }`;
}

function entriesOf(value: object): string[] {
  const key = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : `[${JSON.stringify(name)}]`);
  return Object.entries(value).flatMap(([name, entry]) =>
    isEmpty(entry) ? [] : `${key(name)}: ${literal(entry)}`,
  );
}

const onLines = (value: object): string =>
  `{\n${entriesOf(value)
    .map((entry) => `  ${entry},\n`)
    .join("")}}`;

const FILE_READER = "const file = (path: string, name = path) => bytesSource(name, readFileSync(path));";
const FOLDER_READER = `const folder = (name: string) => ({
  name,
  files: readdirSync(name, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(name, path)).isFile())
    .map((path) => file(join(name, path), path.replaceAll(sep, "/"))),
});`;

function sourceCode(file: UploadedFile): Code {
  const call = `${isFolder(file) ? "folder" : "file"}(${literal(file.name)})`;
  const own = entriesOf({ label: file.label || undefined, options: file.options });
  return new Code(own.length > 0 ? `{ ...${call}, ${own.join(", ")} }` : call);
}

function uploadRequest(upload: Upload): object {
  const sources = (role: FileRole): Code[] =>
    upload.files.filter((file) => file.role === role).map(sourceCode);
  return {
    sources: sources("training"),
    labelFile: sources("labels")[0],
    options: readOptionsOf(upload),
    test: { sources: sources("test"), labelFile: sources("testLabels")[0] },
    missing: upload.options.missing,
  };
}

function dataRequest({ settings: { data }, upload }: Job): object {
  if (upload) return uploadRequest(upload);
  return data.kind === "example"
    ? { sources: [new Code(`await exampleSource(${literal(data.name)})`)] }
    : { sources: [new Code(`file(${literal(POINTS_FILE)})`)], options: { features: data.features } };
}

export function programOf(job: Job, classes: readonly Label[]): string {
  const { settings, upload } = job;
  const hasFiles = upload !== undefined || settings.data.kind === "drawn";
  const hasFolders = upload?.files.some(isFolder) ?? false;
  const imports = [
    hasFiles &&
      `import { ${hasFolders ? "readdirSync, readFileSync, statSync" : "readFileSync"} } from "node:fs";`,
    hasFolders && 'import { join, sep } from "node:path";',
    `import { ${hasFiles ? "bytesSource" : "exampleSource"} } from "@fisherkit/io";`,
    'import { compareMethods, openData } from "@fisherkit/study";',
  ];
  const statements = [
    hasFiles && FILE_READER,
    hasFolders && FOLDER_READER,
    `const data = await openData(${onLines(dataRequest(job))});`,
    `const { comparison } = await compareMethods(data, ${onLines({ ...methodsRequestOf(settings, classes), plan: planOf(settings) })});`,
    "for (const result of comparison.results) {\n  console.log(result.refusal ? result.refusal.message : result.errors);\n}",
  ];
  return [imports, statements].map((lines) => lines.filter(Boolean).join("\n")).join("\n\n");
}
