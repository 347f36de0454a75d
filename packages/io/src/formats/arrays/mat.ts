// A MAT-file is a header and then one element for each variable, which may be compressed.
import { Inflate } from "pako";
import { checkHeldBytes, heldBytes } from "../../limits.ts";
import type { ByteSource } from "../../source.ts";
import type { Container } from "../container.ts";
import { parsing, refuseDamaged } from "../signatures.ts";
import { arrayOf, FORMAT, matrixIn } from "./mat-arrays.ts";
import { COMPRESSED, type Element, elementsIn, MATRIX } from "./mat-elements.ts";
import { type Variable, variablesOf } from "./variables.ts";

const HEADER_BYTES = 128;
const TAG_BYTES = 8;

/** Enough for a variable's tag, class, shape and name. */
const START_BYTES = 512;
const STEP = 2 ** 12;

/** Unpacks up to `most` bytes, and tells whether that was the whole element with the right checksum. */
function inflated({ data }: Element, most: number): { bytes: Uint8Array; isWhole: boolean } {
  const bytes = new Uint8Array(most);
  const stream = new Inflate({ chunkSize: Math.min(most, 2 ** 16) });
  let size = 0;
  stream.onData = (chunk) => {
    if (size < most) bytes.set(chunk.subarray(0, most - size), size);
    size += chunk.length;
  };
  for (let at = 0; at < data.length && size <= most && !stream.ended; at += STEP)
    stream.push(data.subarray(at, at + STEP));
  return { bytes: bytes.subarray(0, size), isWhole: stream.ended && !stream.err && size >= most };
}

function variableIn(stored: Element, file: string): Variable | undefined {
  const within = (data: Uint8Array): Element =>
    elementsIn({ ...stored, data }).next().value ?? refuseDamaged(file, FORMAT);
  const isPacked = stored.type === COMPRESSED;
  const start = isPacked ? within(inflated(stored, START_BYTES).bytes) : stored;
  if (start.type !== MATRIX || stored.data.length < stored.size) refuseDamaged(file, FORMAT);
  const { name, shape, kind } = matrixIn(start);

  function whole(): Element {
    if (!isPacked) return stored;
    checkHeldBytes(start.size, file);
    const { bytes, isWhole } = inflated(stored, TAG_BYTES + start.size);
    return isWhole ? within(bytes) : refuseDamaged(file, FORMAT);
  }

  // An element without a name holds MATLAB's own data about objects.
  if (!name) return undefined;
  return {
    name,
    shape: () => (kind === "other" || kind === "complex" ? undefined : shape),
    read: (fullName) => arrayOf(matrixIn(whole()), fullName),
  };
}

export async function openMat(source: ByteSource): Promise<Container> {
  const { name } = source;
  const bytes = await heldBytes(source);
  const isLittleEndian = String.fromCharCode(bytes[HEADER_BYTES - 2]) === "I";
  const elements = elementsIn({ data: bytes.subarray(HEADER_BYTES), isLittleEndian });
  const variables = await parsing(name, FORMAT, () =>
    Array.from(elements, (element) => variableIn(element, name) ?? []).flat(),
  );
  return variablesOf(name, FORMAT, variables);
}
