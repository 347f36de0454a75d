// Windows bitmaps without compression. The libraries for them need Node, or ignore the palette.
import { tabulate } from "@fisherkit/core/toolkit";
import { viewOf } from "../../text/bytes.ts";
import { bitsAt, greyOf, type PictureReader } from "./grey.ts";

/** Where the fields of the header lie. */
const AT = { pixels: 10, header: 14, width: 18, height: 22, depth: 28, compression: 30, redMask: 54 };

const UNCOMPRESSED = 0;
const BIT_FIELDS = 3;

export const reader: PictureReader = {
  name: "BMP",
  sizeOf: (bytes) => ({
    width: viewOf(bytes).getUint32(AT.width, true),
    height: Math.abs(viewOf(bytes).getInt32(AT.height, true)),
  }),
  greysOf(bytes, { width, height }) {
    const view = viewOf(bytes);
    const field = (at: number): number => view.getUint32(at, true);
    const depth = view.getUint16(AT.depth, true);
    const isPlain =
      field(AT.compression) === UNCOMPRESSED ||
      (field(AT.compression) === BIT_FIELDS && field(AT.redMask) === 0xff0000);
    const lineBytes = 4 * Math.ceil((width * depth) / 32);
    const start = field(AT.pixels);
    if (!isPlain || ![1, 4, 8, 24, 32].includes(depth) || start + lineBytes * height > bytes.length)
      throw new RangeError("The bitmap is compressed or cut short.");

    const palette = AT.header + field(AT.header);
    const colourAt = (at: number): number => greyOf(view.getUint8(at + 2), bytes[at + 1], bytes[at]);
    // The lines run upwards, unless the height is negative.
    const isTopDown = view.getInt32(AT.height, true) < 0;
    return tabulate(width * height, (i) => {
      const [x, y] = [i % width, Math.floor(i / width)];
      const line = start + lineBytes * (isTopDown ? y : height - 1 - y);
      return colourAt(depth > 8 ? line + (x * depth) / 8 : palette + 4 * bitsAt(bytes, line, x, depth));
    });
  },
};
