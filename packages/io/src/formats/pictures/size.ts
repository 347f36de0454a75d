import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import type { PictureSize } from "../../table.ts";

export function sizeText({ width, height }: PictureSize): string {
  return `${width} × ${height}`;
}

/** `first` names the picture that set the size. Without it, the size is a model's. */
export function checkPictureSize(file: string, size: PictureSize, wanted: PictureSize, first?: string): void {
  if (size.width === wanted.width && size.height === wanted.height) return;
  const values = { file, size: sizeText(size), wanted: sizeText(wanted), first };
  fail(
    "BAD_FILE",
    first === undefined
      ? message(
          "io.picture-size-trained",
          "{file} is {size} pixels, but the training pictures are {wanted}. Resize it.",
          values,
        )
      : message(
          "io.picture-size",
          "{file} is {size} pixels, but {first} is {wanted}. All pictures must have one size.",
          values,
        ),
  );
}
