// The data elements of MATLAB's level 5 format, which versions 5 to 7 write. See "MAT-File Format" by MathWorks.
import { viewOf } from "../../text/bytes.ts";
import { type NumberType, numbersIn } from "./elements.ts";

export const MATRIX = 14;
export const COMPRESSED = 15;
export const UTF8 = 16;

/** Text in UTF-16 and UTF-32 (17 and 18) is read as its code units. */
const NUMBER_TYPES: Readonly<Record<number, NumberType>> = {
  1: "i1",
  2: "u1",
  3: "i2",
  4: "u2",
  5: "i4",
  6: "u4",
  7: "f4",
  9: "f8",
  12: "i8",
  13: "u8",
  17: "u2",
  18: "u4",
};

export interface Element {
  readonly type: number;
  /** As its tag declares it. `data` is shorter where only the start of the element is at hand. */
  readonly size: number;
  readonly data: Uint8Array;
  readonly isLittleEndian: boolean;
}

/** Each has a tag of 8 bytes, and is padded to 8. One of up to 4 bytes may share the 8 with a short tag. */
export function* elementsIn({
  data: bytes,
  isLittleEndian,
}: Pick<Element, "data" | "isLittleEndian">): Generator<Element, undefined> {
  const view = viewOf(bytes);
  for (let at = 0; at + 8 <= bytes.length; ) {
    const word = view.getUint32(at, isLittleEndian);
    const isSmall = word >>> 16 > 0;
    const type = word & 0xffff;
    const size = isSmall ? word >>> 16 : view.getUint32(at + 4, isLittleEndian);
    const start = at + (isSmall ? 4 : 8);
    yield { type, size, data: bytes.subarray(start, start + size), isLittleEndian };
    at = isSmall ? at + 8 : start + (type === COMPRESSED ? size : 8 * Math.ceil(size / 8));
  }
}

/** MATLAB stores numbers in the smallest type that holds them, whatever their array's class. */
export function numbersOf(element: Element | undefined): ArrayLike<number> {
  if (!element || !(element.type in NUMBER_TYPES)) throw new RangeError("This element holds no numbers.");
  return numbersIn(element.data, NUMBER_TYPES[element.type], element.isLittleEndian) as ArrayLike<number>;
}
