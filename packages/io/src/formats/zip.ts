import { type UnzipFileInfo, unzipSync } from "fflate";
import { heldBytes } from "../limits.ts";
import type { ByteSource } from "../source.ts";
import type { Container } from "./container.ts";
import { parsing, refuseDamaged, refuseZip } from "./signatures.ts";

export interface Zip {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly entries: readonly UnzipFileInfo[];
  unpack(entry: string): Uint8Array;
}

const FORMAT = "zip (.xlsx, .npz)";

/** Deflate cannot pack more tightly than this. */
const MOST_RATIO = 1040;

export async function openZip(source: ByteSource): Promise<Container> {
  const { name } = source;
  const bytes = await heldBytes(source);
  const entries: UnzipFileInfo[] = [];
  await parsing(name, FORMAT, () => unzipSync(bytes, { filter: (entry) => entries.push(entry) < 0 }));
  const unpack = (entry: string): Uint8Array => {
    const filter = ({ name: own, size, originalSize }: UnzipFileInfo): boolean =>
      own === entry && (originalSize <= MOST_RATIO * size || refuseDamaged(name, FORMAT));
    return unzipSync(bytes, { filter })[entry];
  };
  const zip = { name, bytes, entries, unpack };
  const names = entries.map((entry) => entry.name);
  if (names.includes("xl/workbook.xml")) return (await import("./workbook/xlsx.ts")).openXlsx(zip);
  if (names.length > 0 && names.every((entry) => entry.endsWith(".npy")))
    return (await import("./arrays/npy.ts")).openNpz(zip);
  return refuseZip(name, names);
}
