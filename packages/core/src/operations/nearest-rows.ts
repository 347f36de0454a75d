import { type BlockScores, TIE } from "./runner.ts";

/** The k nearest of the rows that it is shown, with any that tie for the last place. */
export class NearestRows {
  reach = Infinity;
  /** Each row that was within the reach in its turn. Only the first `count` entries are this query's. */
  readonly #rows: number[] = [];
  readonly #distances: number[] = [];
  #count = 0;
  /** The k least distances, as a binary heap with the greatest first. */
  readonly #least: Float64Array;

  constructor(k: number) {
    this.#least = new Float64Array(k);
  }

  /** Starts again. At least k rows are known to lie within `bound`. */
  reset(bound: number): void {
    this.reach = bound * (1 + TIE);
    this.#count = 0;
    this.#least.fill(Infinity);
  }

  add(row: number, distance: number): void {
    this.#rows[this.#count] = row;
    this.#distances[this.#count++] = distance;
    const least = this.#least;
    if (distance >= least[0]) return;
    let place = 0;
    for (let child = 1; child < least.length; child = 2 * place + 1) {
      if (child + 1 < least.length && least[child + 1] > least[child]) child++;
      if (least[child] <= distance) break;
      least[place] = least[child];
      place = child;
    }
    least[place] = distance;
    this.reach = Math.min(this.reach, least[0] * (1 + TIE));
  }

  /** Ends a query: forgets the rows that nearer ones displaced, and sorts the least distances. */
  settle(): void {
    let kept = 0;
    for (let i = 0; i < this.#count; i++) {
      if (this.#distances[i] > this.reach) continue;
      this.#rows[kept] = this.#rows[i];
      this.#distances[kept++] = this.#distances[i];
    }
    this.#count = kept;
    this.#least.sort();
  }

  /** Writes k of the rows that were found. */
  listInto(target: Int32Array, at: number): void {
    for (let i = 0; i < this.#least.length; i++) target[at + i] = this.#rows[i];
  }

  /**
   * Writes each class's votes among the `k` nearest, and the mean distance of its voters, from `at` on.
   * Rows that tie for the last places share those votes, so the order of the rows never matters.
   */
  vote(
    k: number,
    classOf: Int32Array,
    classes: number,
    { scores, tieBreaks }: Required<BlockScores>,
    at: number,
  ): void {
    const last = this.#least[k - 1];
    const [nearer, tied] = [last * (1 - TIE), last * (1 + TIE)];
    let open = k;
    let ties = 0;
    for (let i = 0; i < this.#count; i++) {
      if (this.#distances[i] < nearer) open--;
      else if (this.#distances[i] <= tied) ties++;
    }
    // Counted in whole shares of 1/ties, equal votes are equal to the last bit.
    for (let i = 0; i < this.#count; i++) {
      const distance = this.#distances[i];
      if (distance > tied) continue;
      const shares = distance < nearer ? ties : open;
      const place = at + classOf[this.#rows[i]];
      scores[place] += shares;
      tieBreaks[place] += shares * Math.sqrt(distance < nearer ? distance : last);
    }
    for (let place = at; place < at + classes; place++) {
      tieBreaks[place] = scores[place] > 0 ? tieBreaks[place] / scores[place] : Infinity;
      scores[place] = last < Infinity ? scores[place] / ties : Number.NaN;
    }
  }
}
