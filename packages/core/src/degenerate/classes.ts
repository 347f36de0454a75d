// Each class's covariance, made safe to invert. With rows enough and full rank they are used untouched.
import { crossProduct, dotRows, gramOf, multiply, type RowList } from "../kernels/multiply.ts";
import { cholesky, type Metric } from "../linear/cholesky.ts";
import { type Matrix, scale, sum, unflatten, type Vector } from "../linear/matrix.ts";
import { spectrumOf } from "../linear/spectrum.ts";
import { firstFew, type Message, message } from "../messages/message.ts";
import { keepClasses, type Moments } from "../moments/moments.ts";
import { narrowMoments, scaleRoot } from "../moments/scatter.ts";
import { classCovariances, divisorOf } from "../moments/statistics.ts";
import { blendedTail, scaleTail, type Tail, tailsOf, textbookTail } from "../scoring/tails.ts";
import { type Frame, frameOf } from "./frame.ts";
import { atFullRank, noteFrame, type PooledInFrame, pooledIn } from "./pooled.ts";
import { countedRank, lacksRows } from "./scarcity.ts";
import {
  amountsOf,
  type Blend,
  blended,
  borrowNote,
  leavesAlone,
  type MetricSettings,
  refuseSingularClass,
  SEPARATOR_RIDGE,
  type Shrinkage,
  shrinksToMean,
  shrinkToMean,
  TEXTBOOK,
} from "./shrinkage.ts";

/** Along `axes`, which whiten Sₚ, each Sₖ⁻¹ is sphericalₖ·I − WₖᵀWₖ, where Wₖ has at most nₖ − 1 rows. */
export interface LowRankMetrics {
  readonly axes: Matrix;
  readonly whiteners: readonly Matrix[];
  readonly spherical: Vector;
}

/** Every class's covariance, ready to measure by. Its matrices are made only when they are asked for. */
export interface ClassEstimates {
  readonly logDeterminants: Vector;
  /** For typicality, a row for each class. Absent where the distances of new rows cannot be foreseen. */
  readonly tails?: Matrix;
  /** Wₖ, with Wₖ·Sₖ·Wₖᵀ = I. */
  whitener(k: number): Matrix;
  /** Only where this form is much the smaller. */
  lowRank?(): LowRankMetrics;
}

function covarianceOfClass(moments: Moments, k: number): Matrix {
  return classCovariances(keepClasses(moments, (place) => place === k))[0];
}

/** The metrics of the classes before the first that is singular. */
function ownMetrics(moments: Moments, sizesOf: (k: number) => Vector): Metric[] {
  const metrics: Metric[] = [];
  for (const [k, count] of moments.counts.entries()) {
    const degrees = Math.min(count - 1, moments.roots?.[k].length ?? Infinity);
    const hasRows = moments.known || degrees >= moments.features.length;
    const metric = hasRows && atFullRank(covarianceOfClass(moments, k), sizesOf(k));
    if (!metric) break;
    metrics.push(metric);
  }
  return metrics;
}

function untouchedEstimates(moments: Moments, metrics: readonly Metric[], frame?: Frame): ClassEstimates {
  const rank = metrics[0].whitener.length;
  return {
    logDeterminants: metrics.map(({ logDeterminant }) => logDeterminant + (frame?.logDeterminant ?? 0)),
    tails: tailsOf(moments, rank, (k) => textbookTail(rank, moments.counts[k] - 1)),
    whitener: (k) => frame?.toFeatures(metrics[k].whitener) ?? metrics[k].whitener,
  };
}

/** A class in the coordinates that whiten Sₚ, so that its blend is keep·Sₖ + add·Sₚ. */
interface Borrower {
  /** A, with AᵀA = Sₖ. */
  readonly root: Matrix;
  /** The eigenvalues of Sₖ, one for each row of the root. */
  readonly values: Vector;
  readonly blend: Blend;
}

function rootOfClass(inFrame: Moments, k: number, sizes: Vector): RowList {
  const root = inFrame.roots?.[k];
  return root && root.length < inFrame.features.length
    ? scaleRoot(root, divisorOf(inFrame.counts[k] - 1, root) ** -0.5)
    : cholesky(covarianceOfClass(inFrame, k), sizes).root();
}

function borrowerOf(root: Matrix, rank: number, count: number, shrinkage: Shrinkage): Borrower {
  const values = root.length > 0 ? spectrumOf(gramOf(root)).values.map((value) => Math.max(0, value)) : [];
  if (shrinksToMean(shrinkage)) {
    const blend = sum(values) > 0 ? shrinkToMean(values, rank, count, shrinkage) : { keep: 0, add: 1 };
    return { root, values, blend };
  }
  // However many rows a singular class has, it must borrow enough to be inverted.
  const add = Math.max(SEPARATOR_RIDGE, rank / (Math.max(0, count - 1) + rank));
  return { root, values, blend: { keep: 1 - add, add } };
}

/** A class with fewer degrees of freedom than this cannot tell how far its own rows lie. */
const LEAST_DEGREES = 5;

function tailOf({ values, blend }: Borrower, degrees: number, pooled: PooledInFrame): Tail | undefined {
  if (!pooled.tail) return undefined;
  // The blend is at least add·Sₚ, which bounds the distance by the pooled one.
  if (degrees < LEAST_DEGREES || sum(values) === 0) return scaleTail(pooled.tail, blend.add);
  const rowWeight = blend.keep / degrees + blend.add * pooled.rowWeight;
  return blendedTail({ values, blend, rowWeight, degrees, rank: pooled.whitener.length });
}

/** By Woodbury's identity, (keep·AᵀA + add·I)⁻¹ = I/add − (keep/add)·Aᵀ(keep·AAᵀ + add·I)⁻¹A. */
function lowRankWhitener({ root, blend }: Borrower): Matrix {
  if (root.length === 0) return [];
  const { whitener } = cholesky(blended(gramOf(root), blend));
  return multiply(whitener, root).map((row) => scale(row, Math.sqrt(blend.keep / blend.add)));
}

/** Up to this many features, whole matrices are small and easier to read. */
const FEW_FEATURES = 32;

function prefersLowRank(borrowers: readonly Borrower[], features: number): boolean {
  const columns = features + sum(borrowers.map(({ root }) => root.length));
  const isSafe = borrowers.every(({ blend }) => blend.add >= SEPARATOR_RIDGE);
  return isSafe && features > FEW_FEATURES && columns < 0.75 * borrowers.length * features;
}

function borrowingNote(rows: number, { ridge }: PooledInFrame): Message {
  return ridge === undefined
    ? message(
        "core.classes-borrow",
        "Regularised the covariance of each class, by adding {rows} rows' worth of the pooled one; {textbook} gives the textbook's answer, where one exists.",
        { rows, textbook: TEXTBOOK },
      )
    : message(
        "core.classes-borrow-ridge",
        "Regularised the covariance of each class, by adding {rows} rows' worth of the pooled one, to which {ridge} of each feature's variance was added; {textbook} gives the textbook's answer, where one exists.",
        { rows, ridge, textbook: TEXTBOOK },
      );
}

function shrinkingNotes({ classes }: Moments, borrowers: readonly Borrower[]): Message[] {
  const hasSpread = borrowers.map(({ values }) => sum(values) > 0);
  const shrunk = classes.filter((_, k) => hasSpread[k]).map(String);
  const flat = classes.filter((_, k) => !hasSpread[k]).map(String);
  const notes = flat.length > 0 ? [borrowNote(flat)] : [];
  if (shrunk.length === 0) return notes;
  const shrank = message(
    "core.classes-shrunk",
    "Shrank the covariance of class {classes} towards the pooled one by {by}.",
    {
      classes: firstFew(shrunk, 6),
      by: amountsOf(borrowers.filter((_, k) => hasSpread[k]).map(({ blend }) => blend)),
    },
  );
  return [shrank, ...notes];
}

function regularisedEstimates(
  moments: Moments,
  frame: Frame,
  { shrinkage = "auto", note }: MetricSettings,
): ClassEstimates {
  const { counts, features } = moments;
  const { rank } = frame;
  const inFrame = frame.moments("class");
  const pooled = pooledIn(frame, moments, shrinkage === "always" ? "always" : "auto");
  const borrowers = counts.map((count, k) =>
    borrowerOf(
      dotRows(rootOfClass(inFrame, k, frame.sizes), pooled.whitener),
      countedRank(moments, rank),
      count,
      shrinkage,
    ),
  );
  noteFrame(frame, note, pooled.ridge !== undefined);
  if (pooled.note && (pooled.ridge === undefined || shrinksToMean(shrinkage))) note(pooled.note);
  const notes = shrinksToMean(shrinkage)
    ? shrinkingNotes(moments, borrowers)
    : [borrowingNote(countedRank(moments, rank), pooled)];
  for (const said of notes) note(said);

  const logDeterminantOf = ({ values, blend: { keep, add } }: Borrower): number =>
    sum(values.map((value) => Math.log(keep * value + add))) + (rank - values.length) * Math.log(add);
  const lowRank = (): LowRankMetrics => ({
    axes: frame.toFeatures(pooled.whitener),
    whiteners: borrowers.map(lowRankWhitener),
    spherical: borrowers.map(({ blend }) => 1 / blend.add),
  });
  return {
    logDeterminants: borrowers.map(
      (one) => logDeterminantOf(one) + pooled.logDeterminant + frame.logDeterminant,
    ),
    tails: tailsOf(moments, rank, (k) => tailOf(borrowers[k], counts[k] - 1, pooled)),
    whitener(k) {
      const { root, blend } = borrowers[k];
      const metric = atFullRank(blended(unflatten(crossProduct(root, rank), rank), blend));
      return frame.toFeatures(
        multiply((metric ?? refuseSingularClass(moments, k, shrinkage)).whitener, pooled.whitener),
      );
    },
    ...(prefersLowRank(borrowers, features.length) && { lowRank }),
  };
}

export function estimateClasses(given: Moments, settings: MetricSettings): ClassEstimates {
  const moments = narrowMoments(given, "class");
  const { shrinkage = "auto", note } = settings;
  const mayBeUntouched = (rank: number): boolean =>
    leavesAlone(shrinkage) && (shrinkage === 0 || !lacksRows(moments, "classDegrees", rank));
  if (mayBeUntouched(moments.features.length)) {
    const metrics = ownMetrics(moments, (k) => moments.means[k]);
    if (metrics.length === moments.counts.length) return untouchedEstimates(moments, metrics);
  }
  const frame = frameOf(moments);
  if (mayBeUntouched(frame.rank)) {
    const metrics = ownMetrics(frame.moments("class"), () => frame.sizes);
    if (metrics.length === moments.counts.length) {
      noteFrame(frame, note);
      return untouchedEstimates(moments, metrics, frame);
    }
    if (shrinkage === 0) refuseSingularClass(moments, metrics.length, shrinkage);
  }
  return regularisedEstimates(moments, frame, settings);
}
