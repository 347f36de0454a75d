// The files in the dialog. The work on the page changes only when they are accepted.
import type { Upload, UploadedFile } from "../engine/types.ts";
import { forOtherData } from "../state/other-data.ts";
import { change, replaceWork, useStore } from "../state/store.ts";

let lastId = 0;

const EMPTY: Upload = { id: 0, files: [], options: {} };

export function openDialog(draft = EMPTY): void {
  useStore.setState({ draft });
}

export function closeDialog(): void {
  useStore.setState({ draft: undefined });
}

export function changeDraft(changes: Partial<Upload>): void {
  useStore.setState(({ draft = EMPTY }) => ({ draft: { ...draft, ...changes, id: ++lastId } }));
}

export function acceptDraft(draft: Upload): void {
  const { settings, upload } = useStore.getState();
  const fresh = forOtherData(settings);
  const isSameFiles = upload?.files[0]?.file === draft.files[0].file;
  const testing = draft.files.some(({ isTest }) => isTest) ? "test" : fresh.testing;
  replaceWork({ ...(isSameFiles ? { ...settings, plane: undefined } : fresh), testing }, draft);
  closeDialog();
}

/** Each training file as one class, named after the file. */
export function asClassFiles(files: readonly UploadedFile[]): UploadedFile[] {
  return files.map((entry) =>
    entry.isTest
      ? entry
      : { ...entry, label: entry.file.name.replace(/(\.\w+)?(\.gz)?$/i, "").toLowerCase() },
  );
}

export function loadSavedModel(savedModel: File): void {
  useStore.setState({ savedModel });
  change({ view: "export" });
}

/** Files from a drop, a paste or a picker. A saved model is told by its start. */
export async function addFiles(files: readonly File[], isTest = false): Promise<void> {
  const start =
    files.length === 1
      ? await files[0]
          .slice(0, 100)
          .text()
          .catch(() => "")
      : "";
  if (/^\s*\{\s*"fisherkit"\s*:\s*"model"/.test(start)) {
    closeDialog();
    return loadSavedModel(files[0]);
  }
  const earlier = useStore.getState().draft?.files ?? [];
  changeDraft({ files: [...earlier, ...files.map((file) => ({ file, label: "", isTest }))] });
}

export function addText(text: string): void {
  if (text.trim()) void addFiles([new File([text], "pasted.txt")]);
}

/** Files can be dropped, and files or a table pasted, anywhere on the page. */
export function acceptDropsAndPastes(): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    void addFiles([...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!clipboardData || (target instanceof Element && target.closest("input[type=text], textarea"))) return;
    // A spreadsheet also puts a picture of the cells on the clipboard, so text comes first.
    const text = clipboardData.getData("text/plain");
    if (text.includes("\n") || clipboardData.files.length === 0) addText(text);
    else void addFiles([...clipboardData.files]);
  });
}
