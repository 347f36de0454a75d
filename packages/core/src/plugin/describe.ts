// A plugin's own words are plain strings. They get their ids here, so that a catalogue can translate them.
import type { Message, Text } from "../messages/message.ts";
import { say } from "../messages/wording.ts";
import type { AnyDefinition, Step } from "./step.ts";

type Words = Pick<AnyDefinition, "id" | "description" | "options">;

/** The English is a value, since it is plain text and no pattern. */
function ownWords(id: string, english: string): Message {
  return { id, pattern: "{english}", values: { english } };
}

export function titleMessageOf({ plugin: { id, title }, options }: Step): Text {
  return typeof title === "string" ? ownWords(`${id}.title`, title) : title(options);
}

export function titleOf(step: Step): string {
  return say(titleMessageOf(step));
}

export function descriptionOf({ id, description }: Words): string {
  return say(ownWords(`${id}.description`, description));
}

export function optionDescriptionOf({ id, options }: Words, name: string): string {
  return say(ownWords(`${id}.option.${name}`, options[name].description));
}
