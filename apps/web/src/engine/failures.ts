import { message, type Text } from "@fisherkit/core/messages";
import { transferHandlers } from "comlink";

/** The message of any error, as data where it has that form. */
export function reasonOf(error: unknown): Text {
  const { detail, message: text = String(error) } = (error ?? {}) as { detail?: Text; message?: string };
  return detail ?? message("web.unexpected", "Something unexpected went wrong: {text}", { text });
}

/** Comlink would pass on only an error's English. Both sides call this. */
export function passErrorsAsData(): void {
  const usual = transferHandlers.get("throw");
  transferHandlers.set("throw", {
    canHandle: (thrown): thrown is { value: unknown } => usual?.canHandle(thrown) ?? false,
    serialize: (thrown) => [reasonOf((thrown as { value: unknown }).value), []],
    deserialize(detail) {
      throw Object.assign(new Error("The worker refused."), { detail });
    },
  });
}
