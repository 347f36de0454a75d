// Commander, with its headings and errors as our own messages.
import { fail } from "@fisherkit/core";
import { type Message, message, t } from "@fisherkit/core/messages";
import { closestName } from "@fisherkit/methods";
import { wrapText } from "@fisherkit/report";
import { Command, type Option } from "commander";
import { widthOf } from "../output/width.ts";
import { quoted } from "./values.ts";

function refuse(why: Message): never {
  return fail("BAD_OPTION", why);
}

function heading(english: string): string {
  const headings: Record<string, string> = {
    "Usage:": t("cli.heading-usage", "Usage:"),
    "Arguments:": t("cli.heading-arguments", "Arguments:"),
    "Options:": t("cli.heading-options", "Options:"),
    "Commands:": t("cli.heading-commands", "Commands:"),
  };
  return headings[english] ?? english;
}

/** Commander itself breaks lines only at spaces, which Chinese does not have. */
function boxWrap(text: string, width: number): string {
  return wrapText(text, width, widthOf).join("\n");
}

/** Commander has no setting for the words of its errors, so this replaces the methods that make them. */
export class WordedCommand extends Command {
  constructor(name?: string) {
    super(name);
    this.exitOverride()
      .configureHelp({ styleTitle: heading, displayWidth: widthOf, boxWrap })
      .helpOption("-h, --help", t("cli.help-help", "show this help"));
  }

  override createCommand(name?: string): WordedCommand {
    return new WordedCommand(name);
  }

  #refuseUnknown(unknown: Message, typed: string, known: readonly string[]): never {
    const nearest = closestName(typed, known);
    const command = this.parent ? `${this.parent.name()} ${this.name()}` : this.name();
    return refuse(
      nearest
        ? message("cli.did-you-mean", "{unknown} Did you mean {nearest}?", { unknown, nearest })
        : message("cli.see-help", "{unknown} See {command} --help.", { unknown, command }),
    );
  }

  unknownCommand(): never {
    const [name] = this.args;
    return this.#refuseUnknown(
      message("cli.unknown-command", "There is no command {name}.", { name: quoted(name) }),
      name,
      this.commands.map((command) => command.name()),
    );
  }

  unknownOption(typed: string): never {
    const [flag] = typed.split("=");
    return this.#refuseUnknown(
      message("cli.unknown-option", "{command} has no option {flag}.", { command: this.name(), flag }),
      flag,
      this.options.flatMap(({ long }) => long ?? []),
    );
  }

  missingArgument(name: string): never {
    return refuse(
      message("cli.missing-argument", "{argument} is missing. Write fisherkit {command} {usage}.", {
        argument: `<${name}>`,
        command: this.name(),
        usage: this.usage(),
      }),
    );
  }

  optionMissingArgument({ flags }: Option): never {
    return refuse(message("cli.missing-value", "{flags} needs a value.", { flags }));
  }

  missingMandatoryOptionValue({ flags }: Option): never {
    return refuse(message("cli.missing-option", "{command} needs {flags}.", { command: this.name(), flags }));
  }

  _conflictingOption({ long: first }: Option, { long: second }: Option): never {
    return refuse(message("cli.conflict", "{first} cannot be used with {second}.", { first, second }));
  }

  _excessArguments(given: readonly string[]): never {
    return refuse(
      message(
        "cli.excess-arguments",
        "{extra} is one argument too many. Write fisherkit {command} {usage}.",
        {
          extra: quoted(given.slice(this.registeredArguments.length).join(" ")),
          command: this.name(),
          usage: this.usage(),
        },
      ),
    );
  }
}
