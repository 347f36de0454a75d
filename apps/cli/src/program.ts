import { printable } from "@fisherkit/report";
import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import * as flags from "./flags.ts";

const DATA =
  "a table, LABEL=FILE for a file of one class, - for standard input, example:iris or example:height-weight";
const SPEC = "steps joined by +, as in kl-pca:components=1+med";

function withFileOptions(command: Command): Command {
  return command
    .optionsGroup("Reading:")
    .option("--encoding <name>", "for text that is not Unicode, such as gbk or windows-1252")
    .option("--sheet <name>", "a workbook's sheet, by name or number")
    .option("--header", "the first row holds names")
    .option("--no-header", "the first row holds data")
    .option("--skip <lines>", "pass over lines at the top", flags.wholeNumber(0))
    .addOption(
      new Option("--decimal <mark>", "the decimal mark, where 1,234 could mean either").choices([".", ","]),
    )
    .option(
      "--threads <n>",
      "threads for reading; by default several for large input",
      flags.wholeNumber(1, 64),
    );
}

function withColumnOptions(command: Command): Command {
  command
    .optionsGroup("Reading:")
    .option("--label <column>", "the column of classes, by name or number from 1")
    .option("--features <a,b>", "use only these columns; text ones become indicators", flags.list)
    .option("--ignore <a,b>", "leave these columns out", flags.list)
    .option("--classes <a,b>", "keep only these classes", flags.list)
    .option("--rename <old=new,...>", "change labels", flags.renames);
  return withFileOptions(command);
}

const noLabel = (): Option => new Option("--no-label", "the data have no classes").helpGroup("Reading:");
const plugin = (): Option =>
  new Option("--plugin <module>", "add the methods of a package or file").argParser(flags.repeated);
const priors = (): Option =>
  new Option("--priors <a=p,...>", "for every step that takes priors; or equal").argParser(flags.priors);
const cost = (): Option =>
  new Option("--cost <true:predicted=n>", "the price of one mistake; the others cost 1").argParser(
    flags.costs,
  );

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  fisherkit ${line}`).join("\n")}`;
}

function addCompare(root: Command): void {
  const ways = ["test", "cv", "holdout", "resubstitute"];
  const way = (syntax: string, about: string): Option => {
    const option = new Option(syntax, about).helpGroup("Testing:");
    return option.conflicts(ways.filter((name) => name !== option.name()));
  };
  const command = root
    .command("compare")
    .description("test several methods on the same rows")
    .argument("<data...>", DATA)
    .option("-m, --method <spec>", `${SPEC}; repeat for several`, flags.repeated)
    .addOption(priors())
    .addOption(cost())
    .addOption(plugin())
    .option("--details", "add confusion matrices, precision, recall and the misclassified lines")
    .option("--json", "print everything as JSON")
    .option("--report <file.html>", "write a page with the working and figures")
    .option("--figures <dir>", "write the figures as SVG files")
    .option("--plane <plane>", "where to draw many features: fisher, pca, or two features a,b", flags.list)
    .addOption(
      way("--cv <k|loo>", "cross-validate in k folds (5 by default), or leave one out").argParser(
        flags.folds,
      ),
    )
    .addOption(
      way("--test <file>", "test on another file, or on several LABEL=FILE").argParser(flags.repeated),
    )
    .addOption(way("--holdout <share>", "test on this share of the rows").argParser(flags.number))
    .addOption(way("--resubstitute", "test on the training rows"))
    .optionsGroup("Testing:")
    .addOption(
      new Option("--repeats <n>", "repeat k-fold cross-validation")
        .argParser(flags.wholeNumber(1, 1000))
        .conflicts(["test", "holdout", "resubstitute"]),
    )
    .option("--seed <n>", "for the random split (1 by default)", flags.wholeNumber(0));
  withColumnOptions(command)
    .addHelpText(
      "after",
      examples(
        "compare example:iris",
        "compare male=MALE.TXT female=FEMALE.TXT --resubstitute --report lab.html",
        "compare wine.csv --label cultivar -m fisher -m knn:k=3 --cv loo",
      ),
    )
    .action(async (data, options) => (await import("./commands/compare.ts")).compareCommand(data, options));
}

function addFitting(root: Command): void {
  const fitting = (name: string, description: string, data: string): Command =>
    root.command(name).description(description).argument("<data...>", data);
  const orMoments = `${DATA}; or files from summarize`;

  const fit = fitting("fit", "fit one method and save the model", orMoments)
    .requiredOption("-m, --method <spec>", SPEC)
    .requiredOption("-o, --output <model.json>", "where to save the model")
    .addOption(priors())
    .addOption(cost())
    .addOption(plugin());
  withColumnOptions(fit)
    .addOption(noLabel())
    .addHelpText(
      "after",
      examples(
        "fit people.csv -m micd -o model.json",
        "fit loans.csv -m bayes --cost Yes:No=4 -o model.json",
      ),
    )
    .action(async (data, options) => (await import("./commands/fit.ts")).fitCommand(data, options));

  const predict = root
    .command("predict")
    .description("classify rows with a saved model, as CSV")
    .argument("<model.json>", "from fit, or from the web app")
    .argument("<file>", "a table, or - for standard input")
    .option("--keep <columns>", "copy these columns to the output", flags.list)
    .option("--reject <p>", "give no answer for a row whose typicality is below p", flags.number)
    .option("--typicality", "add a column of typicality")
    .option("-o, --output <file>", "write to a file")
    .addOption(plugin());
  withFileOptions(predict)
    .addHelpText(
      "after",
      examples(
        "predict model.json new.csv --keep name",
        "predict model.json new.csv --reject 0.001 -o answers.csv",
      ),
    )
    .action(async (model, file, options) =>
      (await import("./commands/predict.ts")).predictCommand(model, file, options),
    );

  const transform = fitting(
    "transform",
    "project rows onto new axes, as CSV",
    `${DATA}; or a saved model, then a table`,
  )
    .option("-m, --method <spec>", "one or more projections, as in kl-pca:components=2")
    .option("--keep <columns>", "copy these columns to the output", flags.list)
    .option("-o, --output <file>", "write to a file")
    .addOption(priors())
    .addOption(plugin());
  withColumnOptions(transform)
    .addOption(noLabel())
    .addHelpText(
      "after",
      examples("transform example:iris -m whitening", "transform model.json new.csv -o axes.csv"),
    )
    .action(async (data, options) =>
      (await import("./commands/transform.ts")).transformCommand(data, options),
    );

  const explain = fitting(
    "explain",
    "print a method's working, step by step",
    `${orMoments}; or a saved model`,
  )
    .option("-m, --method <spec>", SPEC)
    .option("--json", "print everything as JSON, at full precision")
    .addOption(priors())
    .addOption(cost())
    .addOption(plugin());
  withColumnOptions(explain)
    .addOption(noLabel())
    .addHelpText(
      "after",
      examples(
        "explain example:iris -m fisher",
        "explain example:height-weight -m kl-swsb --priors male=0.75,female=0.25",
      ),
    )
    .action(async (data, options) => (await import("./commands/explain.ts")).explainCommand(data, options));

  const summarize = fitting(
    "summarize",
    "save the moments of data, to fit from later",
    orMoments,
  ).requiredOption("-o, --output <file>", "where to save the moments");
  withColumnOptions(summarize)
    .addOption(noLabel())
    .addHelpText(
      "after",
      examples("summarize may.csv -o may.json", "fit may.json june.json -m fisher -o model.json"),
    )
    .action(async (data, options) =>
      (await import("./commands/summarize.ts")).summarizeCommand(data, options),
    );
}

export function program(): Command {
  const root = new Command("fisherkit")
    .description(
      "Classical statistical pattern recognition: compare, fit and explain classifiers on your own tables.",
    )
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(text.replace(/^error:/, "fisherkit:").replace(/[^\n]+/g, printable)),
    })
    .addHelpText(
      "after",
      examples(
        "compare example:iris",
        "compare male=MALE.TXT female=FEMALE.TXT",
        "explain example:height-weight -m fisher",
        "web",
      ),
    );
  addCompare(root);
  addFitting(root);
  root
    .command("methods")
    .description("list the methods, or one method's options")
    .argument("[id]", "a method")
    .addOption(plugin())
    .addHelpText("after", examples("methods", "methods kl-pca"))
    .action(async (id, options) => (await import("./commands/methods.ts")).methodsCommand(id, options));
  root
    .command("web")
    .description("serve the web app on this computer")
    .option("--port <n>", "by default 4173, or any free port if that is taken", flags.wholeNumber(0, 65535))
    .addHelpText("after", examples("web", "web --port 8080"))
    .action(async (options) => (await import("./commands/web.ts")).webCommand(options));
  return root;
}
