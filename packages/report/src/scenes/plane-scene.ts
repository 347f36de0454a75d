import { type ClassifierModel, type Label, totalMean } from "@fisherkit/core";
import { dotRows, norm, sum } from "@fisherkit/core/toolkit";
import { type Boundary, boundaryOf } from "./boundary.ts";
import { type Cloud, cloudOf, type Framing, type Point } from "./cloud.ts";
import { composeSteps, type Plane } from "./plane.ts";
import { type Subject, sampleNote, unlessRefused } from "./subject.ts";

export interface Fitted {
  readonly title: string;
  /** Picks the method's colour and dashes, which stay the same in every figure. */
  readonly style: number;
  readonly model: ClassifierModel;
}

export interface PlaneScene extends Cloud {
  readonly title: string;
  readonly classes: readonly Label[];
  readonly boundaries: readonly (Boundary & { readonly title: string; readonly style: number })[];
  /** The first axis of each projection, as a unit direction from `centre`. */
  readonly arrows: readonly { readonly title: string; readonly style: number; readonly direction: Point }[];
  readonly centre: Point;
  readonly sliceNote: string;
  readonly sampleNote: string;
}

/** A projection that only changes coordinates, as whitening does, has no axis of its own to show. */
export function choosesAxes({ steps }: ClassifierModel): boolean {
  return steps.length > 1 && !("stages" in steps[steps.length - 2].plugin);
}

/** `tinted` lists the styles of the methods whose regions will be drawn; by default, all. */
export function planeScene(
  subject: Subject,
  plane: Plane,
  methods: readonly Fitted[],
  framing: Framing & { finest?: number; tinted?: readonly number[] } = {},
): PlaneScene {
  const { moments } = subject;
  const cloud = cloudOf(subject, plane, plane.labels, framing);
  const boundaries = methods.flatMap(({ title, style, model }) => {
    const tracing = { finest: framing.finest, withRegions: framing.tinted?.includes(style) };
    const boundary = unlessRefused(() => boundaryOf(model, plane, cloud.frame, sum(moments.counts), tracing));
    return boundary ? { title, style, ...boundary } : [];
  });
  const arrows = methods
    .filter(({ model }) => choosesAxes(model))
    .flatMap(({ title, style, model }) => {
      const [along] = dotRows(composeSteps(model.steps.slice(0, -1)).axes.slice(0, 1), plane.basis);
      return norm(along) > 0
        ? { title, style, direction: [along[0] / norm(along), along[1] / norm(along)] as const }
        : [];
    });
  const [across, up] = totalMean({ ...moments, means: cloud.means });
  return {
    ...cloud,
    title: plane.title,
    classes: moments.classes,
    boundaries,
    arrows,
    centre: [across, up],
    sliceNote:
      plane.slice &&
      ` A boundary is a slice of the full model, ${plane.slice}, so a row may seem to lie on the wrong side.`,
    sampleNote: sampleNote(subject, cloud.dots.length),
  };
}
