// What the dialog shows of the files, before they are used.
import { fail, isFisherkitError } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import {
  columnNames,
  contentsOf,
  openData,
  openLike,
  openTable,
  type Reading,
  type ReadOptions,
  type Source,
  schemaOf,
} from "@fisherkit/io";
import { formatNumber } from "@fisherkit/report";
import type { DataRequest } from "@fisherkit/study";
import { type Upload, uploadKey } from "../state/upload.ts";
import { dataOfUpload, sourceOf, uploadRequest } from "./data.ts";
import { latest } from "./latest.ts";
import { restartProgress } from "./progress.ts";
import { outcomeOf } from "./session.ts";
import type { FilePreview, Preview } from "./types.ts";

const PREVIEW_ROWS = 6;

function cellText(cell: string | number = ""): string {
  if (typeof cell === "string") return cell;
  return Number.isNaN(cell) ? "" : Number.isInteger(cell) ? String(cell) : formatNumber(cell);
}

export async function filePreviewOf(source: Source, options?: ReadOptions): Promise<FilePreview> {
  const { value: contents = { sheets: [], variables: [] } } = await outcomeOf(() => contentsOf(source));
  if (contents.sheets.length + contents.variables.length > 0 || "files" in source)
    return { ...contents, isText: false };
  // What cannot be opened may only be in another encoding.
  const { value: table } = await outcomeOf(() => openTable(source, options));
  return { ...contents, isText: table?.dialect.format !== "cells" };
}

const open = ({ sources, options, labelFile }: DataRequest): Promise<Reading> =>
  openData(sources, { ...options, labelFile });

/** Only naming all the features can bring in a column that would be left out, so they are the usual ones and the included. */
async function withFeatures(draft: Upload, columns: readonly string[]): Promise<Upload> {
  const { included = [] } = draft;
  const options = { ...draft.options, features: undefined };
  if (included.length === 0) return { ...draft, options };
  const ignore = [...(options.ignore ?? []), ...included];
  const { value: usual } = await outcomeOf(() =>
    open(uploadRequest({ ...draft, options: { ...options, ignore } })),
  );
  const positions = new Set(usual?.summary.schema.columns.map(({ position }) => position));
  return {
    ...draft,
    options: {
      ...options,
      features: columns.filter((name, j) => positions.has(j) || included.includes(name)),
    },
  };
}

async function labelsIn(reading: Reading): Promise<string[]> {
  await outcomeOf(async () => {
    for await (const _ of reading.batches());
  });
  return [...new Set(reading.summary.files.flatMap(({ labels }) => labels.map(String)))];
}

const lastLabels = latest<Preview["labels"]>(1);

/** The labels as the files spell them. It takes a pass of its own, since the pass that uses them may be refused. */
function labelsOf(upload: Upload): Promise<Preview["labels"]> {
  const plain = {
    ...upload,
    options: { ...upload.options, rename: undefined, classes: undefined, testWhere: undefined },
  };
  return lastLabels(uploadKey(plain), async () => {
    const request = uploadRequest(plain);
    const { test, options } = request;
    const reading = await open(request);
    const training = await labelsIn(reading);
    const like = { features: reading.summary.features, schema: reading.summary.schema, classes: training };
    const { value: tested } = await outcomeOf(
      async () => test && openLike(like, test.sources, { ...options, labelFile: test.labelFile }),
    );
    return { training, test: tested ? await labelsIn(tested) : [] };
  });
}

type Findings = { -readonly [Key in keyof Preview]: Preview[Key] };

/** The first rows, and the names of the columns. Pictures have neither. */
async function peek({ sources, options, labelFile }: DataRequest, found: Findings): Promise<string[]> {
  const lead = sources.find(({ label }) => label === undefined) ?? sources[0];
  const table = "files" in lead ? undefined : await openTable(lead, options);
  found.isPictures = !table || table.files !== undefined;
  if (!table || found.isPictures) return [];
  found.labelColumns = labelFile && columnNames(await openTable(labelFile));
  const columns = columnNames(table);
  found.columns = columns.map((name) => ({ name, role: "automatic" }));
  found.rows = table.sample
    .slice(0, PREVIEW_ROWS)
    .map(({ cells }) => columns.map((_, j) => cellText(cells[j])));
  return columns;
}

/** Each stage adds to `found`, so that a refusal leaves what was understood before it. */
async function understand(draft: Upload, found: Findings): Promise<void> {
  const columns = await peek(uploadRequest(draft), found);
  const upload = await withFeatures(draft, columns);
  const { value: data, refusal = "" } = await outcomeOf(() => dataOfUpload(upload));
  // The columns may be clear although a later row is refused.
  const { label, columns: features } = data
    ? schemaOf(data)
    : (await open(uploadRequest(upload))).summary.schema;
  const used = new Set(features.map(({ position }) => position));
  found.columns = columns.map((name, j) => ({
    name,
    role: j === label?.position ? "label" : used.has(j) ? "feature" : "unused",
  }));

  const isPlain = data && !upload.options.rename && !upload.options.classes;
  found.labels = isPlain ? { training: data.classes.map(String), test: [] } : await labelsOf(upload);
  const { facts, hints, classes } = data ?? fail("BAD_FILE", refusal);
  Object.assign(found, { facts, hints });
  if (classes.length < 2) {
    fail(
      "BAD_LABELS",
      message(
        "web.one-class-only",
        "Every row is {label}. Add a file of another class, or choose another label.",
        { label: classes[0] },
      ),
    );
  }
  found.upload = {
    ...upload,
    columns,
    labelPosition: label?.position,
    labelling: JSON.stringify([label?.name, classes]),
  };
}

export async function preview(draft: Upload): Promise<Preview> {
  restartProgress();
  const files: Record<number, FilePreview> = {};
  for (const file of draft.files) files[file.id] = await filePreviewOf(sourceOf(file), draft.options);
  const found: Preview = {
    files,
    columns: [],
    rows: [],
    labels: { training: [], test: [] },
    facts: [],
    hints: [],
  };
  try {
    await understand(draft, found);
    return found;
  } catch (error) {
    if (!isFisherkitError(error)) throw error;
    const { detail } = error;
    return {
      ...found,
      refusal: detail,
      lacksLabel: typeof detail === "object" && detail.id === "io.label-unclear",
    };
  }
}
