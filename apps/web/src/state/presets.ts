// The only part of the app that names methods.
import { sampled } from "./drawing.ts";
import type { Drawing, Settings, TrueClass } from "./settings.ts";

export interface Preset {
  readonly id: string;
  readonly name: string;
  readonly lesson: string;
  settings(): Partial<Settings>;
}

const LAYERS = { boundaries: true, regions: false, means: true, ellipses: true, arrows: false };

export const USUAL: Settings = {
  data: { kind: "example", name: "height-weight" },
  specs: ["med", "micd", "kl-pca:components=1+med", "fisher+med"],
  selected: 0,
  priors: "counts",
  costs: [],
  testing: "k-fold",
  folds: 5,
  repeats: 1,
  share: 0.3,
  seed: 1,
  layers: LAYERS,
  view: "results",
};

function twoClasses(first: Omit<TrueClass, "count">, second: Omit<TrueClass, "count">): Drawing {
  return sampled(
    { features: ["x", "y"], classes: ["A", "B"] },
    [
      { ...first, count: 120 },
      { ...second, count: 120 },
    ],
    USUAL.seed,
  );
}

function sharing(covariance: TrueClass["covariance"], [x, y]: TrueClass["mean"]): Drawing {
  return twoClasses({ mean: [-x, -y], covariance }, { mean: [x, y], covariance });
}

export const PRESETS: readonly Preset[] = [
  {
    id: "height-weight",
    name: "Height and weight",
    lesson:
      "Four rules tell women from men by height and weight, and each changes its answer at its own line. Drag a point and watch the lines and the errors follow.",
    settings: () => ({ selected: 3 }),
  },
  {
    id: "distances",
    name: "MED, MICD, Bayes",
    lesson:
      "MED sees only the means, while MICD measures in each class's own spread and so hands too much to the wide class. Bayes also charges a class for its width, and comes close to the true boundary.",
    settings: () => ({
      data: twoClasses(
        {
          mean: [-1, 0],
          covariance: [
            [0.4, 0],
            [0, 0.4],
          ],
        },
        {
          mean: [1.2, 0.3],
          covariance: [
            [4, 1.2],
            [1.2, 3],
          ],
        },
      ),
      specs: ["med", "micd", "bayes:covariance=class"],
      selected: 2,
      layers: { ...LAYERS, ellipses: false },
    }),
  },
  {
    id: "whitening",
    name: "Whitening",
    lesson:
      "When features are correlated, the nearest mean is often the wrong one. Whitening rotates and rescales the cloud until it is round, and then plain distance works.",
    settings: () => ({
      data: sharing(
        [
          [4, 2.7],
          [2.7, 2.2],
        ],
        [1.3, 0],
      ),
      specs: ["med", "whitening+med"],
      selected: 1,
      view: "stages",
    }),
  },
  {
    id: "widest",
    name: "Widest is not best",
    lesson:
      "PCA keeps the direction in which the rows vary most, and here that says almost nothing about the class. Fisher keeps the direction that parts the means most for the spread within classes.",
    settings: () => ({
      data: sharing(
        [
          [6, 2.9],
          [2.9, 1.8],
        ],
        [-0.45, 0.85],
      ),
      specs: ["kl-pca:components=1+med", "fisher+med"],
      selected: 1,
      layers: { ...LAYERS, boundaries: false, arrows: true },
      view: "turn",
    }),
  },
  {
    id: "sw-sb",
    name: "Sw/Sb against Fisher",
    lesson:
      "The Sw/Sb transform may only choose among the principal axes of the classes, and takes the one with the greatest J. Fisher may take any direction, so it finds a better one between them.",
    settings: () => ({
      data: sharing(
        [
          [3, 0],
          [0, 1],
        ],
        [1.7, 1.1],
      ),
      specs: ["kl-swsb+med", "fisher+med"],
      layers: { ...LAYERS, arrows: true },
      view: "projection",
    }),
  },
  {
    id: "priors",
    name: "Priors",
    lesson:
      "If three in four people are men, a doubtful case is more likely a man, so the Bayes line moves towards the women. Slide the priors and see one kind of error traded for the other.",
    settings: () => ({
      specs: ["bayes:priors=equal", "bayes"],
      selected: 1,
      priors: [
        ["female", 0.25],
        ["male", 0.75],
      ],
      layers: { ...LAYERS, regions: true },
    }),
  },
  {
    id: "iris",
    name: "Iris",
    lesson:
      "Four measurements of three species are seen here in Fisher's plane, which parts them best. MED suffers from the correlated measurements, while MICD and Fisher allow for them.",
    settings: () => ({
      data: { kind: "example", name: "iris" },
      specs: ["med", "micd", "fisher+med"],
      selected: 2,
      view: "working",
    }),
  },
];

export function settingsOf(preset: Preset): Settings {
  return { ...USUAL, ...preset.settings(), preset: preset.id };
}
