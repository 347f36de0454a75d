import type { Block, BlockFunction } from "../data/rows.ts";
import type { Matrix, Vector } from "../linear/matrix.ts";
import { heap, reserve, roundUp } from "./heap.ts";
import { distanceKernels } from "./plain/distances.ts";
import { productKernels } from "./plain/products.ts";

export { dotRows } from "./multiply.ts";

interface Axes {
  readonly interleaved: Float64Array;
  /** The number of axes, padded to whole tiles. */
  readonly count: number;
  /** Axis i is zero past entry `band + i`, which halves the work for a triangular matrix. */
  readonly band: number;
}

function prepare(axes: Matrix): Axes {
  const width = axes[0].length;
  const count = roundUp(axes.length, 4);
  const interleaved = new Float64Array(count * width);
  let band = 0;
  for (const [i, axis] of axes.entries()) {
    const to = (i & ~3) * width + (i & 3);
    for (let j = 0; j < width; j++) {
      interleaved[to + 4 * j] = axis[j];
      if (j - i > band && axis[j] !== 0) band = j - i;
    }
  }
  return { interleaved, count, band };
}

/** Copies a block to the start of the heap, with room to project it on up to `count` axes. */
function load({ values, rows, columns }: Block, count: number): void {
  const padded = roundUp(rows, 4);
  reserve((2 * padded + 1 + count) * columns + (padded + 1) * count + rows).set(values);
}

/** Projects the loaded block, and returns where the result starts. Its rows are `axes.count` apart. */
function project({ rows, columns }: Block, centre: Vector, axes: Axes): number {
  const padded = roundUp(rows, 4);
  const left = padded * columns;
  const right = 2 * left;
  const shift = right + axes.interleaved.length;
  const target = shift + columns;
  heap.set(axes.interleaved, right);
  heap.set(centre, shift);
  heap.fill(0, target, target + (padded + 1) * axes.count);
  productKernels().interleave(left, 0, shift, padded, columns);
  productKernels().addProduct(target, left, right, padded, axes.count, columns, axes.band);
  return target;
}

/** y = Aᵀ(x − centre) for each row of a block: rows × axes. */
export function projector(centre: Vector, axes: Matrix): (block: Block) => Block {
  const prepared = prepare(axes);
  const columns = axes.length;
  return (block: Block): Block => {
    load(block, prepared.count);
    const source = project(block, centre, prepared);
    const values = new Float64Array(block.rows * columns);
    const results = heap;
    for (let i = 0; i < block.rows; i++) {
      for (let j = 0; j < columns; j++) values[i * columns + j] = results[source + i * prepared.count + j];
    }
    return { values, rows: block.rows, columns };
  };
}

/** (x − mₖ)ᵀ Sₖ⁻¹ (x − mₖ) = ‖Wₖ(x − mₖ)‖² for each row of a block: rows × classes. */
export function mahalanobis(means: Matrix, whiteners: readonly Matrix[]): BlockFunction {
  // Classes that share a whitener share its packed copy.
  const packed = new Map([...new Set(whiteners)].map((whitener) => [whitener, prepare(whitener)]));
  const widest = Math.max(...[...packed.values()].map((axes) => axes.count));
  return (block: Block): Float64Array => {
    const distances = new Float64Array(block.rows * means.length);
    load(block, widest);
    const results = heap;
    for (const [k, mean] of means.entries()) {
      const axes = packed.get(whiteners[k]) as Axes;
      const whitened = project(block, mean, axes);
      const origin = whitened + roundUp(block.rows, 4) * axes.count;
      const lengths = origin + axes.count;
      distanceKernels().distances(lengths, whitened, origin, block.rows, 1, axes.count);
      for (let i = 0; i < block.rows; i++) distances[i * means.length + k] = results[lengths + i];
    }
    return distances;
  };
}

/** (x − centre) · scale, feature by feature. */
export function rescaler(centre: Vector, scales: Vector): (block: Block) => Block {
  return ({ values, rows, columns }: Block): Block => {
    const scaled = new Float64Array(values.length);
    for (let at = 0; at < values.length; at += columns) {
      for (let j = 0; j < columns; j++) scaled[at + j] = (values[at + j] - centre[j]) * scales[j];
    }
    return { values: scaled, rows, columns };
  };
}
