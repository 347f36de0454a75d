// PGM (P2, P5) and PPM (P3, P6), as text or as bytes.
import { asLatin1 } from "../../text/bytes.ts";
import { numbersIn } from "../arrays/elements.ts";
import { greysIn, type PictureReader } from "./grey.ts";

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const HEADER = new RegExp(String.raw`^P(\d)${GAP}(\d+)${GAP}(\d+)${GAP}(\d+)\s`);
const MOST_HEADER_BYTES = 2 ** 11;

function headerOf(bytes: Uint8Array): {
  kind: number;
  width: number;
  height: number;
  greatest: number;
  start: number;
} {
  const [header, ...numbers] = HEADER.exec(asLatin1(bytes.subarray(0, MOST_HEADER_BYTES))) ?? [];
  const [kind, width, height, greatest] = numbers.map(Number);
  if (!header || !(greatest > 0)) throw new RangeError("The header is incomplete.");
  return { kind, width, height, greatest, start: header.length };
}

export const reader: PictureReader = {
  name: "PGM",
  sizeOf: headerOf,
  greysOf(bytes, { width, height }) {
    const { kind, greatest, start } = headerOf(bytes);
    const data = bytes.subarray(start);
    const samples =
      kind < 5
        ? (new TextDecoder().decode(data).replace(/#.*/g, "").match(/\d+/g) ?? []).map(Number)
        : (numbersIn(data, greatest > 255 ? "u2" : "u1", false) as ArrayLike<number>);
    return greysIn(samples, width * height, kind % 3 === 0 ? 3 : 1, greatest);
  },
};
