import jpeg from "jpeg-js";
import { viewOf } from "../../text/bytes.ts";
import { greysIn, type PictureReader } from "./grey.ts";

/** The markers from C0 to CF start a frame, but for those of tables. */
const startsFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

export const reader: PictureReader = {
  name: "JPEG",
  sizeOf(bytes) {
    const view = viewOf(bytes);
    let at = 2;
    while (!startsFrame(view.getUint8(at + 1))) at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2);
    return { height: view.getUint16(at + 5), width: view.getUint16(at + 7) };
  },
  greysOf(bytes, { width, height }) {
    const options = {
      useTArray: true,
      formatAsRGBA: false,
      tolerantDecoding: false,
      maxResolutionInMP: 1,
    } as const;
    return greysIn(jpeg.decode(bytes, options).data, width * height, 3);
  },
};
