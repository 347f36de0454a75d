import { t } from "@fisherkit/core/messages";

/** A title, with the name of the method or step that it is about. */
export function titled(name: string, title: string): string {
  return t("web.titled", "{name}: {title}", { name, title });
}
