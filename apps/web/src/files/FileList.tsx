import { say, t } from "@fisherkit/core/messages";
import type { ReactNode } from "react";
import type { FilePreview, Preview } from "../engine/types.ts";
import { type Choices, CrossButton, Select } from "../fields/choices.tsx";
import { TextField } from "../fields/TextField.tsx";
import { useFirstFew } from "../parts/Table.tsx";
import { type FileRole, isFolder, type UploadedFile } from "../state/upload.ts";
import { CONTROLS } from "../wording.ts";
import { changeDraft, changeFile, uploadedFile } from "./draft.ts";
import { FileOptions } from "./FileOptions.tsx";

const FILES_AT_A_TIME = 20;

const roles = (): Choices<FileRole> => [
  ["training", t("web.role-training", "training rows")],
  ["test", say(CONTROLS.test)],
  ["labels", say(CONTROLS.labels)],
  ["testLabels", say(CONTROLS.testLabels)],
];

/** A guessed class was the name of a training file or variable, and does not outlast that. */
const unguessed = ({ isGuessed }: UploadedFile): Partial<UploadedFile> =>
  isGuessed ? { label: undefined, isGuessed: undefined } : {};

/** Classes were guessed from all the files together, so a new role ends the guesses. A folder's ends with a file of labels. */
function withFileRole(files: readonly UploadedFile[], id: number, role: FileRole): UploadedFile[] {
  return files.map((file) => {
    if (file.id === id) return { ...file, ...unguessed(file), role };
    return isFolder(file) && role !== "labels" ? file : { ...file, ...unguessed(file) };
  });
}

/** The same file once more, for a variable or a sheet that is not yet in use. */
function withAnotherPart(
  files: readonly UploadedFile[],
  file: UploadedFile,
  { sheets, variables }: FilePreview,
): UploadedFile[] {
  const kind = variables.length > 0 ? "variable" : "sheet";
  const parts = variables.length > 0 ? variables.map(({ name }) => name) : sheets;
  const own = file.options[kind] ?? parts[0];
  const used = [
    own,
    ...files.filter(({ content }) => content === file.content).map(({ options }) => options[kind]),
  ];
  const next = parts.find((part) => !used.includes(part)) ?? own;
  const { name, content } = file;
  return [
    ...files.with(files.indexOf(file), { ...file, options: { [kind]: own } }),
    uploadedFile({ name, content }, { options: { [kind]: next } }),
  ];
}

function FileRow({
  file,
  files,
  preview,
}: {
  file: UploadedFile;
  files: readonly UploadedFile[];
  preview?: FilePreview;
}): ReactNode {
  const { id, name, role, label = "", options } = file;
  const hasParts = preview && preview.sheets.length + preview.variables.length > 1;
  return (
    <li aria-label={name}>
      <div className="file-name">
        <b>{name}</b>
        {hasParts && (
          <button
            type="button"
            className="link"
            onClick={() => changeDraft({ files: withAnotherPart(files, file, preview) })}
          >
            {preview.variables.length > 0
              ? t("web.add-variable", "Add another variable")
              : t("web.add-sheet", "Add another sheet")}
          </button>
        )}
      </div>
      <div className="stacked">
        <Select
          label={t("web.holds", "Holds")}
          value={role}
          choices={roles()}
          onChange={(next) => changeDraft({ files: withFileRole(files, id, next) })}
        />
        {(role === "training" || role === "test") && (
          <TextField
            label={say(CONTROLS.fileLabel)}
            placeholder={t("web.has-labels", "no, it has labels")}
            text={label}
            onCommit={(text) => changeFile(id, { label: text.trim(), isGuessed: undefined })}
          />
        )}
        <FileOptions
          {...{ options, preview }}
          onChange={(next) => changeFile(id, { ...unguessed(file), options: next })}
        />
      </div>
      <CrossButton
        label={t("web.remove", "Remove {name}", { name })}
        onClick={() => changeDraft({ files: files.filter((other) => other !== file) })}
      />
    </li>
  );
}

export function FileList({
  files,
  previews,
}: {
  files: readonly UploadedFile[];
  previews?: Preview["files"];
}): ReactNode {
  const [shown, more] = useFirstFew(files, FILES_AT_A_TIME);
  return (
    <>
      <ul className="files">
        {shown.map((file) => (
          <FileRow key={file.id} {...{ file, files }} preview={previews?.[file.id]} />
        ))}
      </ul>
      {more}
    </>
  );
}
