import { fail, type Plugin } from "@fisherkit/core";
import { listOf, show } from "@fisherkit/core/messages";
import { checkPlugin } from "@fisherkit/core/toolkit";
import { closest, distance } from "fastest-levenshtein";
import * as list from "./list.ts";

/** The plugins so far, and one more. `source` names it in messages. */
export function addPlugin(plugins: readonly Plugin[], candidate: unknown, source: string): Plugin[] {
  const plugin = checkPlugin(candidate, source);
  if (plugins.some(({ id }) => id === plugin.id)) {
    fail("BAD_PLUGIN", `${source} cannot be added: the id "${plugin.id}" is already taken. Give it another.`);
  }
  return [...plugins, plugin];
}

export const builtIn: readonly Plugin[] = Object.entries(list).reduce<Plugin[]>(
  (plugins, [name, candidate]) => addPlugin(plugins, candidate, name),
  [],
);

/** Names from textbooks, which are offered as the SPEC that does the same. */
const TEXTBOOK_NAMES = new Map([
  ["lda", "bayes"],
  ["qda", "bayes:covariance=class"],
  ["naive", "bayes:covariance=diagonal"],
  ["naive-bayes", "bayes:covariance=diagonal"],
  ["pca", "kl-pca"],
  ["zca", "whitening:form=zca"],
  ["mahalanobis", "micd"],
]);

/** " Did you mean …?" where one of `names` is near enough to `typed`. */
export function suggestion(typed: string, names: readonly string[]): string {
  const lower = typed.toLowerCase();
  const nearest = names.length > 0 && closest(lower, names);
  return nearest && distance(lower, nearest) <= Math.max(1, nearest.length / 3)
    ? ` Did you mean ${nearest}?`
    : "";
}

export function findPlugin(id: string, plugins: readonly Plugin[] = builtIn): Plugin {
  const found = plugins.find((plugin) => plugin.id === id);
  if (found) return found;
  const ids = plugins.map((plugin) => plugin.id);
  const known = TEXTBOOK_NAMES.get(id.toLowerCase());
  const hint = known ? ` Did you mean ${known}?` : suggestion(id, ids);
  return fail("UNKNOWN_METHOD", `There is no method ${show(id)}.${hint} The methods are ${listOf(ids, 30)}.`);
}
