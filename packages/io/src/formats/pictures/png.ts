import { tabulate } from "@fisherkit/core/toolkit";
import { decode } from "fast-png";
import { viewOf } from "../../text/bytes.ts";
import { bitsAt, greysIn, type PictureReader } from "./grey.ts";

export const reader: PictureReader = {
  name: "PNG",
  sizeOf: (bytes) => ({ width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) }),
  greysOf(bytes, { width, height }) {
    const { data, depth, channels, palette } = decode(bytes, { checkCrc: true });
    const pixels = width * height;
    const lineBytes = Math.ceil((width * depth) / 8);
    const samples =
      depth < 8
        ? tabulate(pixels, (i) => bitsAt(data, Math.floor(i / width) * lineBytes, i % width, depth))
        : data;
    // A picture in full colour may suggest a palette too.
    if (!palette || channels > 1) return greysIn(samples, pixels, channels, 2 ** depth - 1);
    const greys = palette.map((colour) => greysIn(colour, 1, colour.length)[0]);
    return tabulate(pixels, (i) => greys[samples[i]] ?? 0);
  },
};
