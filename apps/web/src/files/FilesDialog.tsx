import { type ReactNode, useEffect, useRef, useState } from "react";
import { ask, stopWorker } from "../engine/client.ts";
import type { Preview, Upload, UploadedFile } from "../engine/types.ts";
import { Check, FileButton } from "../parts/fields.tsx";
import { FactList, keyed } from "../parts/Table.tsx";
import { acceptDraft, addFiles, addText, asClassFiles, changeDraft, closeDialog } from "./draft.ts";
import { PreviewTable } from "./PreviewTable.tsx";
import { LateText, ReadingOptions } from "./ReadingOptions.tsx";

/** The preview of the newest draft that has been read, and whether a newer one is being read. */
function usePreview(draft: Upload): { preview?: Preview; isReading: boolean } {
  const [found, setFound] = useState<{ id: number; preview: Preview }>();
  const guessedFor = useRef(0);
  useEffect(() => {
    let isCurrent = true;
    const show = (preview: Preview): void => {
      if (!isCurrent) return;
      const training = draft.files.filter(({ isTest }) => !isTest);
      const lacksLabels =
        preview.refusal?.message.includes("LABEL=FILE") &&
        training.length > 1 &&
        training.some(({ label }) => !label);
      // Several files with no label column most likely hold one class each.
      if (lacksLabels && guessedFor.current !== training.length) {
        guessedFor.current = training.length;
        changeDraft({ files: asClassFiles(draft.files) });
      } else setFound({ id: draft.id, preview });
    };
    if (draft.files.length > 0) {
      ask((engine) => engine.preview(draft)).then(show, ({ message }: Error) =>
        show({ columns: [], rows: [], facts: [], refusal: { code: "", message } }),
      );
    }
    return () => {
      isCurrent = false;
    };
  }, [draft]);
  const hasFiles = draft.files.length > 0;
  return { preview: hasFiles ? found?.preview : undefined, isReading: hasFiles && found?.id !== draft.id };
}

function FileList({ files }: { files: readonly UploadedFile[] }): ReactNode {
  const set = (place: number, changes: Partial<UploadedFile>): void =>
    changeDraft({ files: files.with(place, { ...files[place], ...changes }) });
  const remove = (place: number): void =>
    changeDraft({ files: files.toSpliced(place, 1), ...(files.length === 1 && { options: {} }) });
  return (
    <ul className="files">
      {keyed(files).map(({ item: { file, label, isTest }, place, key }) => (
        <li key={key}>
          <b>{file.name}</b>
          <LateText
            label="One class"
            placeholder="no, it has labels"
            value={label}
            onChange={(text) => set(place, { label: text })}
          />
          <Check label="Test file" checked={isTest} onChange={(on) => set(place, { isTest: on })} />
          <button
            type="button"
            className="quiet"
            aria-label={`Remove ${file.name}`}
            onClick={() => remove(place)}
          >
            ✕
          </button>
        </li>
      ))}
    </ul>
  );
}

export function FilesDialog({ draft }: { draft: Upload }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { preview, isReading } = usePreview(draft);
  const [text, setText] = useState("");
  useEffect(() => dialog.current?.showModal(), []);
  const leave = (): void => {
    if (isReading) stopWorker();
    closeDialog();
  };
  const isEmpty = draft.files.length === 0;
  return (
    <dialog ref={dialog} aria-labelledby="files-title" onClose={leave}>
      <h2 id="files-title">Your data</h2>
      <p className="hint">
        A table with a column of classes, or one file for each class. The files stay in this browser.
      </p>
      <FileList files={draft.files} />
      <div className={isEmpty ? "drop" : "buttons"}>
        <FileButton
          label={isEmpty ? "Choose files" : "Add files"}
          multiple
          onFiles={(files) => addFiles(files)}
        />
        {isEmpty ? (
          <span className="hint">or drop them here: CSV, TSV, text, Excel, ARFF, LIBSVM, JSON, gzip</span>
        ) : (
          <FileButton label="Add a test file" multiple onFiles={(files) => addFiles(files, true)} />
        )}
      </div>
      {isEmpty && (
        <>
          <label className="field paste">
            <span>Or paste or type a table</span>
            <textarea
              rows={5}
              spellCheck={false}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          </label>
          <button type="button" disabled={!text.trim()} onClick={() => addText(text)}>
            Read this text
          </button>
        </>
      )}
      {!isEmpty && <ReadingOptions options={draft.options} sheets={preview?.sheets} />}
      {preview?.refusal && !isReading && (
        <p className="alert" role="alert">
          {preview.refusal.message}
        </p>
      )}
      {preview && preview.rows.length > 0 && <PreviewTable preview={preview} draft={draft} />}
      {preview && <FactList facts={preview.facts} />}
      <footer>
        {isReading && <progress aria-label="Reading" />}
        <span className="spacer" />
        <button type="button" onClick={() => dialog.current?.close()}>
          Cancel
        </button>
        <button
          type="button"
          className="primary"
          disabled={!preview || isReading || preview.refusal !== undefined}
          onClick={() => acceptDraft(draft)}
        >
          Use these data
        </button>
      </footer>
    </dialog>
  );
}
