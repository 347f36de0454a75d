import { ENGLISH, type Wording } from "@fisherkit/core/messages";

export const LANGUAGES = ["en", "zh"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The part of an app's wording that depends on the language. It is plain data, which a worker can be sent. */
export type Translation = Pick<Wording, "locale" | "catalogue" | "separator">;

/**
 * The language of a BCP 47 tag or a POSIX locale, if fisherkit has it.
 *
 * @example languageOf("zh_CN.UTF-8") // "zh"
 */
export function languageOf(locale: string): Language | undefined {
  const [code] = locale.toLowerCase().split(/[-_.@]/);
  return LANGUAGES.find((language) => language === code);
}

/**
 * A catalogue is loaded only when its language is asked for.
 *
 * @example setWording(await loadTranslation("zh"))
 */
export async function loadTranslation(language: Language): Promise<Translation> {
  if (language === "en")
    return { locale: ENGLISH.locale, catalogue: undefined, separator: ENGLISH.separator };
  const { catalogue } = await import("./zh/index.ts");
  return { locale: "zh-CN", catalogue, separator: "、" };
}
