import { message, type Text, t } from "@fisherkit/core/messages";
import { formatNumber } from "@fisherkit/report";
import { type ReactNode, useRef } from "react";
import { NumberField } from "../fields/NumberField.tsx";
import { FieldGroup } from "../fields/Reason.tsx";
import { TextField } from "../fields/TextField.tsx";
import { reasonAgainstNumber, typedNumber } from "../fields/typed-values.ts";
import { gaussian, type Shape } from "../state/gaussians.ts";
import { type Drawing, RANGES, type Range, type TrueClass } from "../state/settings.ts";

// Narrow enough that products of variances, and every sampled point, stay within what can be stored.
const ENTRIES: Range = [-1e50, 1e50];
const VARIANCES: Range = [1e-50, 1e50];
const COVARIANCE = 2;

/** Why the entry at `place` makes the matrix impossible, with the values that would do. */
function reasonAgainstShape(shape: Shape, place: number): Text | undefined {
  const [xx, yy, xy] = shape;
  if (place !== COVARIANCE && shape[place] <= 0)
    return message("web.variance-positive", "A variance must be above 0.");
  const reason = reasonAgainstNumber(shape[place], { range: place === COVARIANCE ? ENTRIES : VARIANCES });
  if (reason || xy * xy < xx * yy) return reason;
  return place === COVARIANCE
    ? message("web.covariance-range", "It must lie between −{most} and {most}.", {
        most: formatNumber(Math.sqrt(xx * yy), 4),
      })
    : message("web.variance-range", "With this covariance, it must be above {least}.", {
        least: formatNumber((xy * xy) / shape[1 - place], 4),
      });
}

export function GaussianFields({
  known,
  features,
  onChange,
}: {
  known: TrueClass;
  features: Drawing["features"];
  onChange(next: TrueClass): void;
}): ReactNode {
  const { mean, covariance, count } = known;
  const shape: Shape = [covariance[0][0], covariance[1][1], covariance[0][1]];
  const drafts = useRef<(string | undefined)[]>([]);

  /** The matrix is judged as a whole: an entry that was refused takes effect once another makes it possible. */
  function commitShape(place: number, text: string): Text | undefined {
    const typed = ([0, 1, 2] as const).map((j) => typedNumber(drafts.current[j] ?? String(shape[j])));
    const together: Shape = [typed[0], typed[1], typed[2]];
    const isPossible = together.every((_, j) => !reasonAgainstShape(together, j));
    const [xx, yy, xy] = isPossible ? together : shape.with(place, typedNumber(text));
    const reason = reasonAgainstShape([xx, yy, xy], place);
    if (!reason) onChange(gaussian(mean, [xx, yy, xy], count));
    return reason;
  }

  const labels = [
    ...features.map((feature) => t("web.variance-of", "variance {feature}", { feature })),
    t("web.covariance", "covariance"),
  ];
  return (
    <FieldGroup className="stacked">
      {features.map((feature, j) => (
        <NumberField
          key={feature}
          label={t("web.mean-of", "mean {feature}", { feature })}
          value={mean[j]}
          range={ENTRIES}
          onCommit={(value) => onChange({ ...known, mean: j === 0 ? [value, mean[1]] : [mean[0], value] })}
        />
      ))}
      <NumberField
        label={t("web.count", "count")}
        value={count}
        range={RANGES.count}
        isWhole
        onCommit={(value) => onChange({ ...known, count: value })}
      />
      {labels.map((label, place) => (
        <TextField
          key={label}
          label={label}
          text={String(shape[place])}
          onCommit={(text) => commitShape(place, text)}
          onDraft={(text) => {
            drafts.current[place] = text;
          }}
        />
      ))}
    </FieldGroup>
  );
}
