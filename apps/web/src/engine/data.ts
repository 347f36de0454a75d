// From the page's files and points to a study's request for data.
import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import {
  type ByteSource,
  blobSource,
  type CellSource,
  exampleSource,
  labelIn,
  type Source,
} from "@fisherkit/io";
import { type DataRequest, openData, type StudyData } from "@fisherkit/study";
import { POINTS_FILE } from "../state/drawing.ts";
import type { Drawing } from "../state/settings.ts";
import { type FileRole, readOptionsOf, type Upload, type UploadedFile, uploadKey } from "../state/upload.ts";
import { hostFor } from "./host.ts";
import { latest } from "./latest.ts";
import { reportProgress } from "./progress.ts";
import type { Job } from "./types.ts";

export function fileSource(name: string, file: File): ByteSource {
  const source = blobSource(name, file);
  async function* open(): AsyncIterable<Uint8Array> {
    let done = 0;
    try {
      for await (const bytes of source.open()) {
        reportProgress(message("web.reading-file", "Reading {name}", { name }), done / file.size);
        done += bytes.length;
        yield bytes;
      }
    } catch {
      fail(
        "BAD_FILE",
        message("web.file-changed", "{name} cannot be read. If it has changed, open it again.", { name }),
      );
    }
  }
  return { ...source, open };
}

export function sourceOf({ name, content, label, options }: UploadedFile): Source {
  const source =
    "length" in content
      ? { name, files: content.map(({ path, file }) => fileSource(path, file)) }
      : fileSource(name, content);
  return { ...source, label: label ? labelIn(label) : undefined, options };
}

export function drawingSource({ features, classes, points }: Drawing): CellSource {
  return {
    name: POINTS_FILE,
    description: message("web.made-here", "made on this page"),
    header: [...features, "class"],
    rows: points.map(([x, y, k]) => [x, y, classes[k]]),
  };
}

export function uploadRequest(upload: Upload): DataRequest {
  const sourcesOf = (role: FileRole): Source[] =>
    upload.files.filter((file) => file.role === role).map(sourceOf);
  const [sources, tests, labels, testLabels] = (["training", "test", "labels", "testLabels"] as const).map(
    sourcesOf,
  );
  if (sources.length === 0)
    fail("BAD_FILE", message("web.no-training-file", "Add a file that holds training rows."));
  if (labels.length > 1 || testLabels.length > Math.min(1, tests.length)) {
    fail(
      "BAD_FILE",
      message("web.labels-files", "The training rows can have one file of labels, and a test file one more."),
    );
  }
  return {
    sources,
    labelFile: labels[0],
    test: tests.length > 0 ? { sources: tests, labelFile: testLabels[0] } : undefined,
    options: readOptionsOf(upload),
    missing: upload.options.missing,
  };
}

export async function requestOf({ settings: { data }, upload }: Job): Promise<DataRequest> {
  if (upload) return uploadRequest(upload);
  return data.kind === "drawn"
    ? { sources: [drawingSource(data)], options: { label: "class", features: data.features } }
    : { sources: [await exampleSource(data.name)] };
}

export function dataKey({ settings: { data }, upload }: Job): string {
  return upload ? uploadKey(upload) : JSON.stringify(data);
}

/** The data in use and the files in the dialog can both stay read. */
const remembered = latest<StudyData>(2);

const read = (request: DataRequest): Promise<StudyData> => openData(request, undefined, hostFor(request));

export function dataOfUpload(upload: Upload): Promise<StudyData> {
  return remembered(uploadKey(upload), async () => read(uploadRequest(upload)));
}

export function dataOf(job: Job): Promise<StudyData> {
  return remembered(dataKey(job), async () => read(await requestOf(job)));
}
