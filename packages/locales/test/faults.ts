// What can be wrong between the messages of the source and a catalogue.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/**
 * The parameters that a pattern reads, and those of them that a translation must read too: all but a count
 * that only chooses between singular and plural, which Chinese does not tell apart.
 */
function parametersOf(elements, plural, found = { read: new Set(), needed: new Set() }) {
  for (const { type, value, options = {} } of elements) {
    if (type === TYPE.literal) continue;
    const name = type === TYPE.pound ? plural : value;
    const isGrammar = type === TYPE.plural && Object.keys(options).every((key) => !key.startsWith("="));
    found.read.add(name);
    if (!isGrammar) found.needed.add(name);
    for (const option of Object.values(options))
      parametersOf(option.value, type === TYPE.plural ? name : plural, found);
  }
  return found;
}

const parsed = (pattern) => parse(pattern, { ignoreTag: true });

function syntaxFaults(id, pattern) {
  try {
    parsed(pattern);
  } catch (error) {
    return [`${id} is not valid ICU (${error.message}): ${pattern}`];
  }
  // Our formatter needs the space, and knows no quoting.
  return /\{\w+,(?! )|\{\w+, \w+,(?! )|'[{}]/.test(pattern)
    ? [`${id} needs a space after each comma in braces, and no apostrophe before a brace: ${pattern}`]
    : [];
}

function translationFaults(id, english, translation) {
  const invalid = [english, translation].flatMap((pattern) => syntaxFaults(id, pattern));
  if (invalid.length > 0) return invalid;
  const [source, target] = [english, translation].map((pattern) => parametersOf(parsed(pattern)));
  return [
    ...[...source.needed].filter((name) => !target.read.has(name)).map((name) => `lacks {${name}}`),
    ...[...target.read].filter((name) => !source.read.has(name)).map((name) => `has an extra {${name}}`),
  ].map((fault) => `The translation of ${id} ${fault}. The English is: ${english}`);
}

/** Messages are `{ id, pattern, place, isOptional }`. An optional one may have no translation. */
export function catalogueFaults(messages, catalogue) {
  const faults = [];
  const byId = new Map();
  for (const message of messages) {
    const { id, pattern, place } = message;
    const first = byId.get(id);
    if (id === undefined || pattern === undefined) faults.push(`${place}: id and pattern must be literals.`);
    else if (!first) byId.set(id, message);
    else if (first.pattern !== pattern)
      faults.push(`${id} has two patterns, at ${first.place} and ${place}.`);
  }
  for (const { id, pattern, place, isOptional } of byId.values()) {
    if (Object.hasOwn(catalogue, id)) faults.push(...translationFaults(id, pattern, catalogue[id]));
    else if (!isOptional) faults.push(`Translate "${id}": ${JSON.stringify(pattern)} (${place})`);
  }
  for (const id of Object.keys(catalogue))
    if (!byId.has(id)) faults.push(`Delete the translation of ${id}, which no message has.`);
  return faults;
}
