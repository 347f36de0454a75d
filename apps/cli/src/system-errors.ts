import { fail, isFisherkitError } from "@fisherkit/core";
import { type Message, message, type Text } from "@fisherkit/core/messages";

const REASONS: Record<string, Message> = {
  ENOENT: message("cli.no-such-file", "there is no such file or folder"),
  ENOTDIR: message("cli.no-such-folder", "there is no such folder"),
  EISDIR: message("cli.is-folder", "it is a folder"),
  EACCES: message("cli.no-permission", "permission is denied"),
  EEXIST: message("cli.name-taken", "a file has that name"),
  ENOSPC: message("cli.disk-full", "the disk is full"),
  EFBIG: message("cli.file-too-large", "the file is past the limit on its size"),
};

/** Why the system refused: in our words where the reason is a common one. */
export function reasonOf(error: unknown): Text {
  const { code = "", message: own } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? own;
}

/** Turns the system's refusal into ours. Anything else goes on as it is. */
export function refuseFor(error: unknown, sentence: (reason: Text) => Message): never {
  if (isFisherkitError(error) || !(error as NodeJS.ErrnoException).syscall) throw error;
  return fail("BAD_FILE", sentence(reasonOf(error)));
}
