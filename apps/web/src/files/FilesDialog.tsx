import { firstFew, say, t } from "@fisherkit/core/messages";
import { type ReactNode, useEffect, useState } from "react";
import { stopWorker } from "../engine/client.ts";
import type { Preview } from "../engine/types.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { FileButton, plainChoices, Select } from "../fields/choices.tsx";
import { FieldGroup } from "../fields/Reason.tsx";
import { Dialog, DialogFooter } from "../parts/Dialog.tsx";
import { Alert, FactList, Notes } from "../parts/Facts.tsx";
import { useStore } from "../state/store.ts";
import { listedColumns, type ReadingChoices, type Upload, type UploadedFile } from "../state/upload.ts";
import { CONTROLS } from "../wording.ts";
import { pickedArrivals, receive } from "./arrivals.ts";
import {
  acceptDraft,
  addText,
  changeDraft,
  changeOptions,
  closeDialog,
  forgetColumns,
  withGuessedLabel,
} from "./draft.ts";
import { FileList } from "./FileList.tsx";
import { LabelMapping } from "./LabelMapping.tsx";
import { PreviewTable } from "./PreviewTable.tsx";
import { LayoutFields, ListField, MissingFields } from "./ReadingOptions.tsx";
import { withRole } from "./roles.ts";

/** Several training files with no label column most likely hold one class each. */
function withGuessedLabels({ files }: Upload, { lacksLabel }: Preview): UploadedFile[] | undefined {
  const training = files.filter(({ role }) => role === "training");
  const isOpen = (file: UploadedFile): boolean => training.includes(file) && file.label === undefined;
  const isLikely = lacksLabel && training.length > 1 && files.some(isOpen);
  return isLikely ? files.map((file) => (isOpen(file) ? withGuessedLabel(file) : file)) : undefined;
}

const pick = (files: File[]): Promise<void> => receive(pickedArrivals(files));

function FirstChoice(): ReactNode {
  const [text, setText] = useState("");
  return (
    <>
      <div className="drop">
        <FileButton label={t("web.choose-files", "Choose files")} takes="files" onFiles={pick} />
        <FileButton
          label={t("web.choose-folder", "Choose a folder of pictures")}
          takes="folder"
          onFiles={pick}
        />
        <span className="hint">
          {t(
            "web.drop-here",
            "or drop them here: CSV, text, Excel, MATLAB, NumPy, Parquet, ARFF, LIBSVM, JSON, IDX, gzip",
          )}
        </span>
      </div>
      <label className="field paste">
        <span>{t("web.paste-or-type", "Or paste or type a table")}</span>
        <textarea
          rows={5}
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <button type="button" disabled={!text.trim()} onClick={() => addText(text)}>
        {t("web.read-text", "Read this text")}
      </button>
    </>
  );
}

function changeLayout(changes: ReadingChoices): void {
  if (!("decimal" in changes)) forgetColumns();
  changeOptions(changes);
}

function TableChoices({ draft, preview }: { draft: Upload; preview: Preview }): ReactNode {
  const { options } = draft;
  const names = preview.labelColumns ?? preview.columns.map(({ name }) => name);
  const label = options.label ?? "";
  function chooseLabel(name: string): void {
    if (name && !preview.labelColumns) changeDraft(withRole(draft, name, "label"));
    else changeOptions({ label: name || undefined, rename: undefined, classes: undefined });
  }
  return (
    <>
      <FieldGroup className="stacked wide">
        <Select
          label={say(CONTROLS.label)}
          value={label}
          choices={[
            ["", t("web.automatic", "automatic")],
            ...plainChoices([...new Set([...listedColumns(names), ...(label ? [label] : [])])]),
          ]}
          onChange={chooseLabel}
        />
        <ListField name="ignore" example="1-5, 9" options={options} onChange={changeOptions} />
        <MissingFields options={options} onChange={changeOptions} />
        <LayoutFields options={options} onChange={changeLayout} />
      </FieldGroup>
      {preview.rows.length > 0 && <PreviewTable preview={preview} draft={draft} />}
    </>
  );
}

export default function FilesDialog({ draft }: { draft: Upload }): ReactNode {
  const { files } = draft;
  const awaited = useStore((state) => state.awaited);
  const asked = useAnswer(files.length > 0 ? draft : undefined, (engine, upload) => engine.preview(upload));
  const { answer: preview } = asked;
  const guessed = preview && !asked.isWaiting ? withGuessedLabels(draft, preview) : undefined;
  useEffect(() => guessed && changeDraft({ files: guessed }), [guessed]);
  const isReading = asked.isWaiting || guessed !== undefined;
  const absent =
    awaited?.files.map(({ name }) => name).filter((name) => !files.some((file) => file.name === name)) ?? [];
  function leave(): void {
    if (isReading) stopWorker();
    closeDialog();
  }
  return (
    <Dialog title={t("web.your-data", "Your data")} onClose={leave}>
      <p className="hint">
        {t(
          "web.what-to-open",
          "A table with a column of classes, one file for each class, or pictures in a subfolder for each class. The files stay in this browser.",
        )}{" "}
        {absent.length > 0 &&
          t("web.still-absent", "Before the reload you used {files}.", {
            files: firstFew([...new Set(absent)], 6),
          })}
      </p>
      {files.length === 0 ? (
        <FirstChoice />
      ) : (
        <>
          <FileList files={files} previews={preview?.files} />
          <div className="buttons">
            <FileButton label={t("web.add-files", "Add files")} takes="files" onFiles={pick} />
            <FileButton label={t("web.add-folder", "Add a folder")} takes="folder" onFiles={pick} />
            <FileButton
              label={t("web.add-test-file", "Add a test file")}
              takes="files"
              onFiles={(picked) => receive(pickedArrivals(picked), "test")}
            />
          </div>
          {preview && <LabelMapping labels={preview.labels} options={draft.options} />}
          {preview && !preview.isPictures && <TableChoices draft={draft} preview={preview} />}
          {preview && <FactList facts={preview.facts} />}
          <Notes notes={preview?.hints ?? []} />
        </>
      )}
      <DialogFooter
        action={t("web.use-data", "Use these data")}
        isDisabled={files.length === 0}
        isWaiting={isReading}
        result={preview?.upload}
        onAct={acceptDraft}
        onCancel={leave}
      >
        <Alert text={guessed ? undefined : (asked.refusal ?? preview?.refusal)} />
      </DialogFooter>
    </Dialog>
  );
}
