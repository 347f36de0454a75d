// The ways in which files come: picked, dropped or pasted.
import { message } from "@fisherkit/core/messages";
import { look } from "../state/history.ts";
import { notify, useStore } from "../state/store.ts";
import type { FileRole } from "../state/upload.ts";
import { type Arrival, addFiles, addText, closeDialog } from "./draft.ts";

/** A picked folder comes as its files, each with a path that starts with the folder's name. */
export function pickedArrivals(files: readonly File[]): Arrival[] {
  const [folder] = files[0].webkitRelativePath.split("/");
  if (!folder) return files.map((file) => ({ name: file.name, content: file }));
  const content = files.map((file) => ({ path: file.webkitRelativePath.slice(folder.length + 1), file }));
  return [{ name: folder, content }];
}

async function filesBelow(
  folder: FileSystemDirectoryEntry,
  path = "",
): Promise<{ path: string; file: File }[]> {
  const reader = folder.createReader();
  const found: { path: string; file: File }[] = [];
  // A reader gives a hundred entries at a time, and then none.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return found;
    for (const entry of entries) {
      if (entry.isDirectory) {
        for (const inner of await filesBelow(entry as FileSystemDirectoryEntry, `${path}${entry.name}/`))
          found.push(inner);
      } else {
        const file = await new Promise<File>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        );
        found.push({ path: path + entry.name, file });
      }
    }
  }
}

/** The items must be taken before the drop's handler returns. */
function droppedArrivals({ items }: DataTransfer): Promise<Arrival[]> {
  const arrivals = [...items].flatMap((item): (Arrival | Promise<Arrival>)[] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory)
      return [
        filesBelow(entry as FileSystemDirectoryEntry).then((content) => ({ name: entry.name, content })),
      ];
    return file ? [{ name: file.name, content: file }] : [];
  });
  return Promise.all(arrivals);
}

export function openSavedModel(savedModel: File): void {
  useStore.setState({ savedModel });
  look({ view: "export" });
}

async function isSavedModel(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  return /^\s*\{\s*"fisherkit"\s*:\s*"model"/.test(start);
}

export async function receive(arrivals: readonly Arrival[], role?: FileRole): Promise<void> {
  const only = arrivals.length === 1 ? arrivals[0].content : undefined;
  if (only instanceof File && (await isSavedModel(only))) {
    closeDialog();
    openSavedModel(only);
  } else if (arrivals.length > 0) addFiles(arrivals, role);
}

function receiveDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  droppedArrivals(event.dataTransfer).then(receive, () =>
    notify(message("web.drop-unread", "What was dropped cannot be read. Choose it with Open files.")),
  );
}

function receivePaste(event: ClipboardEvent): void {
  const { target, clipboardData } = event;
  if (!clipboardData || (target instanceof Element && target.closest("textarea"))) return;
  // A spreadsheet also puts a picture of the cells on the clipboard, so text comes first.
  const text = clipboardData.getData("text/plain");
  // No field takes several lines, so they are a table wherever they are pasted.
  if (/[\r\n]/.test(text.trim())) addText(text);
  else if (clipboardData.files.length > 0 && !(target instanceof HTMLInputElement))
    void receive(pickedArrivals([...clipboardData.files]));
  else return;
  event.preventDefault();
}

/** Files and folders can be dropped, and files or a table pasted, anywhere on the page. */
export function acceptDropsAndPastes(): void {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", receiveDrop);
  addEventListener("paste", receivePaste);
}
