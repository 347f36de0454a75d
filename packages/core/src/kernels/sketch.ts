// A sketch is a row rounded to 16-bit whole numbers. The distance between two sketches is quick to find, and
// bounds the true one from below, which rules out most rows of a search without changing its answer.
import { tabulate } from "../linear/matrix.ts";

/** Row-major rows, of which the first `width` columns are used, each times its factor if there are any. */
export interface Points {
  readonly values: ArrayLike<number>;
  readonly rows: number;
  readonly columns: number;
  readonly width: number;
  readonly factors?: Float64Array;
}

/** No sketch is longer, so that a squared distance fits in 31 bits. */
const RADIUS = 22_000;

/** Below this, a length has lost digits to underflow. */
const LEAST_LENGTH = 1e-150;

const CENTRE_SAMPLE = 15;
const SAMPLE = 200;
const POWER_STEPS = 3;

function sampleOf({ rows }: Points, most: number): number[] {
  const count = Math.min(rows, most);
  return tabulate(count, (i) => Math.floor(((i + 0.5) * rows) / count));
}

/** A median, since one wild value would move a mean far from all the other rows. */
function centreOf(points: Points): Float64Array {
  const sample = sampleOf(points, CENTRE_SAMPLE);
  const column = new Float64Array(sample.length);
  return new Float64Array(points.width).map((_, j) => {
    for (let i = 0; i < sample.length; i++) column[i] = points.values[sample[i] * points.columns + j];
    return column.sort()[sample.length >> 1];
  });
}

/** The frame in which the rows of a search are sketched. A poor one would cost only time. */
export class Sketcher {
  /** Steps of a sketch to one unit of distance. */
  readonly unit: number;
  readonly #centre: Float64Array;
  readonly #factors: Float64Array;
  /** A unit vector, roughly along the leading principal axis. */
  readonly #axis: Float64Array;

  constructor(points: Points) {
    const { width } = points;
    this.#centre = centreOf(points);
    this.#factors = points.factors ?? new Float64Array(width).fill(1);
    const sample = sampleOf(points, SAMPLE);
    const lengths = Float64Array.from(sample, (row) => this.#lengthOf(points, row));
    const usual = lengths.toSorted()[Math.floor(0.95 * sample.length)];
    this.unit = usual > LEAST_LENGTH ? RADIUS / (2 * usual) : 1;
    this.#axis = new Float64Array(width).fill(width ** -0.5);
    const scales = sample.map((row) => this.scaleOf(points, row));
    for (let step = 0; step < POWER_STEPS; step++) this.#turnAxis(points, sample, scales);
  }

  #lengthOf({ values, columns, width }: Points, row: number): number {
    const [centre, factors] = [this.#centre, this.#factors];
    let squares = 0;
    for (let j = 0, at = row * columns; j < width; j++) {
      const entry = (values[at + j] - centre[j]) * factors[j];
      squares += entry * entry;
    }
    return Math.sqrt(squares);
  }

  /** One step of the power method. */
  #turnAxis(points: Points, sample: readonly number[], scales: readonly number[]): void {
    const { values, columns, width } = points;
    const [centre, factors] = [this.#centre, this.#factors];
    const turned = new Float64Array(width);
    for (const [i, row] of sample.entries()) {
      const weight = this.positionOf(points, row, scales[i]);
      for (let j = 0; j < width; j++) {
        turned[j] += weight * ((values[row * columns + j] - centre[j]) * factors[j] * scales[i]);
      }
    }
    const length = Math.sqrt(turned.reduce((total, entry) => total + entry * entry, 0));
    if (length > 1) this.#axis.set(turned.map((entry) => entry / length));
  }

  /** `unit`, or less for a far row. Drawing far rows in to the radius never lengthens a distance. */
  scaleOf(points: Points, row: number): number {
    return Math.min(this.unit, RADIUS / this.#lengthOf(points, row));
  }

  /** Where a row's sketch lies along the axis, before rounding. */
  positionOf({ values, columns, width }: Points, row: number, scale: number): number {
    const [centre, factors, axis] = [this.#centre, this.#factors, this.#axis];
    let position = 0;
    for (let j = 0, at = row * columns; j < width; j++) {
      position += (values[at + j] - centre[j]) * factors[j] * axis[j];
    }
    return position * scale;
  }

  /** Writes a row's sketch as pairs of entries that lie `step` words apart, and returns its squared length. */
  write(
    { values, columns, width }: Points,
    row: number,
    scale: number,
    target: Int16Array,
    word: number,
    step: number,
  ): number {
    const [centre, factors] = [this.#centre, this.#factors];
    let squares = 0;
    for (let j = 0, at = row * columns; j < width; j++) {
      // Truncating a positive number rounds several times faster than Math.round.
      const entry = (((values[at + j] - centre[j]) * factors[j] * scale + 32_768.5) | 0) - 32_768;
      target[2 * (word + (j >> 1) * step) + (j & 1)] = entry;
      squares += entry * entry;
    }
    return squares;
  }
}

/** Rows by their position along a sketcher's axis. */
export interface Sorted {
  readonly order: Int32Array;
  /** By row, as are the scales. */
  readonly positions: Float64Array;
  readonly scales: Float64Array;
}

export function sortAlongAxis(sketcher: Sketcher, points: Points): Sorted {
  const scales = new Float64Array(points.rows);
  const positions = new Float64Array(points.rows);
  // A whole position and a row's number fit in one double, and doubles sort without a callback.
  const keys = new Float64Array(points.rows);
  for (let row = 0; row < points.rows; row++) {
    scales[row] = sketcher.scaleOf(points, row);
    // A row that overflows still needs a place, where its score will be refused.
    positions[row] = Math.floor(sketcher.positionOf(points, row, scales[row])) || 0;
    keys[row] = (positions[row] + 2 * RADIUS) * 2 ** 32 + row;
  }
  const order = new Int32Array(points.rows);
  keys.sort();
  for (let i = 0; i < order.length; i++) order[i] = keys[i] >>> 0;
  return { order, positions, scales };
}
