import {
  betweenScatter,
  fail,
  type Matrix,
  pooledCovariance,
  totalCovariance,
  type Vector,
} from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import {
  cholesky,
  covarianceAlong,
  multiply,
  orient,
  principalAxes,
  projectMoments,
} from "@fisherkit/core/toolkit";
import type { Point } from "./geometry.ts";
import type { Plane } from "./plane.ts";
import { type PlaneScene, planeScene } from "./plane-scene.ts";
import type { Subject } from "./subject.ts";

/** A plane at equal aspect, with what is needed to judge any direction in it. */
export interface TurnScene {
  readonly scene: PlaneScene;
  readonly total: Matrix;
  /** The pooled covariance Sₚ, as in Fisher's method. */
  readonly within: Matrix;
  readonly between: Matrix;
  /** The unit direction with the greatest J = uᵀSb u / uᵀSₚ u. */
  readonly best: Point;
  /** The unit direction with the greatest variance. */
  readonly widest: Point;
}

function unitDirection(vector: Vector): Point {
  const [across, up] = orient(vector);
  const length = Math.hypot(across, up);
  return [across / length, up / length];
}

/**
 * Solves Sb u = J Sₚ u. Whitening by Sb + Sₚ gives the same axes in the same order, and also works
 * where a direction has no spread within classes, so that J is infinite.
 */
function bestDirection(between: Matrix, within: Matrix): Vector | undefined {
  const { whitener } = cholesky(between.map((row, i) => row.map((entry, j) => entry + within[i][j])));
  if (whitener.length === 0) return undefined;
  const [whitened] = principalAxes(covarianceAlong(whitener, between)).vectors;
  return whitened && multiply([whitened], whitener)[0];
}

export function turnScene(subject: Subject, plane: Plane, priors: Vector): TurnScene {
  const moments = projectMoments(subject.moments, plane, "pooled");
  const total = totalCovariance(moments);
  const within = pooledCovariance(moments);
  const between = betweenScatter(moments, priors);
  const widest =
    principalAxes(total).vectors[0] ??
    fail("UNSUITABLE_DATA", message("scenes.no-spread", "The rows all lie at one point of this plane."));
  return {
    scene: planeScene(subject, plane, [], { equal: true }),
    total,
    within,
    between,
    // With equal means, no direction is better than another.
    best: unitDirection(bestDirection(between, within) ?? widest),
    widest: unitDirection(widest),
  };
}
