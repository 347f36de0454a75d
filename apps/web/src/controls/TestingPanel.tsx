import type { ReactNode } from "react";
import { NumberField, Select, Slider, wholeFrom } from "../parts/fields.tsx";
import type { Settings } from "../state/settings.ts";
import { change, usePart, useStore } from "../state/store.ts";

const WAYS: readonly [Settings["testing"], string][] = [
  ["k-fold", "cross-validation"],
  ["holdout", "holdout"],
  ["leave-one-out", "leave one out"],
  ["resubstitute", "the training rows"],
  ["test", "the test file"],
];

export function TestingPanel(): ReactNode {
  const { testing, folds, repeats, share, seed } = usePart(
    ({ settings: { data: _points, ...rest } }) => rest,
  );
  const hasTestFile = useStore((state) => state.upload?.files.some(({ isTest }) => isTest));
  return (
    <section className="card" aria-label="Testing">
      <h2>Testing</h2>
      <Select
        label="Test by"
        value={testing}
        choices={WAYS.filter(([way]) => way !== "test" || hasTestFile)}
        onChange={(way) => change({ testing: way })}
      />
      {testing === "holdout" && (
        <Slider
          label="Held out"
          value={share}
          shown={`${Math.round(100 * share)}%`}
          range={[0.05, 0.95]}
          step={0.05}
          onChange={(value) => change({ share: value })}
        />
      )}
      <div className="stacked">
        {testing === "k-fold" && (
          <NumberField
            label="Folds"
            value={folds}
            onChange={wholeFrom(2, 100, (value) => change({ folds: value }))}
          />
        )}
        {testing === "k-fold" && (
          <NumberField
            label="Repeats"
            value={repeats}
            onChange={wholeFrom(1, 100, (value) => change({ repeats: value }))}
          />
        )}
        {(testing === "k-fold" || testing === "holdout") && (
          <NumberField
            label="Seed"
            value={seed}
            onChange={wholeFrom(0, 2 ** 32 - 1, (value) => change({ seed: value }))}
          />
        )}
      </div>
    </section>
  );
}
