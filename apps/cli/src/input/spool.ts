import { type FileHandle, mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { reasonOf } from "../system-errors.ts";

const HELD_BYTES = 16 * 2 ** 20;

const streams: Readable[] = [];

/** A pipe that was not read to its end would keep the program waiting. */
export function closePipes(): void {
  for (const stream of streams) stream.destroy();
}

/** Its name is removed at once, so nothing is left behind however the program ends. */
async function namelessFile(): Promise<FileHandle> {
  const folder = await mkdtemp(join(tmpdir(), "fisherkit-"));
  const file = await open(join(folder, "spool"), "wx+", 0o600);
  await rm(folder, { recursive: true }).catch(() => {});
  return file;
}

/** Lets a pipe be read more than once. The start stays in memory, and the rest goes to a temporary file. */
export function replayable(stream: Readable): () => AsyncIterable<Uint8Array> {
  streams.push(stream);
  const incoming = stream[Symbol.asyncIterator]();
  const chunks: (Uint8Array | { position: number; length: number })[] = [];
  let file: FileHandle | undefined;
  let received = 0;
  let written = 0;

  async function receive(): Promise<boolean> {
    const { done, value } = await incoming.next();
    if (done) return false;
    received += value.length;
    if (received > HELD_BYTES) {
      file ??= await namelessFile();
      await file.writeFile(value);
      written += value.length;
    }
    chunks.push(file ? { position: written - value.length, length: value.length } : value);
    return true;
  }

  const refuse = (error: unknown): never =>
    fail(
      "BAD_FILE",
      message("cli.cannot-spool", "Cannot read or keep the piped input: {reason}.", {
        reason: reasonOf(error),
      }),
    );
  return async function* () {
    for (let i = 0; i < chunks.length || (await receive().catch(refuse)); i++) {
      const chunk = chunks[i];
      yield "position" in chunk
        ? (await (file as FileHandle).read(Buffer.allocUnsafe(chunk.length), 0, chunk.length, chunk.position))
            .buffer
        : chunk;
    }
  };
}
