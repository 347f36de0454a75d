// The user's files, and how to read them. Only the choices outlast a reload: the files are never stored.
import * as v from "valibot";
import { parsed } from "./settings.ts";

const text = v.optional(v.string());
const list = v.optional(v.array(v.string()));

const readingChoices = v.object({
  header: v.optional(v.boolean()),
  skip: v.optional(v.number()),
  decimal: v.optional(v.picklist([".", ","])),
  transpose: v.optional(v.boolean()),
  names: list,
  na: list,
  label: text,
  features: list,
  ignore: list,
  rename: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  classes: list,
  groups: text,
  testWhere: v.optional(v.object({ column: v.string(), value: v.string() })),
  missing: v.optional(v.picklist(["drop", "mean", "median"])),
});

const fileChoices = v.object({
  name: v.string(),
  role: v.picklist(["training", "test", "labels", "testLabels"]),
  /** The class of all its rows. Empty says that it has none, and absent leaves that to be worked out. */
  label: text,
  /** Whether the label is only the file's name, which the user did not type. */
  isGuessed: v.optional(v.boolean()),
  isPasted: v.optional(v.boolean()),
  options: v.object({ encoding: text, sheet: text, variable: text }),
});

const uploadChoices = v.object({
  files: v.pipe(v.array(fileChoices), v.minLength(1)),
  options: readingChoices,
  /** Columns to use even if they would be left out. `options.features` is worked out from them. */
  included: list,
  /** The label and classes that were found, which the priors and costs are about. */
  labelling: text,
});

export type ReadingChoices = v.InferOutput<typeof readingChoices>;
export type FileChoices = v.InferOutput<typeof fileChoices>;
export type UploadChoices = v.InferOutput<typeof uploadChoices>;
export type FileRole = FileChoices["role"];

/** A file, or the files of a folder by their paths inside it. */
export type Content = File | readonly { readonly path: string; readonly file: File }[];

export interface UploadedFile extends FileChoices {
  /** Tells apart two files of one name. */
  readonly id: number;
  readonly content: Content;
}

export interface Upload extends UploadChoices {
  readonly files: UploadedFile[];
  /** The names of all the columns, once they are known. */
  readonly columns?: readonly string[];
  readonly labelPosition?: number;
}

/** All that may be stored of an upload, or nothing if it is damaged. */
export const choicesIn = (value: unknown): UploadChoices | undefined => parsed(uploadChoices, value);

/** Equal for two uploads that are read alike. */
export function uploadKey({ files, options }: Upload): string {
  return JSON.stringify([files.map(({ content: _, ...file }) => file), options]);
}

/** Test rows are set apart only once their value is typed, and a column that splits the rows is no feature. */
export function readOptionsOf({
  options: { missing: _, ...options },
}: UploadChoices): Omit<ReadingChoices, "missing"> {
  const { groups, testWhere } = options;
  return {
    ...options,
    features: options.features?.filter((name) => name !== groups && name !== testWhere?.column),
    testWhere: testWhere?.value ? testWhere : undefined,
  };
}

export function hasTestFile({ files }: UploadChoices): boolean {
  return files.some(({ role }) => role === "test");
}

const MOST_LISTED = 2000;

/** The columns that a list offers. In a very wide table, labels and groups lie near one end. */
export function listedColumns(names: readonly string[]): readonly string[] {
  return names.length > MOST_LISTED
    ? [...names.slice(0, MOST_LISTED / 2), ...names.slice(-MOST_LISTED / 2)]
    : names;
}

export const isFolder = ({ content }: UploadedFile): boolean => "length" in content;
