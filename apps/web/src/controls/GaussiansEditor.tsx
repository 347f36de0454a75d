import type { ReactNode } from "react";
import { ClassSwatch, NumberField, refusalOf, wholeFrom } from "../parts/fields.tsx";
import { nextClassName, sampled } from "../state/drawing.ts";
import { type Drawing, MOST_DRAWN_CLASSES, type TrueClass } from "../state/settings.ts";
import { checkpoint, editDrawing, useStore } from "../state/store.ts";

export const FIRST_GAUSSIANS: TrueClass[] = [
  {
    mean: [-1.5, 0],
    covariance: [
      [1, 0.5],
      [0.5, 2],
    ],
    count: 100,
  },
  {
    mean: [1.5, 1],
    covariance: [
      [2, -0.8],
      [-0.8, 1],
    ],
    count: 100,
  },
];

function ClassFields({
  gaussian,
  features: [x, y],
  onChange,
}: {
  gaussian: TrueClass;
  features: Drawing["features"];
  onChange(next: TrueClass): string | undefined;
}): ReactNode {
  const {
    mean,
    covariance: [[xx, xy], [, yy]],
    count,
  } = gaussian;
  const field = (label: string, value: number, put: (value: number) => Partial<TrueClass>): ReactNode => (
    <NumberField
      label={label}
      value={value}
      onChange={(next) =>
        next === undefined || Math.abs(next) > 1e50
          ? "Type a number."
          : onChange({ ...gaussian, ...put(next) })
      }
    />
  );
  return (
    <div className="stacked">
      {field(`mean ${x}`, mean[0], (value) => ({ mean: [value, mean[1]] }))}
      {field(`mean ${y}`, mean[1], (value) => ({ mean: [mean[0], value] }))}
      <NumberField
        label="count"
        value={count}
        onChange={wholeFrom(2, 1000, (value) => onChange({ ...gaussian, count: value }))}
      />
      {field(`variance ${x}`, xx, (value) => ({
        covariance: [
          [value, xy],
          [xy, yy],
        ],
      }))}
      {field(`variance ${y}`, yy, (value) => ({
        covariance: [
          [xx, xy],
          [xy, value],
        ],
      }))}
      {field("covariance", xy, (value) => ({
        covariance: [
          [xx, value],
          [value, yy],
        ],
      }))}
    </div>
  );
}

/** Every change draws the points again, and can be undone. */
export function GaussiansEditor({
  features,
  classes,
  truth,
}: Required<Pick<Drawing, "features" | "classes" | "truth">>): ReactNode {
  const resample = (
    next: TrueClass[],
    names = classes,
    seed = useStore.getState().settings.seed,
  ): string | undefined =>
    refusalOf(() => {
      const points = sampled({ features, classes: names }, next, seed);
      checkpoint();
      editDrawing(points);
    });
  const add = (): void => {
    const turn = 2.4 * truth.length;
    const mean: TrueClass["mean"] = [Math.round(4 * Math.cos(turn)), Math.round(4 * Math.sin(turn))];
    resample(
      [
        ...truth,
        {
          mean,
          covariance: [
            [1, 0],
            [0, 1],
          ],
          count: 100,
        },
      ],
      [...classes, nextClassName(classes)],
    );
  };
  return (
    <details open={useStore.getState().settings.preset === undefined}>
      <summary>The true Gaussians</summary>
      {classes.map((label, k) => (
        <fieldset key={label} className="gaussian" aria-label={`Class ${label}`}>
          <div className="row">
            <b>
              <ClassSwatch place={k} /> {label}
            </b>
            {classes.length > 2 && (
              <button
                type="button"
                className="quiet"
                aria-label={`Remove class ${label}`}
                onClick={() => resample(truth.toSpliced(k, 1), classes.toSpliced(k, 1))}
              >
                ✕
              </button>
            )}
          </div>
          <ClassFields
            gaussian={truth[k]}
            features={features}
            onChange={(next) => resample(truth.with(k, next))}
          />
        </fieldset>
      ))}
      <div className="buttons">
        <button type="button" onClick={() => resample(truth, classes, Math.floor(Math.random() * 2 ** 32))}>
          Sample again
        </button>
        {classes.length < MOST_DRAWN_CLASSES && (
          <button type="button" onClick={add}>
            Add a class
          </button>
        )}
      </div>
    </details>
  );
}
