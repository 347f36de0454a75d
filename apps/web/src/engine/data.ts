// Reads the job's data through io, as the command line would.

import { type Dataset, fail, isFisherkitError } from "@fisherkit/core";
import { checkTestLabels } from "@fisherkit/evaluate";
import {
  CHUNK_BYTES,
  columnNames,
  describeReading,
  exampleSource,
  labelIn,
  openData,
  openLike,
  openTable,
  type ReadOptions,
  type Source,
  type Summary,
} from "@fisherkit/io";
import { type Subject, subjectOf } from "@fisherkit/report";
import type { Drawing } from "../state/settings.ts";
import type { Job, Preview, Progress, Upload, UploadedFile } from "./types.ts";

export interface Loaded {
  readonly sources: readonly Source[];
  readonly options: ReadOptions;
  readonly data: Dataset;
  readonly summary: Summary;
  readonly subject: Subject;
  readonly test?: { readonly sources: readonly Source[]; readonly data: Dataset; readonly summary: Summary };
}

export function fileSource({ file, label }: Omit<UploadedFile, "isTest">, progress?: Progress): Source {
  async function* open(): AsyncIterable<Uint8Array> {
    for (let at = 0; at < file.size; at += CHUNK_BYTES) {
      progress?.(`Reading ${file.name}`, at / file.size);
      const bytes = await file
        .slice(at, at + CHUNK_BYTES)
        .arrayBuffer()
        .catch(() => fail("BAD_FILE", `${file.name} cannot be read. If it has changed, open it again.`));
      yield new Uint8Array(bytes);
    }
  }
  return { name: file.name, label: label.trim() ? labelIn(label) : undefined, open };
}

export function drawingSource({
  features,
  classes,
  points,
}: Drawing): Source & { header: string[]; rows: (string | number)[][] } {
  return {
    name: "your points",
    header: [...features, "class"],
    rows: points.map(([x, y, k]) => [x, y, classes[k]]),
  };
}

async function read(
  sources: readonly Source[],
  tests: readonly Source[],
  options: ReadOptions,
): Promise<Loaded> {
  const reading = await openData(sources, options);
  const data = await reading.dataset();
  const loaded = { sources, options, data, summary: reading.summary, subject: subjectOf(data) };
  if (tests.length === 0) return loaded;
  const testing = await openLike(data, tests, options);
  const tested = checkTestLabels(await testing.dataset(), data.classes, "Rename them.");
  return { ...loaded, test: { sources: tests, data: tested, summary: testing.summary } };
}

/** The data in use and the files in the dialog can both stay read. */
const cache = new Map<string, Loaded>();

export function dataKey({ settings: { data }, upload }: Job): string {
  return upload ? `upload ${upload.id}` : JSON.stringify(data);
}

async function remembered(key: string, make: () => Promise<Loaded>): Promise<Loaded> {
  const loaded = cache.get(key) ?? (await make());
  cache.delete(key);
  if (cache.size > 1) cache.delete(cache.keys().next().value as string);
  cache.set(key, loaded);
  return loaded;
}

function loadUpload({ id, files, options }: Upload, progress?: Progress): Promise<Loaded> {
  const sources = (isTest: boolean): Source[] =>
    files.filter((file) => file.isTest === isTest).map((file) => fileSource(file, progress));
  return remembered(`upload ${id}`, () => read(sources(false), sources(true), options));
}

export function load(job: Job, progress?: Progress): Promise<Loaded> {
  const { data } = job.settings;
  if (job.upload) return loadUpload(job.upload, progress);
  return remembered(dataKey(job), async () =>
    data.kind === "drawn"
      ? read([drawingSource(data)], [], { label: "class", features: data.features })
      : read([await exampleSource(data.name)], [], {}),
  );
}

const PREVIEW_ROWS = 6;
const PREVIEW_COLUMNS = 80;

/** Shows as much as was understood, also when the files are then refused. */
export async function preview(upload: Upload, progress: Progress): Promise<Preview> {
  let shown: Preview = { columns: [], rows: [], facts: [] };
  try {
    const training = upload.files.filter(({ isTest }) => !isTest);
    const lead =
      training.find(({ label }) => !label.trim()) ??
      training[0] ??
      fail("BAD_FILE", "Add a file to train on.");
    const table = await openTable(fileSource(lead), upload.options);
    const rows = table.sample
      .slice(0, PREVIEW_ROWS)
      .map(({ cells }) => cells.slice(0, Math.min(table.width, PREVIEW_COLUMNS)));
    shown = {
      ...shown,
      rows,
      sheets: table.sheets,
      columns: columnNames(table).map((name) => ({ name, role: "unused" })),
    };
    const { schema } = await openData(
      training.map((file) => fileSource(file)),
      upload.options,
    );
    const used = new Set(schema.columns.map(({ position }) => position));
    shown = {
      ...shown,
      columns: shown.columns.map(({ name }, j) => ({
        name,
        role: j === schema.label?.position ? "label" : used.has(j) ? "feature" : "unused",
      })),
    };
    const { summary, test, data } = await loadUpload(upload, progress);
    shown = {
      ...shown,
      facts: [
        ...describeReading(summary),
        ...(test ? [["Test set", describeReading(test.summary)[0][1]] as const] : []),
      ],
    };
    if (data.classes.length < 2)
      fail(
        "BAD_LABELS",
        `Every row is ${data.classes[0]}. Add a file of another class, or choose another label.`,
      );
    return shown;
  } catch (error) {
    if (!isFisherkitError(error)) throw error;
    return { ...shown, refusal: { code: error.code, message: error.message } };
  }
}
