import { sum } from "@fisherkit/core/toolkit";
import { shortNames } from "@fisherkit/report";
import type { ReactNode } from "react";
import { Slider } from "../fields/choices.tsx";

type Shares = [string, number][];

/** A slider for each class. Moving one rescales the others, so that they always sum to one. */
export function ShareSliders({
  name,
  shares,
  onChange,
}: {
  name: string;
  shares: Shares;
  onChange(shares: Shares): void;
}): ReactNode {
  const move = (moved: string, value: number): void => {
    const rest = sum(shares.map(([label, share]) => (label === moved ? 0 : share)));
    const rescaled = (share: number): number =>
      (1 - value) * (rest > 0 ? share / rest : 1 / (shares.length - 1));
    onChange(
      shares.map(([label, share]) => [
        label,
        label === moved ? value : Number(rescaled(share).toPrecision(4)),
      ]),
    );
  };
  const names = shortNames(
    shares.map(([label]) => label),
    14,
  );
  return (
    <fieldset aria-label={name} className="shares">
      {shares.map(([label, share], k) => (
        <Slider
          key={label}
          label={names[k]}
          value={share}
          shown={share.toFixed(2)}
          range={[0, 1]}
          step={0.01}
          onChange={(value) => move(label, value)}
        />
      ))}
    </fieldset>
  );
}
