// Long files and start-up, timed from outside.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { tallCsv } from "./data.js";
import { atMost, fisherkitCommand, printTable, rounded, timeProcesses } from "./timing.js";

function row(name, { ms, mib }, base, aim) {
  const growth = base ? `${rounded(ms / base.ms)} times as long (${atMost(ms / base.ms, aim)})` : "";
  return [name, Math.round(ms), Math.round(mib), growth];
}

export function benchProcesses(folder) {
  const [csv, longCsv] = [tallCsv(folder), tallCsv(folder, 10)];
  const fit = (file, ...flags) =>
    fisherkitCommand("fit", file, "-m", "bayes", "-o", join(folder, "model.json"), ...flags);
  const [short, alone] = timeProcesses(3, fit(csv), fit(csv, "--threads", "1"));
  const [long] = timeProcesses(1, fit(longCsv));
  rmSync(longCsv);
  const [compared] = timeProcesses(1, fisherkitCommand("compare", csv));
  const [bare, iris] = timeProcesses(
    21,
    [process.execPath, "-e", "0"],
    fisherkitCommand("compare", "example:iris"),
  );
  printTable(
    ["Process", "ms", "Peak MiB", "Ratio"],
    [
      row("`fisherkit fit`: the tall CSV to a saved LDA", short),
      row("The same with `--threads 1`", alone),
      row("Ten times the rows", long, short, 11),
      row("`fisherkit compare`: eight methods, 5 folds, the tall CSV", compared),
      row("`node -e 0`", bare),
      row("`fisherkit compare example:iris`", iris, bare, 4),
    ],
  );
}
