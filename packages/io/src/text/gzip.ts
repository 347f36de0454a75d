// The platform's DecompressionStream refuses a file of several members, which gzip allows.
import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { Inflate } from "pako";
import { type ByteSource, bytesSource } from "../source.ts";
import { firstBytes } from "./bytes.ts";

/** These many bytes unpack to 16 MiB at most. */
const STEP = 2 ** 14;

async function* gunzip(source: ByteSource): AsyncIterable<Uint8Array> {
  const refuse = (): never =>
    fail(
      "BAD_FILE",
      message("io.bad-gzip", "{file} is a gzip file that is damaged or cut short.", { file: source.name }),
    );
  const unpacked: Uint8Array[] = [];
  let member: Inflate | undefined;
  for await (const chunk of source.open()) {
    for (let at = 0; at < chunk.length; at += STEP) {
      const bytes = chunk.subarray(at, at + STEP);
      // Zeros may pad the last member.
      if (member?.ended && bytes[0] === 0) return;
      if (!member || member.ended) {
        member = new Inflate();
        member.onData = (more) => void unpacked.push(more);
      }
      if (!member.push(bytes)) refuse();
      yield* unpacked.splice(0);
    }
  }
  if (!member?.ended) refuse();
}

/** A file is read from its start several times, so a small one is unpacked once and kept. */
const SMALL_PACKED = 2 ** 20;
const MOST_KEPT = 2 ** 24;

export async function unpacked(source: ByteSource): Promise<ByteSource> {
  const { name, size = Infinity } = source;
  const streamed = { name, open: () => gunzip(source) };
  const bytes = size <= SMALL_PACKED ? await firstBytes(streamed, MOST_KEPT) : undefined;
  return bytes && bytes.length < MOST_KEPT ? bytesSource(name, bytes) : streamed;
}
