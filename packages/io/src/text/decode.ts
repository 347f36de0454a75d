import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { fail, isFisherkitError } from "@fisherkit/core";
import { show } from "@fisherkit/core/messages";
import type { ByteSource } from "../source.ts";
import { firstBytes } from "./bytes.ts";

async function* gunzip(source: ByteSource): AsyncIterable<Uint8Array> {
  const chunks = (async function* () {
    yield* source.open();
  })();
  const compressed = new ReadableStream<BufferSource>({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value as BufferSource);
    },
    cancel: async () => void (await chunks.return()),
  });
  const reader = compressed.pipeThrough(new DecompressionStream("gzip")).getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } catch (error) {
    if (isFisherkitError(error)) throw error;
    fail("BAD_FILE", `${source.name} is a gzip file that is damaged or cut short.`);
  } finally {
    reader.cancel().catch(() => {});
  }
}

export function unpacked(source: ByteSource): ByteSource {
  return { ...source, open: () => gunzip(source) };
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    return fail("BAD_ENCODING", `--encoding ${show(encoding)} is not known. Try utf-8, gbk or windows-1252.`);
  }
}

/** The file's text in chunks. A byte order mark names the encoding; otherwise it is the given one. */
export async function* decode(source: ByteSource, encoding = "utf-8"): AsyncIterable<string> {
  const decoder = decoderFor(getBOMEncoding(await firstBytes(source, 3)) ?? encoding);
  const refuse = (): never =>
    fail(
      "BAD_ENCODING",
      `${source.name} is not ${decoder.encoding} text. Name its encoding, as in --encoding gbk, --encoding windows-1252 or --encoding utf-16le.`,
    );
  const next = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      return refuse();
    }
  };
  for await (const bytes of source.open()) {
    const text = next(bytes);
    yield text.includes("\0") ? refuse() : text;
  }
  yield next();
}
