import { featureFigure } from "@fisherkit/report/pictures";
import type { FeatureScene } from "@fisherkit/study/scenes";
import type { ReactNode } from "react";
import { FigureBox } from "../parts/FigureBox.tsx";
import { keyed } from "../parts/keyed.ts";

/** Means and axes as pictures or curves. */
export default function FeaturesView({ scenes }: { scenes: readonly FeatureScene[] }): ReactNode {
  return (
    <div className="sections">
      {keyed(scenes).map(({ item, key }) => (
        <FigureBox key={key} draw={(canvas) => featureFigure(canvas, item)} />
      ))}
    </div>
  );
}
