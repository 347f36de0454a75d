import { createReadStream, existsSync, fstatSync, type Stats, statSync } from "node:fs";
import { type FileReadResult, open } from "node:fs/promises";
import { fail, isFisherkitError, type Label } from "@fisherkit/core";
import { type ByteSource, CHUNK_BYTES, exampleSource, labelIn, type Source } from "@fisherkit/io";
import { showProgress } from "../output/progress.ts";
import { replayable } from "./spool.ts";

/** A source, and how many bytes it has where that is known. */
export type Input = Source & { readonly size?: number };

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EACCES: "permission is denied",
  EEXIST: "a file has that name",
  ENOSPC: "the disk is full",
};

/** Turns the system's refusal into ours. Anything else goes on as it is. */
export function explainFileError(error: unknown, what: string): never {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (isFisherkitError(error) || !syscall) throw error;
  return fail("BAD_FILE", `${what}: ${REASONS[code ?? ""] ?? message}.`);
}

const inputs: Stats[] = [];
let isStdinTaken = false;

/** Marks a file as one that no output may replace. */
export function protect(stats: Stats): void {
  if (stats.isFile()) inputs.push(stats);
}

export function isInput({ dev, ino }: Stats): boolean {
  return inputs.some((input) => input.dev === dev && input.ino === ino);
}

async function* chunksOf(path: string, size: number): AsyncIterable<Uint8Array> {
  const refuse = (error: unknown): never => explainFileError(error, `Cannot read ${path}`);
  const file = await open(path).catch(refuse);
  const readAt = (position: number): Promise<FileReadResult<Buffer>> => {
    const reading = file.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, position);
    // A failure is reported when its chunk is wanted, if it ever is.
    reading.catch(() => {});
    return reading;
  };
  try {
    for (let position = 0, reading = readAt(0); ; ) {
      const { buffer, bytesRead } = await reading.catch(refuse);
      if (bytesRead === 0) return;
      position += bytesRead;
      reading = readAt(position);
      yield buffer.subarray(0, bytesRead);
      showProgress(`Reading ${path}`, Math.min(1, position / size));
    }
  } finally {
    await file.close();
  }
}

export function fileInput(path: string, label?: Label): ByteSource & Input {
  if (path === "-") {
    if (isStdinTaken) fail("BAD_FILE", "Standard input can be given only once.");
    isStdinTaken = true;
    protect(fstatSync(0));
    return { name: "standard input", label, open: replayable(process.stdin) };
  }
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) fail("BAD_FILE", `Cannot read ${path}: it is a folder. Name the files in it.`);
    protect(stats);
    if (!stats.isFile()) return { name: path, label, open: replayable(createReadStream(path)) };
    return { name: path, label, size: stats.size, open: () => chunksOf(path, stats.size) };
  } catch (error) {
    return explainFileError(error, `Cannot read ${path}`);
  }
}

/** DATA is a table, `-`, `LABEL=FILE` or `example:NAME`. A file that has that very name wins. */
export async function inputOf(argument: string): Promise<Input> {
  if (existsSync(argument)) return fileInput(argument);
  if (argument.startsWith("example:"))
    return { ...(await exampleSource(argument.slice("example:".length))), size: 0 };
  const signs = [...argument.matchAll(/(?<=.)=/gs)].map(({ index }) => index);
  const sign = signs.find((index) => existsSync(argument.slice(index + 1))) ?? signs[0];
  return sign === undefined
    ? fileInput(argument)
    : fileInput(argument.slice(sign + 1), labelIn(argument.slice(0, sign)));
}

export function inputsOf(data: readonly string[]): Promise<Input[]> {
  return Promise.all(data.map(inputOf));
}
