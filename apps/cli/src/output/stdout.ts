import { fstatSync, writeFileSync } from "node:fs";
import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { reasonOf } from "../system-errors.ts";

async function write(text: string): Promise<void> {
  if (!fstatSync(process.stdout.fd).isFile())
    return new Promise((resolve, reject) =>
      process.stdout.write(text, (error) => (error ? reject(error) : resolve())),
    );
  // Where a file takes only a part, Node's own stream drops the rest without an error.
  writeFileSync(process.stdout.fd, text);
}

/** Gives false if the reader has all that it wants, as with `| head`. */
export async function writeOut(text: string): Promise<boolean> {
  try {
    await write(text);
    return true;
  } catch (error) {
    // Windows calls a closed pipe EOF.
    if (["EPIPE", "EOF"].includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    return fail(
      "BAD_FILE",
      message("cli.cannot-print", "Cannot write the output: {reason}.", { reason: reasonOf(error) }),
    );
  }
}
