import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** Where Debian's dataset-fashion-mnist puts its files. */
const FOLDER = process.env.FASHION_MNIST ?? "/usr/share/datasets/fashion-mnist";
const PIXELS = 784;

function writeAsCsv(set, path) {
  const read = (name, headerBytes) =>
    gunzipSync(readFileSync(join(FOLDER, `${set}-${name}-ubyte.gz`))).subarray(headerBytes);
  const pixels = read("images-idx3", 16);
  const header = Array.from({ length: PIXELS }, (_, j) => `pixel${j + 1},`).join("");
  const lines = Array.from(
    read("labels-idx1", 8),
    (label, i) => `${pixels.subarray(i * PIXELS, (i + 1) * PIXELS).join()},${label}\n`,
  );
  writeFileSync(path, `${header}label\n${lines.join("")}`);
  return path;
}

/** The paths of the training and test rows as CSV, unless Fashion-MNIST is not installed. */
export function writeFashion(folder) {
  if (!existsSync(FOLDER)) return undefined;
  return ["train", "t10k"].map((set) => writeAsCsv(set, join(folder, `fashion-${set}.csv`)));
}
