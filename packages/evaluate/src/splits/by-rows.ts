// Stratified splits of single rows. A quota is how many rows of each class go to each fold.
import type { Vector } from "@fisherkit/core";

/** Fold 0 is tested and fold 1 trains. Every class keeps a row to train on. */
export function holdoutQuotas(counts: Vector, share: number): number[][] {
  let before = 0;
  return counts.map((count) => {
    const tested = Math.round((before + count) * share) - Math.round(before * share);
    before += count;
    const held = Math.max(0, Math.min(count - 1, tested));
    return [held, count - held];
  });
}

/** Each class starts where the last one stopped, so the folds also differ by at most one row in all. */
export function foldQuotas(counts: Vector, folds: number): number[][] {
  let next = 0;
  return counts.map((count) => {
    const quota = new Array<number>(folds).fill(Math.floor(count / folds));
    for (let extra = count % folds; extra > 0; extra--) quota[next++ % folds]++;
    return quota;
  });
}

/**
 * Gives the fold of the next row of class k, or −1 if its class has no place left. Each row draws from
 * the places that are left, which is a stratified shuffle that needs no memory of the rows.
 */
export function drawFromQuotas(quotas: readonly Vector[], random: () => number): (k: number) => number {
  const open = quotas.map((quota) => [...quota]);
  const left = quotas.map((quota) => quota.reduce((total, places) => total + places));
  return (k) => {
    if (!(left[k] > 0)) return -1;
    const quota = open[k];
    let draw = Math.floor(random() * left[k]--);
    let fold = 0;
    while (draw >= quota[fold]) draw -= quota[fold++];
    quota[fold]--;
    return fold;
  };
}
