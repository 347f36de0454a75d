import { message } from "@fisherkit/core/messages";
import type { ReactNode } from "react";
import { chooseLanguage, useLanguage } from "./state/language.ts";
import { notify } from "./state/store.ts";

/** Each is named in its own words, for a reader who cannot read the page. */
const OTHER_LANGUAGE = {
  en: { language: "zh", name: "中文" },
  zh: { language: "en", name: "English" },
} as const;

const NOT_LOADED = message("web.language-not-loaded", "That language could not be loaded. Reload the page.");

export function LanguageButton(): ReactNode {
  const { language, name } = OTHER_LANGUAGE[useLanguage((state) => state.language)];
  return (
    <button
      type="button"
      data-repeats
      lang={language}
      onClick={() => chooseLanguage(language).catch(() => notify(NOT_LOADED))}
    >
      {name}
    </button>
  );
}
