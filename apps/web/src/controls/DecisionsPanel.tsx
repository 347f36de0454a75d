import { listOf } from "@fisherkit/core/messages";
import { distinctTitles, shorten } from "@fisherkit/report";
import { type ReactNode, useState } from "react";
import { NumberField, Select } from "../parts/fields.tsx";
import { priorsAmong } from "../state/choices.ts";
import { change, usePart, useStore } from "../state/store.ts";
import { ShareSliders } from "./ShareSliders.tsx";

const MOST_LISTED = 50;

function Costs({
  classes,
  unpriced,
}: {
  classes: readonly string[];
  unpriced: readonly string[];
}): ReactNode {
  const costs = useStore((state) => state.settings.costs);
  const [chosen, setChosen] = useState("");
  // With many classes, one true class at a time keeps the list short.
  const truths = classes.length <= 3 ? classes : [classes.includes(chosen) ? chosen : classes[0]];
  const price = (truth: string, predicted: string, cost = 1): string | undefined => {
    if (cost < 0) return "A cost cannot be negative.";
    const others = costs.filter((entry) => entry.truth !== truth || entry.predicted !== predicted);
    change({ costs: cost === 1 ? others : [...others, { truth, predicted, cost }] });
    return undefined;
  };
  return (
    <details>
      <summary>Costs of mistakes{costs.length > 0 && ` (${costs.length} set)`}</summary>
      {classes.length > 3 && (
        <Select
          label="True class"
          value={truths[0]}
          choices={classes.map((label) => [label, label])}
          onChange={setChosen}
        />
      )}
      <div className="costs">
        {truths.flatMap((truth) =>
          classes
            .filter((predicted) => predicted !== truth)
            .map((predicted) => (
              <NumberField
                key={`${truth}\n${predicted}`}
                label={`${shorten(truth, 14)} taken for ${shorten(predicted, 14)}`}
                placeholder="1"
                value={costs.find((entry) => entry.truth === truth && entry.predicted === predicted)?.cost}
                onChange={(cost) => price(truth, predicted, cost)}
              />
            )),
        )}
      </div>
      {costs.length > 0 && unpriced.length > 0 && (
        <p className="hint">Without probabilities, {listOf(unpriced)} cannot weigh costs.</p>
      )}
    </details>
  );
}

export function DecisionsPanel(): ReactNode {
  const { classes = [], methods = [] } = usePart(({ analysis }) => ({
    classes: analysis?.classes,
    methods: analysis?.methods,
  }));
  const priors = useStore((state) => state.settings.priors);
  const names = classes.slice(0, MOST_LISTED).map(String);
  const shares = priorsAmong({ priors }, classes);
  const titles = distinctTitles(methods);
  const untouched = titles.filter((_, m) => !methods[m].tookPriors);
  return (
    <section className="card" aria-label="Priors and costs">
      <h2>Priors and costs</h2>
      <Select
        label="Priors"
        value={typeof priors === "string" ? priors : "own"}
        choices={[
          ["counts", "each class's share"],
          ["equal", "equal"],
          ...(classes.length <= MOST_LISTED ? [["own", "set by hand"] as const] : []),
        ]}
        onChange={(choice) =>
          change({ priors: choice === "own" ? names.map((label) => [label, 1 / names.length]) : choice })
        }
      />
      {typeof shares === "object" && (
        <ShareSliders
          name="Prior of each class"
          shares={names.map((label) => [label, shares[label]])}
          onChange={(next) => change({ priors: next })}
        />
      )}
      {shares && untouched.length > 0 && <p className="hint">Not used by {listOf(untouched)}.</p>}
      <Costs classes={names} unpriced={titles.filter((_, m) => !methods[m].takesCosts)} />
    </section>
  );
}
